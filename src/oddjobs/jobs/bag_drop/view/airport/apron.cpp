#include "oddjobs/jobs/bag_drop/view/airport/apron.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view skylines = "bag_drop/skylines";
constexpr std::string_view concourse = "bag_drop/concourse";
constexpr float takeoff_ticks = 130;

void draw_sky(Canvas& canvas, const Rect& sky, const Airport& airport) {
    constexpr int bands = 6;
    for (int band = 0; band < bands; ++band) {
        const float share = static_cast<float>(band) / bands;
        canvas.fill(
            {sky.corner + vec2{0, sky.size.y * share}, {sky.size.x, sky.size.y / bands + 1}},
            mix(airport.high_sky, airport.low_sky, share));
    }
}

} // namespace

Apron::Apron(const State& state, const Airport& airport) : state_(state), airport_(airport) {}

/// A plane is back at once if time is wound back. In Rush the next one rolls in.
bool Apron::advance(std::span<const FlightStatus> flights) {
    ++ticks_;
    bool has_left = false;
    for (const FlightStatus& flight : flights) {
        Plane& plane = planes_.at(static_cast<std::size_t>(flight.hue));
        const auto takes = [&](const auto& entry) {
            return entry.second.takes(flight.hue);
        };
        plane.is_listed = std::ranges::any_of(state_.board().sheet().pieces, takes);
        plane.load.follow(flight.aboard);
        if (flight.planes_gone != plane.gone) {
            has_left = has_left || flight.planes_gone > plane.gone;
            plane.ticks_leaving = flight.planes_gone > plane.gone ? std::optional(0) : std::nullopt;
            plane.gone = flight.planes_gone;
        } else if (plane.ticks_leaving) {
            ++*plane.ticks_leaving;
        }
    }
    return has_left;
}

void Apron::draw(Canvas& canvas, const Rect& window, float left, float right, float blend) const {
    constexpr float skyline_width = 640;
    const Canvas::Scope clipped = canvas.clip(window);
    const float horizon = window.corner.y + window.size.y * 0.68f;
    draw_sky(canvas, {window.corner, {window.size.x, horizon - window.corner.y}}, airport_);
    for (int cloud = 0; cloud < 4 && airport_.has_clouds; ++cloud) {
        const auto index = static_cast<float>(cloud);
        const float x =
            std::fmod(index * 370 + static_cast<float>(ticks_) * (0.05f + 0.02f * index),
                      window.size.x + 100) -
            50;
        const Canvas::Scope placed =
            canvas.place({.at = {x, 34 + 13 * static_cast<float>(cloud % 2)}, .opacity = 0.85f});
        canvas.drawing({concourse, "cloud"});
    }
    for (int repeat = 0; static_cast<float>(repeat) * skyline_width < window.size.x; ++repeat) {
        const Canvas::Scope placed =
            canvas.place({.at = {static_cast<float>(repeat) * (skyline_width - 1), horizon}});
        canvas.drawing({skylines, airport_.name});
    }
    const auto count = static_cast<float>(std::ranges::count(planes_, true, &Plane::is_listed));
    const float spacing = (right - left) / std::max(count, 1.0f);
    {
        // It stands between two planes.
        const Canvas::Scope placed = canvas.place(
            {.at = {left + spacing * std::ceil(count / 2) - 26, horizon}, .scale = 0.92f});
        canvas.drawing({skylines, std::string(airport_.name) + "_landmark"});
    }
    canvas.fill({{window.corner.x, horizon}, window.size}, airport_.apron);

    float place = 0.5f;
    for (const Hue hue : all_hues) {
        if (planes_.at(static_cast<std::size_t>(hue)).is_listed) {
            draw_plane(canvas, hue, {left + spacing * place++, horizon + 22},
                       std::min(spacing / 160, 0.74f), blend);
        }
    }
}

void Apron::draw_plane(Canvas& canvas, Hue hue, vec2 stand, float size, float blend) const {
    const Plane& plane = planes_.at(static_cast<std::size_t>(hue));
    benday::Slant slant{.at = stand, .scale = size * (1 + (plane.load.scale() - 1) / 3)};
    const float gone = plane.ticks_leaving
                           ? (static_cast<float>(*plane.ticks_leaving) + blend) / takeoff_ticks
                           : 0;
    if (gone < 1) {
        const float climb = std::max(gone - 0.3f, 0.0f);
        slant.at += vec2{520 * gone * gone, -330 * climb * climb};
        slant.tilt = -22 * benday::ease_in_out(climb * 4);
    } else if (state_.rush) {
        slant.opacity = benday::ease_in_out((gone - 1) * 3);
        slant.at.x -= 90 * (1 - slant.opacity);
    } else {
        return;
    }
    const Canvas::Scope placed = canvas.place(slant);
    canvas.drawing({concourse, "plane", 0.75f, colour_of(hue)});
    canvas.icon(shape_of(hue), {-62, -56}, 24);
    if (constexpr int loading_ticks = 22; plane.load.ticks_since < loading_ticks && gone == 0) {
        const float share = static_cast<float>(plane.load.ticks_since) / loading_ticks;
        const Canvas::Scope tossed =
            canvas.place({.at = vec2{-50 + 50 * share, -30 * share - 60 * benday::hop(share)},
                          .scale = 1 - share * share});
        draw_bag(canvas, {hue}, 70, 300 * share);
    }
}

} // namespace oddjobs::bag_drop
