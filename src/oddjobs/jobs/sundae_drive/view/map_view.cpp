#include "oddjobs/jobs/sundae_drive/view/map_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/modelling.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Frame;
using benday::Minimap;
using benday::Rect;

constexpr float map_side = 168;
constexpr float map_metres = 290;
constexpr float overview_metres = 560;
constexpr int glowing_ticks = 420;

struct Badge {
    std::string_view icon;
    std::string_view key;
};

/// In the order of `Goal::Kind`, and then the truck, which is an arrow.
constexpr std::array<Badge, 4> badges{{{"depot", "SUNDAE_MAP_DEPOT"},
                                       {"party", "SUNDAE_MAP_PARTY"},
                                       {"landmark", "SUNDAE_MAP_LANDMARK"},
                                       {"", "SUNDAE_MAP_TRUCK"}}};

const Badge& badge_of(Goal::Kind kind) {
    return badges.at(static_cast<std::size_t>(kind));
}

vec2 place_of(const State& state, const Goal& goal) {
    return offset_between(state.city.origin(), goal.chunk) + goal.at;
}

void draw_arrow(Canvas& canvas, vec2 at, vec2 forward) {
    const Canvas::Scope aimed = canvas.place({.at = at, .tilt = 180 - benday::yaw_toward(forward)});
    canvas.shape({{0, -12}, {9, 9}, {0, 5}, {-9, 9}},
                 {.fill = palette::yellow, .border = 2.4f, .shadow = 0});
}

void draw_disc(Canvas& canvas, vec2 at, float diameter, Colour fill) {
    canvas.card(benday::centred(at, vec2{diameter}),
                {.fill = fill, .border = 2, .shadow = 0, .corner = diameter / 2});
}

} // namespace

MapView::MapView(const State& state)
    : truck_(pose_of(state.truck.body)), driver_(driver_pose(state)) {}

void MapView::advance(const State& state, const Step& step) {
    truck_.follow(pose_of(state.truck.body), step);
    driver_.follow(driver_pose(state), step);
    ticks_to_plan_ = std::max(ticks_to_plan_ - 1, 0);
    ticks_to_glow_ = std::max(ticks_to_glow_ - 1, 0);
}

void MapView::react(const State& state, const Event& event) {
    if (event.what == Happening::found_region) {
        found_ = state.city.middle().region.id;
        ticks_to_glow_ = glowing_ticks;
    }
}

const MapLayer& MapView::sheet_of(const State& state, Chunk chunk) {
    const auto kept = std::ranges::find(sheets_, chunk, &MapLayer::chunk);
    return kept != sheets_.end() ? *kept
                                 : sheets_.emplace_back(make_sheet(state.city.roads(), chunk));
}

/// A region is pale until it is found, and then it flashes for a while.
Colour MapView::tint_of(const State& state, RegionId region) const {
    if (region == found_ && ticks_to_glow_ > 0) {
        const float beat = art::wave(ticks_to_glow_ * benday::seconds_per_tick * 0.6f);
        return with_opacity(palette::yellow, 0.5f * beat * beat);
    }
    const bool is_found = std::ranges::count(state.progress.regions, region) > 0;
    return is_found ? Colour{} : with_opacity(benday::rgb(0xd8d2ec), 0.35f);
}

void MapView::plan_route(const State& state) {
    ticks_to_plan_ = benday::ticks_per_second;
    goal_ = next_goal(state);
    route_ = goal_ ? make_route(state, *goal_) : nullptr;
    route_origin_ = state.city.origin();
}

void MapView::add_streets(Scene& scene, const State& state, float blend, bool is_overview) {
    constexpr int kept_within = 4;
    const Chunk origin = state.city.origin();
    std::erase_if(sheets_, [&](const MapLayer& sheet) {
        const Chunk gap = glm::abs(sheet.chunk - origin);
        return std::max(gap.x, gap.y) > kept_within;
    });
    const auto add = [&](const MeshRef& mesh, Chunk chunk, Colour tint) {
        const benday::Placement there{.at = benday::raised(offset_between(origin, chunk))};
        art::add_part(scene, mesh, there.matrix(),
                      {.flash = tint, .layers = benday::ground_plan_layer});
    };
    const float reach = (is_overview ? overview_metres : map_metres) / 2;
    const Chunk low = chunk_at(origin, driver_.at(blend).position - reach);
    const Chunk high = chunk_at(origin, driver_.at(blend).position + reach);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const MapLayer& sheet = sheet_of(state, {x, y});
            add(sheet.mesh, sheet.chunk, tint_of(state, sheet.region));
        }
    }
    if (ticks_to_plan_ == 0) {
        plan_route(state);
    }
    if (route_) {
        add(route_, route_origin_, {});
    }
}

void MapView::draw_map(const Frame& frame, const State& state, const Minimap& map) const {
    constexpr float icon_size = 22;
    Canvas& canvas = frame.canvas;
    map.draw(canvas, {});
    const Canvas::Scope middle = canvas.place({.at = vec2{map.side / 2}});

    // What lies beyond the map is brought straight in to its edge.
    const auto spot_of = [&](vec2 point) {
        const vec2 spot = (point - map.centre) * (map.side / map.metres);
        const float furthest = std::max(std::abs(spot.x), std::abs(spot.y));
        const float edge = (map.side - icon_size) / 2 - 5;
        return std::pair(spot * (edge / std::max(furthest, edge)), furthest <= edge);
    };
    const auto mark = [&](Goal::Kind kind, Chunk chunk, const std::optional<vec2>& at) {
        if (at) {
            const auto [spot, is_inside] = spot_of(place_of(state, {kind, chunk, *at}));
            if (is_inside) {
                canvas.icon(badge_of(kind).icon, spot, icon_size);
            }
        }
    };
    for (const MapLayer& sheet : sheets_) {
        mark(Goal::Kind::depot, sheet.chunk, sheet.depot);
        mark(Goal::Kind::landmark, sheet.chunk, sheet.landmark);
    }
    if (goal_) {
        const vec2 spot = spot_of(place_of(state, *goal_)).first;
        draw_disc(canvas, spot, icon_size + 9, palette::mint);
        canvas.icon(badge_of(goal_->kind).icon, spot, icon_size);
    }
    const Pose truck = truck_.at(frame.blend);
    draw_arrow(canvas, spot_of(truck.position).first, truck.forward);
    if (state.walker) {
        draw_disc(canvas, {}, 12, palette::seats[driver_seat]);
    }
}

Rect MapView::draw(const Frame& frame, const State& state) const {
    constexpr float tag_height = 29;
    Canvas& canvas = frame.canvas;
    const vec2 corner{canvas.size().x - map_side - 24, 22};
    const vec2 driver = driver_.at(frame.blend).position;
    const Canvas::Scope placed = canvas.place({.at = corner});
    if (goal_) {
        const float metres = glm::distance(driver, place_of(state, *goal_));
        const int rounded = 10 * static_cast<int>(std::lround(metres / 10));
        const float y = map_side + tag_height / 2;
        canvas.card({{0, map_side}, {map_side, tag_height}});
        canvas.text(frame.locale.text(badge_of(goal_->kind).key), {7, y + 2}, Align::left,
                    {.size = 18});
        canvas.text(frame.locale.text("SUNDAE_METRES", {{"METRES", rounded}}),
                    {map_side - 7, y + 2}, Align::right, {.size = 18, .colour = hud_violet});
    }
    draw_map(
        frame, state,
        {.centre = driver, .metres = map_metres, .side = map_side, .background = palette::paper});
    return {corner - 4.0f, {map_side + 28, map_side + 10 + (goal_ ? tag_height : 0)}};
}

void MapView::draw_with_key(const Frame& frame, const State& state, const Rect& room) const {
    constexpr int columns = 2;
    constexpr float line_height = 28;
    constexpr float key_height = 2 * line_height + 16;
    Canvas& canvas = frame.canvas;
    const float side = std::min(room.size.x, room.size.y - key_height);
    const Canvas::Scope placed =
        canvas.place({.at = room.centre() - vec2{side, side + key_height} / 2.0f});
    canvas.card({{0, side}, {side, key_height}});

    const vec2 cell{(side - 16) / columns, line_height};
    for (int index = 0; index < std::ssize(badges); ++index) {
        const Badge& badge = badges.at(index);
        const benday::ivec2 place{index % columns, index / columns};
        const vec2 at = vec2{22, side + 10 + line_height / 2} + vec2{place} * cell;
        if (badge.icon.empty()) {
            draw_arrow(canvas, at, {0, -1});
        } else {
            canvas.icon(badge.icon, at, 22);
        }
        canvas.text(frame.locale.text(badge.key), at + vec2{16, 0}, Align::left, {.size = 18});
    }
    draw_map(frame, state,
             {.centre = driver_.at(frame.blend).position,
              .metres = overview_metres,
              .side = side,
              .background = palette::paper,
              .see_through = false});
}

} // namespace oddjobs::sundae_drive
