#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The labels that point at things in the world: what each person's buttons would do, the truck's
/// way, health, advice and stragglers.
class Prompts {
public:
    /// `taken` is the room that labels should keep out of.
    void draw(const benday::Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
              std::vector<benday::Rect> taken);

private:
    /// For each seat, what its prompt says and since when, so that a new one can grow in.
    struct Shown {
        std::string words;
        float since = 0;
    };

    std::array<Shown, benday::most_seats> shown_;
};

} // namespace oddjobs::bin_day
