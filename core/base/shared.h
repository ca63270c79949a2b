#pragma once

#include <memory>
#include <utility>

namespace ringlab {

/// An immutable value that is cheap to copy and compare, so that undo can keep whole scenarios.
template <typename T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace ringlab
