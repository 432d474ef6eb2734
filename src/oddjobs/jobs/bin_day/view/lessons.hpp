#pragma once

#include "oddjobs/jobs/bin_day/view/prompter.hpp"

namespace oddjobs::bin_day {

enum class Lesson { run, tip, throw_it, dash, fire, pest, skip };

/// Leads a newcomer through the work, one step at a time. It watches every seat, since a person may
/// join at any.
class Lessons {
public:
    void advance(const World& world);
    void react(const Event& event);

    /// The step that is due. It has no parts if there is none.
    Prompt prompt_for(const benday::Locale& locale, const Glimpse& glimpse,
                      const Prompted& person) const;

    using Learnt = std::bitset<static_cast<std::size_t>(Lesson::skip) + 1>;
    /// Whether the seat has still to empty its first bin.
    bool is_beginner(int seat) const;

private:
    struct Pupil {
        Learnt learnt;
        int ticks_running = 0;
        int skip = none; ///< The load, if one was in hand at the last tick.
    };

    void learn(int seat, Lesson lesson);

    std::array<Pupil, benday::most_seats> pupils_;
};

} // namespace oddjobs::bin_day
