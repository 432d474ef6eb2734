#pragma once

#include <cstddef>
#include <map>

namespace benday {

/// Hands out runs of numbers, counted from 0, by first fit.
class RangeAllocator {
public:
    /// The first of `count` free numbers, which are now taken.
    std::size_t take(std::size_t count);

    void release(std::size_t first, std::size_t count);

    /// One past the highest number that is taken.
    std::size_t end() const {
        return end_;
    }

private:
    std::map<std::size_t, std::size_t> gaps_; ///< Their lengths, by where they start.
    std::size_t end_ = 0;
};

} // namespace benday
