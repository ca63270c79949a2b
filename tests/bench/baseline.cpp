#include "tests/bench/baseline.h"

#include <QCryptographicHash>
#include <QGraphicsEllipseItem>
#include <QTest>
#include <QtEndian>

#include <cmath>
#include <numbers>

namespace ringlab::bench {
namespace {

quint32 positionOf(const QByteArray& text) {
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Md5).constData());
}

} // namespace

PlainRing::PlainRing(const Workload& workload) : vnodes_(workload.vnodes) {
    while (databases_ < workload.databases) {
        addDatabase();
    }
    for (int key = 0; key < workload.keys; ++key) {
        positions_.push_back(positionOf("key-" + QByteArray::number(key)));
    }
}

void PlainRing::addDatabase() {
    ++databases_;
    for (int index = 0; index < vnodes_; ++index) {
        tokens_[positionOf("DB " + QByteArray::number(databases_) + '_' + QByteArray::number(index))] =
            databases_;
    }
}

std::vector<int> PlainRing::owners() const {
    std::vector<int> owners;
    owners.reserve(positions_.size());
    for (const quint32 position : positions_) {
        const auto token = tokens_.lower_bound(position);
        owners.push_back((token == tokens_.end() ? tokens_.begin() : token)->second);
    }
    return owners;
}

ItemScene::ItemScene(const Workload& workload, QSize size) : ring_(workload), view_(&scene_) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const quint32 position : ring_.positions()) {
        const double angle = 2 * std::numbers::pi * std::ldexp(position, -32);
        const double radius = 280 + static_cast<double>(items_.size() % 40);
        items_.push_back(
            scene_.addEllipse(radius * std::sin(angle), -radius * std::cos(angle), 4, 4, Qt::NoPen));
    }
    view_.setRenderHint(QPainter::Antialiasing);
    view_.resize(size);
    view_.show();
    static_cast<void>(QTest::qWaitForWindowExposed(&view_));
    edit();
}

void ItemScene::drawFrame() {
    view_.viewport()->repaint();
}

void ItemScene::edit() {
    ring_.addDatabase();
    const std::vector<int> owners = ring_.owners();
    for (std::size_t key = 0; key < items_.size(); ++key) {
        items_[key]->setBrush(QColor::fromHsv(owners[key] * 47 % 360, 200, 200));
    }
    drawFrame();
}

} // namespace ringlab::bench
