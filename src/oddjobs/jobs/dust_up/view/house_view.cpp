#include "oddjobs/jobs/dust_up/view/house_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::rgb;

constexpr int bay_width = 2 * cell_width;

struct Decor {
    Colour space;
    Colour trim;
    Colour planet;
    Colour moon;
};

/// In the order of the houses.
constexpr std::array<Decor, house_names.size()> decors{{
    {rgb(0x3b2f75), rgb(0xc98a52), rgb(0xff8f70), rgb(0x8fdcf0)},
    {rgb(0x232c62), rgb(0xe58f4f), rgb(0x7fd1c7), rgb(0xf7a8c4)},
    {rgb(0x40245e), rgb(0x7a5bc7), rgb(0x6fb4ff), rgb(0xffc857)},
}};

constexpr std::array<std::string_view, 3> ledge_layers{"table", "crates", "spring"};

} // namespace

Colour space_colour(const House& house) {
    return decors.at(house.style).space;
}

HouseView::HouseView(const State& state)
    : state_(state), sprung_at_(state.house.ledges.size(), long_ago),
      lift_steps_(state.lifts.size()) {
    constexpr int between_stars = 850;
    benday::Random random(house_names.at(state.house.style), "stars");
    for (const int slowness : {8, 4, 2}) {
        StarLayer layer{.slowness = slowness};
        const int length = state.house.ring.length / slowness;
        for (int x = 0; x < length; x += between_stars) {
            const int shift = random.below(between_stars);
            const int height = random.between(-2200, 3200);
            const float size = random.uniform(0.4f, 0.7f) + 1.2f / static_cast<float>(slowness);
            layer.stars.push_back({{x + shift, height + upper_floor / slowness}, size});
        }
        layers_.push_back(layer);
    }
    for (const Lift& lift : state.lifts) {
        lift_heights_.push_back(lift.height);
    }
}

void HouseView::advance(std::span<const Event> events, int ticks) {
    const House& house = state_.house;
    for (const Event& event : events) {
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

void HouseView::draw(const Sight& sight, Moment moment) const {
    draw_space(sight, moment);
    draw_shell(sight);
    draw_lifts(sight, moment);
    draw_ledges(sight, moment);
}

void HouseView::draw_space(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    const Decor& decor = decors.at(house.style);
    Canvas& canvas = sight.brush.canvas;
    canvas.fill(sight.lens.area, decor.space);
    for (const StarLayer& layer : layers_) {
        const Sight far(canvas, sight.lens.distant(layer.slowness, house.anchor));
        for (const Star& star : layer.stars) {
            const float twinkle = std::sin(2 * moment.seconds() + static_cast<float>(star.at.y));
            far.at(star.at, 200, [&] {
                far.brush.draw("bits", "star", palette::white,
                               {.scale = star.size * (1 + 0.2f * twinkle)});
            });
        }
    }
    const Sight near(canvas, sight.lens.distant(2, house.anchor));
    const int half_way = near.lens.ring.length / 2;
    near.at({3000, 3100}, 1000, [&] { near.brush.draw("bits", "planet", decor.planet); });
    near.at({3000 + half_way, 3300}, 1000,
            [&] { near.brush.draw("bits", "ringed-planet", decor.moon); });
}

void HouseView::draw_shell(const Sight& sight) const {
    constexpr int reach = bay_width / 2 + 100;
    const House& house = state_.house;
    const Brush& brush = sight.brush;
    const std::string_view file = house_names.at(house.style);
    for (int bay = 0; bay < house.ring.length / bay_width; ++bay) {
        sight.at({house.anchor + bay * bay_width + cell_width / 2, 0}, reach, [&] {
            brush.draw(file, bay % 2 == 0 ? "lower-0" : "lower-1");
            brush.draw(file, bay % 2 == 0 ? "upper-0" : "upper-1");
        });
    }
    const Colour trim = decors.at(house.style).trim;
    for (int x = house.anchor; x < house.anchor + house.ring.length; x += cell_width) {
        if (house.has_deck(x)) {
            sight.at({x, upper_floor}, cell_width, [&] { brush.draw("fittings", "deck", trim); });
        }
    }
    for (const int hatch : house.hatches) {
        sight.at({hatch, upper_floor}, cell_width, [&] { brush.draw("fittings", "hatch"); });
    }
}

void HouseView::draw_lifts(const Sight& sight, Moment moment) const {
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

void HouseView::draw_ledges(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    for (std::size_t index = 0; index < house.ledges.size(); ++index) {
        const Ledge& ledge = house.ledges[index];
        const float stretch = 1 + 0.7f * benday::hop(moment.since(sprung_at_[index]) / 14);
        sight.at(ledge.foot, cell_width, [&] {
            sight.brush.draw("fittings", ledge_layers.at(static_cast<std::size_t>(ledge.kind)),
                             decors.at(house.style).trim,
                             {.scale = stretch, .squeeze = 1 / stretch});
        });
    }
}

} // namespace oddjobs::dust_up
