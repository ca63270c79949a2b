#include "ui/platform/platform.h"

namespace ringlab {
namespace {

Platform* inUse = nullptr;

} // namespace

Platform::Platform() : replaced_(std::exchange(inUse, this)) {}

Platform::~Platform() {
    inUse = replaced_;
}

Platform& platform() {
    return *inUse;
}

} // namespace ringlab
