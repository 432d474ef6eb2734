#include "oddjobs/jobs/dust_up/view/panes.hpp"

#include "benday/core/easing.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

constexpr float band_height = 76;

// What a view shows of the house's height, in millimetres.
constexpr float strip_height = 6050;
constexpr float strip_middle = 2620;
constexpr float full_height = 7600;
constexpr float full_middle = 3000;

constexpr int joining_spread = 11'000;
constexpr int parting_spread = 14'000;
constexpr float joined_margin = 5500;
constexpr int dwell_ticks = 15;
constexpr int joining_ticks = 28;

ivec2 camera_goal(const Alien& alien) {
    constexpr int lookahead = 600;
    return {alien.at.x + alien.facing * lookahead, std::min(alien.at.y, upper_floor)};
}

std::span<const int> row_of(std::span<const int> watched, std::size_t row) {
    const std::size_t on_top = (watched.size() + 1) / 2;
    return row == 0 ? watched.first(on_top) : watched.subspan(on_top);
}

benday::SeatSet set_of(std::span<const int> seats) {
    benday::SeatSet set;
    for (const int seat : seats) {
        set.set(seat);
    }
    return set;
}

} // namespace

void Panes::Join::advance(int spread) {
    near_ticks = spread <= joining_spread ? near_ticks + 1 : 0;
    is_wanted = is_wanted ? spread <= parting_spread : near_ticks >= dwell_ticks;
    last_step = std::clamp(ticks + (is_wanted ? 1 : -1), 0, joining_ticks) - ticks;
    ticks += last_step;
}

float Panes::Join::share(float blend) const {
    const float blended = static_cast<float>(ticks) - static_cast<float>(last_step) * (1 - blend);
    return benday::ease_in_out(blended / joining_ticks);
}

Panes::Panes(const State& state) : state_(state) {
    for (const Alien& alien : state.aliens) {
        cameras_.push_back({camera_goal(alien)});
    }
}

void Panes::advance(std::span<const int> watched) {
    const benday::Ring& ring = state_.house.ring;
    for (int seat = 0; seat < state_.seats(); ++seat) {
        const Alien& alien = state_.aliens[seat];
        const ivec2 lag{alien.act == Act::in_tube ? 4 : 10, 12};
        const ivec2 goal = camera_goal(alien);
        Camera& camera = cameras_.at(seat);
        camera.last_step = ivec2{ring.gap(camera.at.x, goal.x), goal.y - camera.at.y} / lag;
        camera.at = {ring.wrap(camera.at.x + camera.last_step.x), camera.at.y + camera.last_step.y};
    }
    whole_.advance(watched.size() > 1 ? spread_of(watched) : ring.length);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rows_.at(row).advance(spread_of(row_of(watched, row)));
    }
}

Layout Panes::lay_out(vec2 picture, std::span<const int> watched, float blend) const {
    const float whole = watched.size() == 1 ? 1 : whole_.share(blend);
    const vec2 strip{picture.x, (picture.y - band_height) / 2};
    const float top = strip.y * (1 + whole);
    Layout layout{.band = {{0, top}, {picture.x, band_height}},
                  .painted_scale = 2 * strip.y / full_height};
    add_row(layout, {.size = {picture.x, top}}, row_of(watched, 0),
            std::max(whole, rows_[0].share(blend)), blend);

    Pane& first = layout.panes.front();
    const vec2 extent = extent_of(watched, watched.front(), blend);
    const float fitting = picture.x / (extent.y - extent.x + joined_margin);
    const float middle = (extent.x + extent.y) / 2;
    first.lens.scale =
        glm::mix(strip.y / strip_height, std::min(layout.painted_scale, fitting), whole);
    first.lens.drift = glm::mix(first.lens.drift, vec2{middle, full_middle}, whole);
    first.seats = whole > 0.5f ? set_of(watched) : first.seats;
    if (whole < 1) {
        add_row(layout, {{0, top + band_height}, strip}, row_of(watched, 1), rows_[1].share(blend),
                blend);
    }
    return layout;
}

benday::RingLens Panes::close_lens_for(int seat, const Rect& area, float blend) const {
    constexpr float close_height = 3900;
    constexpr float above_floor = 1100;
    const Camera& camera = cameras_.at(seat);
    return {.ring = state_.house.ring,
            .area = area,
            .scale = area.size.y / close_height,
            .centre = camera.at.x,
            .drift = vec2{0, above_floor + camera.at.y} - vec2{camera.last_step} * (1 - blend)};
}

vec2 Panes::extent_of(std::span<const int> seats, int from, float blend) const {
    vec2 extent{state_.house.ring.length, -state_.house.ring.length};
    for (const int seat : seats) {
        const Camera& camera = cameras_.at(seat);
        const auto gap =
            static_cast<float>(state_.house.ring.gap(cameras_.at(from).at.x, camera.at.x));
        const float offset = gap - static_cast<float>(camera.last_step.x) * (1 - blend);
        extent = {std::min(extent.x, offset), std::max(extent.y, offset)};
    }
    return extent;
}

int Panes::spread_of(std::span<const int> seats) const {
    ivec2 extent{};
    for (const int seat : seats) {
        const int gap = state_.house.ring.gap(state_.aliens.at(seats.front()).at.x,
                                              state_.aliens.at(seat).at.x);
        extent = {std::min(extent.x, gap), std::max(extent.y, gap)};
    }
    return extent.y - extent.x;
}

/// As two views join, the left one widens and pushes the other out of the picture.
void Panes::add_row(Layout& layout, const Rect& area, std::span<const int> seats, float joined,
                    float blend) const {
    const float share = seats.size() == 1 ? 1 : joined;
    Rect part{area.corner, {area.size.x * (1 + share) / 2, area.size.y}};
    for (const int seat : seats.first(share < 1 ? 2 : 1)) {
        const std::span<const int> own(&seat, 1);
        const bool is_left = seat == seats.front();
        const vec2 extent = glm::mix(extent_of(own, seat, blend), extent_of(seats, seat, blend),
                                     is_left ? share : 0);
        layout.panes.push_back({{.ring = state_.house.ring,
                                 .area = part,
                                 .scale = area.size.y / strip_height,
                                 .centre = cameras_.at(seat).at.x,
                                 .drift = {(extent.x + extent.y) / 2, strip_middle}},
                                set_of(is_left && share > 0.5f ? seats : own)});
        part = {part.corner + vec2{part.size.x, 0}, {area.size.x / 2, area.size.y}};
    }
}

} // namespace oddjobs::dust_up
