#include "core/hash/digests.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <zlib.h>

namespace ringlab {
namespace {

template <QCryptographicHash::Algorithm algorithm>
std::string_view digestOf(std::string_view bytes) {
    thread_local QCryptographicHash digest(algorithm);
    digest.reset();
    digest.addData(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    const QByteArrayView result = digest.resultView();
    return {result.data(), static_cast<std::size_t>(result.size())};
}

} // namespace

std::string_view md5Of(std::string_view bytes) {
    return digestOf<QCryptographicHash::Md5>(bytes);
}

std::string_view sha1Of(std::string_view bytes) {
    return digestOf<QCryptographicHash::Sha1>(bytes);
}

std::string_view sha256Of(std::string_view bytes) {
    return digestOf<QCryptographicHash::Sha256>(bytes);
}

std::uint32_t crc32Of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::uint32_t wordOf(std::string_view digest, std::size_t index) {
    return qFromLittleEndian<quint32>(digest.data() + 4 * index);
}

} // namespace ringlab
