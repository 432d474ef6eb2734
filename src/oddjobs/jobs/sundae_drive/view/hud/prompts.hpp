#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/coaching.hpp"

namespace oddjobs::sundae_drive {

/// What a seat's buttons would do just now.
std::vector<benday::LabelPart> prompt_for(const benday::Locale& locale, const State& state,
                                          int seat, const benday::ButtonNames& names);

/// Brackets in the seat's colour, round whom a throw would go to.
void draw_sights(benday::Canvas& canvas, const Glimpse& glimpse, int seat,
                 std::span<const benday::Rect> taken);

/// Each person's prompt, in a stack of its own that keeps clear of the hatch, and a newcomer's
/// lesson in the sky. A short prompt moves right until it ends at `reach`.
class Prompts {
public:
    void advance(const State& state);
    void react(const Event& event);

    /// The stack rises from `foot`, its bottom left corner. Adds its room to `taken`.
    void draw(const benday::Frame& frame, const Glimpse& glimpse, vec2 foot, float reach,
              std::vector<benday::Rect>& taken);

private:
    /// A card grows in whenever its words change.
    struct Growth {
        std::string words;
        float since = 0;
        float last_drawn = -1;

        float scale_for(const std::string& now, float seconds);
    };

    Coach coach_;
    std::array<Growth, benday::most_seats> prompts_;
    Growth lesson_;
};

} // namespace oddjobs::sundae_drive
