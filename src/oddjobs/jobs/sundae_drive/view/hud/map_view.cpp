#include "oddjobs/jobs/sundae_drive/view/hud/map_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/label_card.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Frame;
using benday::Rect;

constexpr float small_side = 168;
constexpr float small_metres = 320;

/// Of a map with the market on it.
constexpr float metres_a_unit = 1.62f;

void draw_arrow(Canvas& canvas, vec2 at, vec2 forward) {
    const Canvas::Scope aimed = canvas.place({.at = at, .tilt = 180 - benday::yaw_toward(forward)});
    canvas.shape({{0, -13}, {10, 10}, {0, 5}, {-10, 10}},
                 {.fill = palette::red, .border = 2.4f, .shadow = 0});
}

void draw_disc(Canvas& canvas, vec2 at, float diameter, Colour fill) {
    canvas.card(benday::centred(at, vec2{diameter}),
                {.fill = fill, .border = 2, .shadow = 0, .corner = diameter / 2});
}

/// What lies beyond the map is brought straight in to its edge.
vec2 spot_within(const MapFrame& map, vec2 point) {
    const vec2 spot = map.spot_of(point);
    const float edge = map.side / 2 - 17;
    return spot * (edge / std::max({std::abs(spot.x), std::abs(spot.y), edge}));
}

} // namespace

MapView::MapView(const State& state)
    : truck_(pose_of(state.truck.body)), driver_(driver_pose(state)) {}

void MapView::advance(const State& state, const Step& step) {
    truck_.follow(pose_of(state.truck.body), step);
    driver_.follow(driver_pose(state), step);
    ticks_to_plan_ = std::max(ticks_to_plan_ - 1, 0);
    ease(opened_, state.navigation.open_ticks > 0 ? 1 : 0, 0.05f);
}

const Route& MapView::plan_route(const State& state) {
    // The places are listed afresh for each frame, since a rollback may have remade the city.
    places_ = destinations(state);
    goal_ = current_destination(state);
    const std::optional<Chunk> chosen = goal_ ? std::optional(goal_->plan->chunk) : std::nullopt;
    if (ticks_to_plan_ == 0 || planned_at_ != state.city.origin() || chosen_ != chosen) {
        ticks_to_plan_ = benday::ticks_per_second / 2;
        planned_at_ = state.city.origin();
        chosen_ = chosen;
        route_ = goal_ ? route_to(state, *goal_) : Route{};
        route_mesh_ = goal_ ? make_route(route_, state.city.origin()) : nullptr;
    }
    return route_;
}

/// A region is grey until the crew has heard of it.
void MapView::add_streets(Scene& scene, const State& state, const MapFrame& map) {
    std::erase_if(sheets_,
                  [&](const ChunkMesh& sheet) { return state.city.plan(sheet.chunk) == nullptr; });
    for (const auto& plan : state.city.plans()) {
        const vec2 offset = state.city.offset_of(*plan);
        if (!map.shows(offset, -chunk_metres / 2 * map.side / map.metres)) {
            continue;
        }
        if (std::ranges::count(sheets_, plan->chunk, &ChunkMesh::chunk) == 0) {
            sheets_.push_back({plan->chunk, make_sheet(state.city, *plan)});
        }
        const Colour tint = is_known(state.progress, plan->region.id)
                                ? Colour{}
                                : with_opacity(benday::rgb(0xcfc9e0), 0.72f);
        art::add_part(scene, std::ranges::find(sheets_, plan->chunk, &ChunkMesh::chunk)->mesh,
                      benday::Placement{.at = benday::raised(offset)}.matrix(),
                      {.flash = tint, .layers = benday::ground_plan_layer});
    }
    if (route_mesh_) {
        art::add_part(scene, route_mesh_, benday::mat4{1}, {.layers = benday::ground_plan_layer});
    }
}

void MapView::draw_map(const Frame& frame, const State& state, const MapFrame& map,
                       bool has_market) {
    constexpr float icon_size = 23;
    Canvas& canvas = frame.canvas;
    add_streets(frame.scene, state, map);
    benday::Minimap{.centre = map.centre,
                    .metres = map.metres,
                    .side = map.side,
                    .background = palette::paper,
                    .see_through = !has_market}
        .draw(canvas, {});
    const Canvas::Scope middle = canvas.place({.at = vec2{map.side / 2}});
    if (goal_) {
        const vec2 spot = spot_within(map, place_of(state, *goal_));
        draw_disc(canvas, spot, has_market ? 54 : icon_size + 9, palette::mint);
        if (!has_market || !map.shows(place_of(state, *goal_), 22)) {
            canvas.icon(icon_of(*goal_), spot, icon_size);
        }
    }
    if (has_market) {
        draw_market(frame, state, map, places_);
    }
    for (const Destination& place : places_) {
        if (!has_market && map.shows(place_of(state, place), 17)) {
            canvas.icon(icon_of(place), map.spot_of(place_of(state, place)), icon_size);
        }
    }
    if (state.rival && (state.is_race || map.shows(state.rival->body.position, 17))) {
        canvas.icon("rival", spot_within(map, state.rival->body.position), 27);
    }
    const Pose truck = truck_.at(frame.blend);
    draw_arrow(canvas, spot_within(map, truck.position), truck.forward);
    if (state.walker) {
        draw_disc(canvas, map.spot_of(state.walker->position), 12, palette::white);
    }
}

Rect MapView::draw(const Frame& frame, const State& state) {
    constexpr float tag_height = 29;
    Canvas& canvas = frame.canvas;
    const vec2 corner{canvas.size().x - small_side - 24, 22};
    const vec2 driver = driver_.at(frame.blend).position;
    const Canvas::Scope placed = canvas.place({.at = corner});
    if (goal_) {
        const std::string away = frame.locale.text(
            "SUNDAE_METRES",
            {{"METRES", 10 * static_cast<int>(std::lround(route_.metres() / 10))}});
        const float y = small_side + tag_height / 2 + 2;
        canvas.card({{0, small_side}, {small_side, tag_height}});
        canvas.text(name_of(frame.locale, *goal_), {7, y}, Align::left, {.size = 18});
        canvas.text(away, {small_side - 7, y}, Align::right, {.size = 18, .colour = hud_violet});
    }
    if (opened_ < 0.1f) {
        draw_map(frame, state, {driver, small_metres, small_side}, false);
    } else {
        canvas.card({.size = vec2{small_side}});
        canvas.icon("map", vec2{small_side / 2}, 90);
    }
    return {corner - 4.0f, {small_side + 28, small_side + 10 + tag_height}};
}

void MapView::draw_full(const Frame& frame, const State& state, std::vector<Rect>& taken) {
    constexpr float side = 548;
    constexpr float keys_height = 36;
    constexpr float margin = 18;
    Canvas& canvas = frame.canvas;
    if (opened_ < 0.1f) {
        return;
    }
    const vec2 corner{margin - (frame.shake ? (1 - opened_) * side : 0), margin};
    taken.push_back({{}, {side + margin, canvas.size().y}});
    const Canvas::Scope placed = canvas.place({.at = corner});
    draw_map(frame, state, {{}, side * metres_a_unit, side}, true);
    if (goal_) {
        const Canvas::Scope below = canvas.place({.at = {0, side + 4}});
        draw_destination_card(frame, state, *goal_, route_.metres(), side);
    }
    if (const std::optional<benday::ButtonNames>& names = frame.people.at(state.navigation.seat)) {
        const benday::Label keys{
            {{.key = turning_keys(*names), .text = frame.locale.text("SUNDAE_MAP_CHOOSE")},
             {.key = (*names)[benday::Button::use], .text = frame.locale.text("SUNDAE_MAP_CLOSE")}},
            palette::yellow};
        draw_label_card(
            canvas, keys,
            {{0, side + destination_card_height + 10}, {card_size(canvas, keys).x, keys_height}});
    }
}

void MapView::draw_overview(const Frame& frame, const State& state, const Rect& room) {
    constexpr float key_height = 70;
    Canvas& canvas = frame.canvas;
    plan_route(state);
    const float side = std::min(room.size.x, room.size.y - key_height);
    const Canvas::Scope placed =
        canvas.place({.at = room.centre() - vec2{side, side + key_height} / 2.0f});
    canvas.card({{0, side}, {side, key_height}});
    // A newcomer needs one place to go, and no prices.
    canvas.text(frame.locale.text(frame.teaches ? "SUNDAE_MAP_FOLLOW" : "SUNDAE_MAP_KEY"),
                {side / 2, side + key_height / 2 + 1}, Align::centre,
                {.size = 18, .room = side - 14, .lines = 3});
    draw_map(frame, state, {{}, side * metres_a_unit, side}, !frame.teaches);
}

} // namespace oddjobs::sundae_drive
