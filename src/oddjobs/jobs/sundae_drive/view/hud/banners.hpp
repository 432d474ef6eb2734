#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

#include <deque>

namespace oddjobs::sundae_drive {

/// News that slides in at the top, one piece after another.
class Banners {
public:
    void advance(const Step& step);
    void react(const State& state, const Event& event);

    /// `corner` is the room of the cards at the top left. Adds its own room to `taken`.
    void draw(const benday::Frame& frame, const State& state, const benday::Rect& corner,
              std::vector<benday::Rect>& taken) const;

    /// All that its words need, as things were when it happened.
    struct News {
        Event event;
        Region region;
        Buzz buzz;
        int day = 0;
        Range range;
    };

private:
    std::deque<News> waiting_; ///< The first is on show.
    int age_ = 0;
};

/// The name of what is going on in the city. There must be an occasion.
benday::LabelPart occasion_label(const benday::Locale& locale, const State& state);

} // namespace oddjobs::sundae_drive
