#include "oddjobs/jobs/sundae_drive/view/hud/market_map.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::Rect;
using Kind = Destination::Kind;

Colour pay_colour(int percent) {
    constexpr int rich = 130;
    constexpr int poor = 80;
    if (percent >= rich) {
        return palette::mint;
    }
    return percent <= poor ? benday::rgb(0xffb0a8) : palette::white;
}

std::string hours_of(const benday::Locale& locale, const ChunkPlan& site) {
    return locale.text("SUNDAE_HOURS", {{"FROM", clock_hour(locale, site.crowd_hour)},
                                        {"TO", clock_hour(locale, site.crowd_hour + crowd_hours)}});
}

/// Yellow while its crowd is there, and faint once that has gone or been served.
void draw_site(const Frame& frame, const State& state, const Destination& site, vec2 spot,
               std::vector<Rect>& taken) {
    Canvas& canvas = frame.canvas;
    const ChunkPlan& plan = *site.plan;
    const float now = hours_open(state);
    const bool is_to_come = now < static_cast<float>(plan.crowd_hour);
    const bool is_on = is_busy(plan, now) && buyers_at(state, plan, now) > 0;
    const bool is_over = !is_on && !is_to_come && site.kind == Kind::site;
    const Canvas::Scope placed = canvas.place({.at = spot, .opacity = is_over ? 0.45f : 1});
    canvas.icon(icon_of(site), {0, -6}, 32);
    taken.push_back(centred(spot + vec2{0, 2}, {46, 50}));
    if (!is_over) {
        const std::string hours = hours_of(frame.locale, plan);
        canvas.card(centred({0, 19}, {std::round(canvas.measure(hours, {.size = 18}).x) + 8, 20}),
                    {.fill = is_on ? palette::yellow : palette::white, .border = 2, .shadow = 0});
        canvas.text(hours, {0, 19}, Align::centre, {.size = 18});
    }
}

void draw_region(const Frame& frame, const State& state, const Region& region, const Rect& tag) {
    Canvas& canvas = frame.canvas;
    if (!is_known(state.progress, region.id)) {
        canvas.text("?", tag.centre(), Align::centre, benday::outlined(34));
        return;
    }
    const int rate = going_rate(state, region);
    canvas.card(tag, {.fill = pay_colour(rate), .shadow = 3, .corner = tag.size.y / 2});
    canvas.text(frame.locale.text("SUNDAE_PERCENT", {{"PERCENT", rate}}),
                tag.centre() + vec2{12, 0}, Align::centre, {.size = 21});
    const Canvas::Scope placed = canvas.place({.at = tag.corner + vec2{18, tag.size.y / 2}});
    draw_parts(canvas, state.progress, {{region.loves}}, 24);
}

/// Where on the map a region's tag could go.
struct TagSpots {
    const Region* region = nullptr;
    std::vector<vec2> all;
};

/// Each chunk offers three by three, as far as they are `margin` inside the map.
std::map<std::pair<int, int>, TagSpots> tag_spots(const State& state, const MapFrame& map,
                                                  float margin) {
    constexpr std::array steps{-chunk_metres / 3.0f, 0.0f, chunk_metres / 3.0f};
    std::map<std::pair<int, int>, TagSpots> regions;
    for (const auto& plan : state.city.plans()) {
        for (std::size_t index = 0; index < steps.size() * steps.size(); ++index) {
            const vec2 point = state.city.offset_of(*plan) +
                               vec2{steps.at(index / steps.size()), steps.at(index % steps.size())};
            if (map.shows(point, margin)) {
                TagSpots& spots = regions[{plan->region.id.x, plan->region.id.y}];
                spots.region = &plan->region;
                spots.all.push_back(map.spot_of(point));
            }
        }
    }
    return regions;
}

/// Each region's tag goes on the free spot that is nearest to its middle.
void draw_regions(const Frame& frame, const State& state, const MapFrame& map,
                  std::vector<Rect>& taken) {
    static constexpr vec2 size{88, 29};
    const auto is_taken = [&](vec2 spot) {
        return std::ranges::any_of(
            taken, [&](const Rect& other) { return other.overlaps(centred(spot, size)); });
    };
    for (auto& [id, spots] : tag_spots(state, map, size.x / 2)) {
        const vec2 middle =
            std::reduce(spots.all.begin(), spots.all.end()) / static_cast<float>(spots.all.size());
        std::erase_if(spots.all, is_taken);
        if (!spots.all.empty()) {
            const vec2 best = std::ranges::min(
                spots.all, {}, [&](vec2 spot) { return glm::distance(spot, middle); });
            draw_region(frame, state, *spots.region, taken.emplace_back(centred(best, size)));
        }
    }
}

std::string crowd_text(const benday::Locale& locale, const State& state, const Destination& there) {
    const ChunkPlan& plan = *there.plan;
    if (!plan.site) {
        return locale.text(there.kind == Kind::depot ? "SUNDAE_MAP_DEPOT_NOTE"
                                                     : "SUNDAE_MAP_LANDMARK_NOTE");
    }
    return locale.text(
        "SUNDAE_MAP_CROWD",
        {{"HOURS", hours_of(locale, plan)},
         {"COUNT", buyers_at(state, plan, hours_open(state))},
         {"NOTE", locale.text(benday::key_for(
                      "SITE_NOTE_", site_names.at(static_cast<std::size_t>(*plan.site))))}});
}

} // namespace

std::string icon_of(const Destination& destination) {
    // In the order of `Destination::Kind`.
    constexpr std::array icons{"depot", "party", "tower", "landmark"};
    if (destination.kind == Kind::site) {
        return "site_" + std::string(site_names.at(static_cast<std::size_t>(
                             destination.plan->site.value_or(Site::park))));
    }
    return icons.at(static_cast<std::size_t>(destination.kind));
}

std::string name_of(const benday::Locale& locale, const Destination& destination) {
    return locale.text(benday::key_for("SUNDAE_MAP_", icon_of(destination)));
}

vec2 MapFrame::spot_of(vec2 point) const {
    return (point - centre) * (side / metres);
}

bool MapFrame::shows(vec2 point, float margin) const {
    const vec2 spot = glm::abs(spot_of(point));
    return std::max(spot.x, spot.y) <= side / 2 - margin;
}

void draw_market(const Frame& frame, const State& state, const MapFrame& map,
                 std::span<const Destination> places) {
    std::vector<Rect> taken{centred(map.spot_of(state.truck.body.position), vec2{24})};
    auto shown = places | std::views::filter([&](const Destination& place) {
                     return map.shows(place_of(state, place), 22);
                 });
    for (const Destination& place : shown) {
        if (!place.plan->site) {
            const vec2 spot = map.spot_of(place_of(state, place));
            frame.canvas.icon(icon_of(place), spot, 25);
            taken.push_back(centred(spot, vec2{22}));
        }
    }
    // Sites come second, so that no small icon hides their hours.
    for (const Destination& place : shown) {
        if (place.plan->site) {
            draw_site(frame, state, place, map.spot_of(place_of(state, place)), taken);
        }
    }
    draw_regions(frame, state, map, taken);
}

void draw_destination_card(const Frame& frame, const State& state, const Destination& destination,
                           float metres, float width) {
    Canvas& canvas = frame.canvas;
    const benday::Locale& locale = frame.locale;
    const Region& region = destination.plan->region;
    canvas.card({.size = {width, destination_card_height}});
    canvas.icon(icon_of(destination), {30, 26}, 38);
    const std::string away =
        locale.text("SUNDAE_MAP_AWAY", {{"MINUTES", clock_minutes(state, ticks_to_drive(metres))}});
    canvas.text(away, {width - 10, 22}, Align::right, {.size = 19, .colour = hud_violet});
    canvas.text(locale.text("SUNDAE_MAP_WHERE", {{"PLACE", name_of(locale, destination)},
                                                 {"REGION", region_name(locale, region)}}),
                {56, 22}, Align::left,
                {.size = 23, .room = width - 76 - canvas.measure(away, {.size = 19}).x});
    canvas.text(crowd_text(locale, state, destination), {12, 66}, Align::left,
                {.size = 18, .room = width - 24, .lines = 2});
}

} // namespace oddjobs::sundae_drive
