#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/view/crumbs.hpp"
#include "oddjobs/jobs/dust_up/view/fittings_view.hpp"
#include "oddjobs/jobs/dust_up/view/panes.hpp"
#include "oddjobs/jobs/dust_up/view/rooms_view.hpp"
#include "oddjobs/jobs/dust_up/view/space_view.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"
#include "oddjobs/jobs/dust_up/view/troupe.hpp"
#include "oddjobs/jobs/dust_up/view/twist_view.hpp"

namespace oddjobs::dust_up {

/// The house and all that is in it, as any pane shows it.
class WorldView {
public:
    /// Both must outlive it.
    WorldView(const State& state, std::span<const Figure> figures);

    void advance(std::span<const Event> events, int ticks);

    /// Draws it for those seats, over the colour of space.
    void draw(const benday::Frame& frame, const Sight& sight, Moment moment,
              benday::SeatSet seats) const;

    const Troupe& troupe() const {
        return troupe_;
    }

private:
    void draw_knockout_count(const Sight& sight, const benday::Locale& locale) const;

    /// The shake of a sight that shows the last hard knock.
    vec2 shake_of(const Sight& sight, Moment moment) const;

    const State& state_;
    SpaceView space_;
    RoomsView rooms_;
    FittingsView fittings_;
    ThingsView things_;
    TwistView twist_;
    Troupe troupe_;
    Crumbs crumbs_;
    ivec2 knock_place_{};
    int knocked_at_ = long_ago;
};

} // namespace oddjobs::dust_up
