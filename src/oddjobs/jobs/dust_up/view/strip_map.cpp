#include "oddjobs/jobs/dust_up/view/strip_map.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::centred;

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
    canvas.card(
        centred(centre, vec2{size}),
        {.fill = palette::seats.at(figure.seat), .border = 2.5f, .shadow = 0, .corner = size / 2});
    canvas.icon(shape_of_seat(figure.seat), centre, 0.66f * size);
}

void draw_mark(Canvas& canvas, Side owner) {
    static const std::vector<vec2> splat = benday::star_points(7, 4.2f, 8);
    const benday::Paper paper{.fill = colour_of(owner), .border = 1.5f, .shadow = 0, .corner = 5};
    if (owner == Side::tidy) {
        canvas.card(centred({}, vec2{10}), paper);
    } else {
        canvas.shape(splat, paper);
    }
}

} // namespace oddjobs::dust_up
