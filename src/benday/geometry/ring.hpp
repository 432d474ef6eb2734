#pragma once

#include <vector>

namespace benday {

/// A line that wraps round. Positions on it are integers in any unit, so no result depends on where
/// the seam lies.
struct Ring {
    int length = 1;

    /// The same position, from 0 to `length` - 1.
    int wrap(int place) const;

    /// The shortest signed offset from one position to another. For exactly opposite positions it
    /// is positive.
    int gap(int from, int to) const;

    int distance(int one, int other) const;

    /// Every signed offset from one position to another that is no longer than `reach`, in rising
    /// order. There are several if `reach` spans the whole ring.
    std::vector<int> gaps_within(int from, int to, int reach) const;
};

} // namespace benday
