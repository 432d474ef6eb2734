#include "oddjobs/jobs/dust_up/view/ring_maps.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/space_view.hpp"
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

/// Unrolls the house on a card, with one place in its middle.
struct StripPlan {
    vec2 point_of(ivec2 place) const {
        const float along = static_cast<float>(ring.gap(middle, place.x)) / ring.length;
        const float down = floor_of(place) == 0 ? 0.24f : -0.24f;
        return card.centre() + vec2{along, down} * card.size;
    }

    const benday::Ring& ring;
    int middle = 0;
    Rect card;
};

void draw_strip_house(Canvas& canvas, const State& state, const StripPlan& plan) {
    const House& house = state.house;
    const Rect& card = plan.card;
    const float cell = card.size.x / static_cast<float>(house.overhead.size());
    const auto between_floors = [&](int x) {
        return vec2{plan.point_of({x, 0}).x, card.centre().y};
    };
    if (state.conditions.is_inspected) {
        canvas.fill(centred(between_floors(state.conditions.at.x),
                            {2 * cell * inspector_reach / cell_width, card.size.y - 4}),
                    palette::yellow);
    }
    for (int index = 0; index < std::ssize(house.overhead); ++index) {
        if (house.has_deck(house.middle_of(index))) {
            canvas.fill(centred(between_floors(house.middle_of(index)), {cell + 0.5f, 2}),
                        palette::smoke);
        }
    }
    for (const int shaft : house.shafts) {
        canvas.fill(centred(between_floors(shaft), {5, card.size.y - 4}), palette::water);
    }
    for (const ivec2 tube : house.tubes) {
        canvas.icon("tube", plan.point_of(tube), 18);
    }
    if (state.terms.has(Feature::chains)) {
        canvas.icon("chute", plan.point_of(house.chute), 18);
    }
}

void draw_space(Canvas& canvas, const House& house, const Rect& area) {
    constexpr int stars = 40;
    const Brush brush{canvas, 0.6f};
    benday::Random random("dust-up", "map stars");
    canvas.fill(area, decor_of(house.style).space);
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
    plan.draw_disc(RingPlan::lower_radius, decor_of(house.style).space);
    for (int cell = 0; cell < std::ssize(house.overhead); ++cell) {
        if (house.has_deck(house.middle_of(cell))) {
            const Canvas::Scope stood = plan.stand({house.middle_of(cell), upper_floor});
            const float width = 830 / static_cast<float>(house.overhead.size());
            canvas.fill(centred({}, {width, 7}), decor_of(house.style).trim);
        }
    }
    for (const int shaft : house.shafts) {
        const Canvas::Scope stood = plan.stand({shaft, upper_floor});
        canvas.icon("lift", {}, 40);
    }
}

} // namespace

void draw_strip_map(Canvas& canvas, const State& state, std::span<const Figure> figures, int middle,
                    const Rect& card) {
    const House& house = state.house;
    const StripPlan plan{house.ring, middle, card};
    canvas.card(card, {.fill = state.conditions.is_dark ? palette::road : palette::paper,
                       .border = 2,
                       .shadow = 0});
    if (state.conditions.is_dark) {
        return;
    }
    const Canvas::Scope clipped = canvas.clip({card.corner - vec2{0, 8}, card.size + vec2{0, 16}});
    draw_strip_house(canvas, state, plan);
    for (const Thing& thing : state.things) {
        const float size = 0.85f + 0.22f * static_cast<float>(thing.facts().worth - 1);
        const Canvas::Scope placed = canvas.place({.at = plan.point_of(thing.at), .scale = size});
        draw_mark(canvas, thing.owner);
    }
    for (const Pickup& pickup : state.pickups) {
        canvas.icon(goody_names.at(static_cast<std::size_t>(pickup.goody)),
                    plan.point_of(pickup.at), 18);
    }
    if (state.prize.is_contested()) {
        canvas.icon("gnome", plan.point_of(state.prize.at), 28);
    }
    for (const Figure& figure : figures) {
        draw_token(canvas, figure, plan.point_of(state.aliens.at(figure.seat).at), 24);
    }
}

void draw_token(Canvas& canvas, const Figure& figure, vec2 centre, float size) {
    canvas.card(centred(centre, vec2{size}),
                {.fill = skin_of(figure), .border = 2.5f, .shadow = 0, .corner = size / 2});
    canvas.text(std::to_string(figure.seat + 1), centre, benday::Align::centre,
                benday::outlined(std::max(18.0f, 0.7f * size)));
}

void draw_ring_map(Canvas& canvas, const State& state, std::span<const Figure> figures,
                   const Rect& area) {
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
    for (const Figure& figure : figures) {
        const Canvas::Scope stood = plan.stand(state.aliens.at(figure.seat).at);
        const Brush brush{canvas, alien_zoom};
        const Canvas::Scope shrunk = brush.about({});
        draw_alien(brush, figure);
    }
    const Brush brush{canvas, 0.5f};
    const Canvas::Scope shrunk = brush.about({});
    brush.draw("bits", "planet", palette::walls[1]);
}

} // namespace oddjobs::dust_up
