#include "oddjobs/jobs/dust_up/view/ring_maps.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"
#include "oddjobs/jobs/dust_up/view/house_view.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::centred;

/// A thing's mark has its owner's shape as well as its colour.
void draw_mark(Canvas& canvas, Side owner) {
    static const std::vector<vec2> splat = benday::star_points(7, 4.2f, 8);
    const benday::Paper paper{.fill = colour_of(owner), .border = 1.5f, .shadow = 0, .corner = 5};
    if (owner == Side::tidy) {
        canvas.card(centred({}, vec2{10}), paper);
    } else {
        canvas.shape(splat, paper);
    }
}

/// Bends the house round a circle. Sizes are for a picture of `ring_map_size` each way.
class RingPlan {
public:
    static constexpr float ring_map_size = 340;
    static constexpr float lower_radius = 88;
    static constexpr float storey = 40;

    RingPlan(Canvas& canvas, const House& house) : canvas_(canvas), house_(house) {}

    /// What is drawn under it stands on that point, with its head outward.
    Canvas::Scope stand(ivec2 point) const {
        const benday::Ring& ring = house_.ring;
        const float degrees = 360 * static_cast<float>(ring.wrap(point.x - house_.anchor)) /
                              static_cast<float>(ring.length);
        const float radius = lower_radius + storey * static_cast<float>(point.y) / upper_floor;
        const vec2 outward{std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
        return canvas_.place({.at = outward * radius, .tilt = degrees});
    }

    void draw_disc(float radius, Colour fill) const {
        canvas_.card(centred({}, vec2{2 * radius}), {.fill = fill, .shadow = 0, .corner = radius});
    }

private:
    Canvas& canvas_;
    const House& house_;
};

void draw_space(Canvas& canvas, const House& house, const Rect& area) {
    constexpr int stars = 40;
    const Brush brush{canvas, 0.6f};
    benday::Random random("dust-up", "map stars");
    canvas.fill(area, space_colour(house));
    for (int star = 0; star < stars; ++star) {
        const float across = random.uniform(0.03f, 0.97f);
        const float down = random.uniform(0.03f, 0.97f);
        const Canvas::Scope placed = brush.about(area.corner + area.size * vec2{across, down});
        brush.draw("bits", "star", palette::white, {.scale = random.uniform(0.5f, 1.3f)});
    }
}

void draw_storeys(const RingPlan& plan, Canvas& canvas, const House& house) {
    plan.draw_disc(RingPlan::lower_radius + 2 * RingPlan::storey, palette::glass);
    plan.draw_disc(RingPlan::lower_radius + RingPlan::storey, palette::pavement);
    plan.draw_disc(RingPlan::lower_radius, space_colour(house));
    for (const int hatch : house.hatches) {
        const Canvas::Scope stood = plan.stand({hatch, upper_floor});
        canvas.card(centred({}, {22, 6}), {.fill = palette::yellow, .border = 2, .shadow = 0});
    }
    for (const int shaft : house.shafts) {
        const Canvas::Scope stood = plan.stand({shaft, upper_floor});
        canvas.icon("lift", {}, 40);
    }
}

} // namespace

void draw_strip_map(Canvas& canvas, const State& state, int seat, const Rect& card) {
    constexpr float margin = 10;
    const benday::Ring& ring = state.house.ring;
    const int middle = state.aliens.at(seat).at.x;
    const auto point_of = [&](ivec2 place) {
        const float along = static_cast<float>(ring.gap(middle, place.x)) / ring.length;
        const float down = floor_of(place) == 0 ? 0.24f : -0.24f;
        return card.centre() + vec2{along * (card.size.x - 2 * margin), down * card.size.y};
    };
    canvas.card(card, {.shadow = 3});
    canvas.fill(centred(card.centre(), {card.size.x, 2}), palette::smoke);
    for (const int shaft : state.house.shafts) {
        const vec2 centre{point_of({shaft, 0}).x, card.centre().y};
        canvas.fill(centred(centre, {5, card.size.y - 4}), palette::water);
    }
    for (const Thing& thing : state.things) {
        const Canvas::Scope placed = canvas.place({.at = point_of(thing.at)});
        draw_mark(canvas, thing.owner);
    }
    for (const Pickup& pickup : state.pickups) {
        if (pickup.is_for(state.aliens.at(seat).side)) {
            canvas.icon(goody_names.at(static_cast<std::size_t>(pickup.goody)), point_of(pickup.at),
                        20);
        }
    }
    for (int each = 0; each < std::ssize(state.aliens); ++each) {
        const Alien& alien = state.aliens[each];
        canvas.card(centred(point_of(alien.at), vec2{27}),
                    {.fill = palette::seats.at(each), .border = 2, .shadow = 0, .corner = 13.5f});
        canvas.icon("alien", point_of(alien.at), 21, colour_of(alien.side));
    }
}

void draw_ring_map(Canvas& canvas, const State& state, const Rect& area) {
    constexpr float thing_zoom = 0.19f;
    constexpr float alien_zoom = 0.25f;
    const float fit = std::min(area.size.x, area.size.y) / (RingPlan::ring_map_size + 24);
    draw_space(canvas, state.house, area);
    const Canvas::Scope fitted = canvas.place({.at = area.centre(), .scale = fit});
    const RingPlan plan(canvas, state.house);
    draw_storeys(plan, canvas, state.house);

    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        const Canvas::Scope stood = plan.stand({thing.at.x, floor_of(thing.at)});
        const Brush brush{canvas, thing_zoom};
        {
            const Canvas::Scope shrunk = brush.about({0, -5});
            draw_thing(brush, thing.kind, thing.health, index);
        }
        draw_mark(canvas, thing.owner);
    }
    for (const Pickup& pickup : state.pickups) {
        const Canvas::Scope stood = plan.stand(pickup.at);
        canvas.icon(goody_names.at(static_cast<std::size_t>(pickup.goody)), {0, -13}, 22);
    }
    for (int seat = 0; seat < std::ssize(state.aliens); ++seat) {
        const Alien& alien = state.aliens[seat];
        const Canvas::Scope stood = plan.stand(alien.at);
        const Brush brush{canvas, alien_zoom};
        const Canvas::Scope shrunk = brush.about({});
        draw_alien(brush, {.side = alien.side,
                           .seat = seat,
                           .facing = static_cast<float>(alien.facing),
                           .tool = resting_tool(alien.side)});
    }
    const Brush brush{canvas, 0.5f};
    const Canvas::Scope shrunk = brush.about({});
    brush.draw("bits", "planet", palette::walls[1]);
}

} // namespace oddjobs::dust_up
