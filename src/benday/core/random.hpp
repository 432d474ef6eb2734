#pragma once

#include "benday/core/fields.hpp"

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace benday {

/// A seeded stream of numbers that is the same on every platform. Copy it to keep its place.
///
/// Draw once in a statement: compilers evaluate a call's arguments in different orders.
class Random {
public:
    /// Streams of one seed with different purposes are independent, so a draw that is added to one
    /// moves nothing in the others. `index` tells apart many streams of one purpose.
    Random(std::string_view seed, std::string_view purpose, std::int64_t index = 0);

    /// From 0 to `count` - 1. `count` must be positive.
    int below(int count);

    /// From `low` to `high`, both included.
    int between(int low, int high);

    /// From `low` to `high`, in steps of 2^-24 of that span.
    float uniform(float low, float high);

    bool percent(int chance);

    /// One of the items, of which there must be some.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

    BENDAY_FIELDS(state_);

private:
    std::uint32_t next();

    std::uint64_t state_;
};

} // namespace benday
