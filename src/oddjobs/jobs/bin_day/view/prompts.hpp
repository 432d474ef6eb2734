#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/introductions.hpp"
#include "oddjobs/jobs/bin_day/view/lessons.hpp"

namespace oddjobs::bin_day {

/// The labels that point at things in the world: each person's prompt, the truck's way and gear,
/// advice and stragglers.
class Prompts {
public:
    void advance(const State& state);
    void react(const Event& event);

    /// `taken` is the room that labels should keep out of, to which they add their own.
    void draw(const benday::Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
              std::vector<benday::Rect>& taken);

private:
    /// A prompt grows in whenever its words change.
    struct Growth {
        std::string words;
        float since = 0;

        float scale_for(const Prompt& prompt, float seconds);
    };

    struct Seat {
        Growth prompt;
        int seeks_levers_until = 0; ///< In the ledger's ticks.
    };

    Introductions introductions_;
    Lessons lessons_;
    Growth lesson_;
    std::array<Seat, benday::most_seats> seats_;
};

} // namespace oddjobs::bin_day
