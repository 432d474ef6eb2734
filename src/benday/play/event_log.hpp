#pragma once

#include "benday/core/fields.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace benday {

/// The events of a game's recent ticks, numbered from the start of the game. The log is part of the
/// state, so a rollback takes back the events of the ticks that it undoes.
///
/// As a range, the log is the events of the latest tick.
template <typename Event>
class EventLog {
public:
    static constexpr int kept_ticks = 32;

    /// Rules call this once as each tick begins.
    void start_tick() {
        ++tick_;
        const std::ptrdiff_t stale = kept_until(tick_ - kept_ticks);
        events_.erase(events_.begin(), events_.begin() + stale);
        ticks_.erase(ticks_.begin(), ticks_.begin() + stale);
        forgotten_ += static_cast<int>(stale);
    }

    void push_back(const Event& event) {
        events_.push_back(event);
        ticks_.push_back(tick_);
    }

    const Event* begin() const {
        return events_.data() + kept_until(tick_ - 1);
    }

    const Event* end() const {
        return events_.data() + events_.size();
    }

    std::size_t size() const {
        return static_cast<std::size_t>(end() - begin());
    }

    bool empty() const {
        return begin() == end();
    }

    /// How many events the game has had, which is the number that the next will get.
    int total() const {
        return forgotten_ + static_cast<int>(events_.size());
    }

    /// How many events the game's first `ticks` ticks had. Forgotten events always count.
    int total_after(int ticks) const {
        return forgotten_ + static_cast<int>(kept_until(ticks));
    }

    /// The events from number `first` until before number `last`, less any that are forgotten.
    std::span<const Event> numbered(int first, int last) const {
        const int from = std::clamp(first, forgotten_, total());
        const int to = std::clamp(last, from, total());
        return std::span(events_).subspan(from - forgotten_, to - from);
    }

    /// Every event that is still kept, for rules that move the world's origin.
    std::span<Event> kept() {
        return events_;
    }

    BENDAY_FIELDS(tick_, forgotten_, events_, ticks_);

private:
    /// How many of the kept events are of that tick or an earlier one.
    std::ptrdiff_t kept_until(int tick) const {
        return std::ranges::upper_bound(ticks_, tick) - ticks_.begin();
    }

    int tick_ = 0; ///< The latest tick, where the game's first is 1.
    int forgotten_ = 0;
    std::vector<Event> events_;
    std::vector<int> ticks_; ///< The tick of each event.
};

/// Hands a view each event of a log exactly once, however the game is rolled back and replayed.
template <typename Event>
class EventReader {
public:
    /// Starts after the events that the log has now. The log must outlive the reader.
    explicit EventReader(const EventLog<Event>& log) : log_(log), next_(log.total()) {}

    /// The new events of the game's first `confirmed_ticks` ticks, which no rollback may undo. The
    /// span lasts until the game changes. Events that wait longer than the log keeps them are lost.
    std::span<const Event> take(int confirmed_ticks) {
        const int first = next_;
        next_ = std::max(next_, log_.total_after(confirmed_ticks));
        return log_.numbered(first, next_);
    }

private:
    const EventLog<Event>& log_;
    int next_;
};

} // namespace benday
