#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The labels that point at things in the world: each person's prompt, the truck's way, advice and
/// stragglers.
class Prompts {
public:
    void advance(const World& world);

    /// `taken` is the room that labels should keep out of.
    void draw(const benday::Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
              std::vector<benday::Rect> taken);

private:
    struct Seat {
        std::string words; ///< Of its prompt, which grows in when they change.
        float words_since = 0;
        int seeks_levers_until = 0;
    };

    std::array<Seat, benday::most_seats> seats_;
};

} // namespace oddjobs::bin_day
