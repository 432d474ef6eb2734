#pragma once

#include <vector>

namespace benday {

/// A line whose ends are joined. Places on it are whole numbers in any unit, so nothing depends on
/// where the join lies.
struct Ring {
    int length = 1;

    /// The same place, from 0 to `length` - 1.
    int wrap(int place) const;

    /// The short way from one place to another, which is negative if it leads backward. From
    /// exactly opposite it leads forward.
    int gap(int from, int to) const;

    int distance(int one, int other) const;

    /// Every way from one place to another that is no longer than `reach`, in rising order. There
    /// are several where the reach takes in the whole ring.
    std::vector<int> gaps_within(int from, int to, int reach) const;
};

} // namespace benday
