#include "oddjobs/jobs/dust_up/view/fittings_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/snappers.hpp"
#include "oddjobs/jobs/dust_up/view/space_view.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr std::array<std::string_view, 3> ledge_layers{"table", "crates", "spring"};

} // namespace

FittingsView::FittingsView(const State& state)
    : state_(state), sprung_at_(state.house.ledges.size(), long_ago),
      lift_steps_(state.lifts.size()) {
    for (const Lift& lift : state.lifts) {
        lift_heights_.push_back(lift.height);
    }
}

void FittingsView::advance(std::span<const Event> events, int ticks) {
    const House& house = state_.house;
    for (const Event& event : events) {
        gulped_at_ = event.what == Happening::emptied ? ticks : gulped_at_;
        for (std::size_t index = 0; index < house.ledges.size(); ++index) {
            const bool is_under =
                house.ring.distance(house.ledges[index].foot.x, event.at.x) < cell_width / 2;
            if (event.what == Happening::sprang && is_under) {
                sprung_at_[index] = ticks;
            }
        }
    }
    for (std::size_t index = 0; index < lift_heights_.size(); ++index) {
        lift_steps_[index] = state_.lifts[index].height - lift_heights_[index];
        lift_heights_[index] = state_.lifts[index].height;
    }
}

void FittingsView::draw(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    const Brush& brush = sight.brush;
    draw_decks(sight);
    draw_lifts(sight, moment);
    draw_ledges(sight, moment);
    for (const ivec2 tube : house.tubes) {
        sight.at(tube, cell_width, [&] { brush.draw("gadgets", "tube"); });
    }
    for (int snapper = 0; snapper < std::ssize(house.snappers); ++snapper) {
        sight.at(house.snappers[snapper], cell_width,
                 [&] { draw_snapper(brush, snapper, moment); });
    }
    if (state_.terms.has(Feature::chains)) {
        const float gulp = benday::hop(moment.since(gulped_at_) / 24);
        sight.at(house.chute, cell_width, [&] {
            brush.draw("gadgets", gulp > 0 ? "chute-open" : "chute", palette::ink,
                       {.squeeze = 1 + 0.25f * gulp});
        });
    }
}

/// Each edge of a deck is striped.
void FittingsView::draw_decks(const Sight& sight) const {
    const House& house = state_.house;
    const Brush& brush = sight.brush;
    for (int cell = 0; cell < std::ssize(house.overhead); ++cell) {
        const int x = house.middle_of(cell);
        if (house.has_deck(x)) {
            sight.at({x, upper_floor}, cell_width,
                     [&] { brush.draw("fittings", "deck", decor_of(house.style).trim); });
        }
    }
    for (int cell = 0; cell < std::ssize(house.overhead); ++cell) {
        const int x = house.middle_of(cell);
        for (const int way : {-1, 1}) {
            if (house.has_deck(x) && !house.has_deck(x + way * cell_width)) {
                sight.at({x + way * (cell_width / 2 - 100), upper_floor}, cell_width,
                         [&] { brush.draw("fittings", "edge"); });
            }
        }
    }
}

void FittingsView::draw_lifts(const Sight& sight, Moment moment) const {
    const Brush& brush = sight.brush;
    for (std::size_t index = 0; index < state_.lifts.size(); ++index) {
        const Lift& lift = state_.lifts[index];
        for (const int floor : {0, upper_floor}) {
            sight.at({lift.x, floor}, cell_width, [&] {
                brush.draw("fittings", "shaft");
                brush.draw("fittings", floor == 0 ? "going-up" : "going-down",
                           lift.goal == floor ? palette::mint : palette::smoke);
            });
        }
        const vec2 nudge{0, static_cast<float>(lift_steps_[index]) * (moment.blend - 1)};
        sight.at({lift.x, lift.height}, cell_width, [&] { brush.draw("fittings", "car"); }, nudge);
    }
}

void FittingsView::draw_ledges(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    for (std::size_t index = 0; index < house.ledges.size(); ++index) {
        const Ledge& ledge = house.ledges[index];
        const float stretch = 1 + 0.7f * benday::hop(moment.since(sprung_at_[index]) / 14);
        sight.at(ledge.foot, cell_width, [&] {
            sight.brush.draw("fittings", ledge_layers.at(static_cast<std::size_t>(ledge.kind)),
                             decor_of(house.style).trim,
                             {.scale = stretch, .squeeze = 1 / stretch});
        });
    }
}

void FittingsView::draw_snapper(const Brush& brush, int snapper, Moment moment) const {
    const int since_snap = snapper_period(state_) - state_.snapper_ticks.at(snapper);
    const float seconds = moment.seconds();
    if (is_gaping(state_, snapper)) {
        brush.draw("bits", "pool", palette::red,
                   {.scale = snapper_reach / 1200.0f, .opacity = 0.7f});
        brush.draw("gadgets", "snapper-gaping", palette::ink, {.tilt = 3 * std::sin(34 * seconds)});
    } else if (since_snap < chewing_ticks) {
        const float chew = 0.07f * std::sin(22 * seconds);
        brush.draw("gadgets", "snapper-shut", palette::ink,
                   {.scale = 1 + chew, .squeeze = 1 - 2 * chew});
    } else {
        brush.draw("gadgets", "snapper-asleep", palette::ink,
                   {.scale = 1 + 0.03f * std::sin(3 * seconds)});
    }
}

} // namespace oddjobs::dust_up
