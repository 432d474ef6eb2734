#include "benday/geometry/ring.hpp"

#include "benday/core/assert.hpp"

#include <cstdlib>

namespace benday {

int Ring::wrap(int place) const {
    BENDAY_ASSERT(length > 0);
    const int rest = place % length;
    return rest < 0 ? rest + length : rest;
}

int Ring::gap(int from, int to) const {
    const int forward = wrap(to - from);
    return forward > length / 2 ? forward - length : forward;
}

int Ring::distance(int one, int other) const {
    return std::abs(gap(one, other));
}

std::vector<int> Ring::gaps_within(int from, int to, int reach) const {
    std::vector<int> gaps;
    for (int way = wrap(to - from + reach) - reach; way <= reach; way += length) {
        gaps.push_back(way);
    }
    return gaps;
}

} // namespace benday
