#pragma once

#include "oddjobs/jobs/sundae_drive/view/hud/banners.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/counter_panel.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/dashboard.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/day_cards.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/hotbar.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/map_view.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/prompts.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/road_guide.hpp"

namespace oddjobs::sundae_drive {

/// All that is drawn over the street, and who gives way to whom.
class Hud {
public:
    explicit Hud(const State& state);

    void advance(const State& state, const Step& step, benday::SeatSet people);
    void react(const State& state, const Event& event);

    /// Returns the room that lettered bursts should keep out of.
    std::vector<benday::Rect> draw(const benday::Frame& frame, const Glimpse& glimpse,
                                   const CustomersView& customers);

    void draw_overview(const benday::Frame& frame, const State& state, const benday::Rect& room);

    /// Where a pointer leaves a seat's cone at rest, while that is on show.
    std::optional<benday::Rect> zone_of_cone(int seat) const;

private:
    DayCards cards_;
    Hotbar hotbar_;
    MapView map_;
    RoadGuide guide_;
    Dashboard dashboard_;
    CounterPanel counter_;
    Banners banners_;
    Prompts prompts_;
};

} // namespace oddjobs::sundae_drive
