#include "benday/render/internal/range_allocator.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <utility>

namespace benday {

std::size_t RangeAllocator::take(std::size_t count) {
    const auto gap =
        std::ranges::find_if(gaps_, [&](const auto& each) { return each.second >= count; });
    if (count == 0 || gap == gaps_.end()) {
        return std::exchange(end_, end_ + count);
    }
    const auto [first, length] = *gap;
    gaps_.erase(gap);
    if (length > count) {
        gaps_[first + count] = length - count;
    }
    return first;
}

void RangeAllocator::release(std::size_t first, std::size_t count) {
    if (count == 0) {
        return;
    }
    BENDAY_ASSERT(first + count <= end_);
    if (const auto after = gaps_.find(first + count); after != gaps_.end()) {
        count += after->second;
        gaps_.erase(after);
    }
    if (auto before = gaps_.lower_bound(first); before != gaps_.begin()) {
        --before;
        if (before->first + before->second == first) {
            first = before->first;
            count += before->second;
            gaps_.erase(before);
        }
    }
    if (first + count == end_) {
        end_ = first;
    } else {
        gaps_[first] = count;
    }
}

} // namespace benday
