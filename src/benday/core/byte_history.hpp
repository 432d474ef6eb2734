#pragma once

#include "benday/core/fields.hpp"

#include <deque>
#include <string>

namespace benday {

/// A `History` of a state's bytes that is small enough to be part of every snapshot. Only the
/// latest bytes are kept whole. Each earlier moment is a delta against the moment after it.
class ByteHistory {
public:
    /// Keeps bytes every `interval` ticks, for the last `span` ticks.
    ByteHistory(int interval, int span);

    /// Whether a whole interval has passed since bytes were last kept.
    bool is_due(int clock) const;

    /// Does nothing unless bytes are due.
    void keep(int clock, std::string bytes);

    bool empty() const;

    /// The time of the oldest bytes. There must be some.
    int earliest() const;

    /// Forgets what came after `clock`, except the oldest bytes, and gives the latest that are
    /// left. There must be some.
    const std::string& go_back_to(int clock);

    BENDAY_FIELDS(interval_, span_, moments_, latest_);

private:
    struct Moment {
        int clock = 0;
        std::string delta; ///< Turns the next moment's bytes into this one's. The latest has none.

        BENDAY_FIELDS(clock, delta);
    };

    int interval_;
    int span_;
    std::deque<Moment> moments_;
    std::string latest_;
};

} // namespace benday
