#pragma once

#include "benday/core/assert.hpp"

#include <deque>
#include <utility>

namespace benday {

/// The recent values of something, each under the time at which it held, for running time backward.
template <typename Value>
class History {
public:
    /// Keeps a value every `interval` ticks, for the last `span` ticks.
    History(int interval, int span) : interval_(interval), span_(span) {}

    /// Does nothing if the last value kept is too recent, so it may be called on every tick.
    void keep(int clock, const Value& value) {
        if (!moments_.empty() && clock < moments_.back().first + interval_) {
            return;
        }
        moments_.emplace_back(clock, value);
        while (moments_.front().first < clock - span_) {
            moments_.pop_front();
        }
    }

    bool empty() const {
        return moments_.empty();
    }

    /// The time of the oldest value. There must be one.
    int earliest() const {
        BENDAY_ASSERT(!empty());
        return moments_.front().first;
    }

    /// Forgets what came after `clock`, except the oldest value, and gives the latest that is left.
    /// There must be one.
    const Value& go_back_to(int clock) {
        BENDAY_ASSERT(!empty());
        while (moments_.size() > 1 && moments_.back().first > clock) {
            moments_.pop_back();
        }
        return moments_.back().second;
    }

private:
    int interval_;
    int span_;
    std::deque<std::pair<int, Value>> moments_;
};

} // namespace benday
