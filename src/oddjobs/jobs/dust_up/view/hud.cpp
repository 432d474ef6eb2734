#include "oddjobs/jobs/dust_up/view/hud.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/ring_maps.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::Align;
using benday::centred;
using benday::outlined;

constexpr float cup_radius = 28;
constexpr float badge_width = 70;
constexpr float bar_height = 26;

/// From the middle of the picture to the outer end of either meter.
float meter_reach(vec2 picture) {
    return std::round(std::min(picture.x * 0.2f, 280.0f));
}

/// A card fades as the alien comes up behind it.
float opacity_over(const Alien& alien, const Sight& sight, const Rect& card) {
    constexpr float faintest = 0.25f;
    float opacity = 1;
    for (const vec2 head : sight.lens.points_of(alien.at + ivec2{0, alien_height}, 0)) {
        const float gap = distance(head, clamp(head, card.corner, card.corner + card.size));
        opacity = std::min(opacity, faintest + gap / card.size.y);
    }
    return opacity;
}

void draw_chip(const benday::Frame& frame, int seat, vec2 centre) {
    frame.canvas.card(centred(centre, {54, 24}),
                      {.fill = palette::seats.at(seat), .shadow = 0, .corner = 8});
    frame.canvas.text(seat_name(frame.locale, seat, frame.people.at(seat).has_value()), centre,
                      Align::centre, outlined(18));
}

} // namespace

Hud::Hud(const State& state, const benday::Options& options)
    : state_(state), options_(options), score_(Score::of(options)) {
    for (const Side side : both_sides) {
        owned_.at(index_of(side)).value = state.count_owned_by(side);
    }
}

void Hud::advance() {
    for (const Side side : both_sides) {
        owned_.at(index_of(side)).follow(state_.count_owned_by(side));
    }
}

void Hud::draw_corner(const benday::Frame& frame, vec2 picture, int seat,
                      const Sight& sight) const {
    constexpr float margin = 14;
    constexpr vec2 tag{112, 40};
    Canvas& canvas = frame.canvas;
    const Alien& alien = state_.aliens.at(seat);
    const Rect& view = sight.lens.area;
    const bool is_on_right = view.corner.x > 0;
    const float inward = is_on_right ? -1 : 1;
    const vec2 corner = view.corner + vec2{is_on_right ? view.size.x - margin : margin, margin};

    const float room = picture.x / 2 - meter_reach(picture) - tag.x - 3 * margin;
    const vec2 map{std::round(std::min(room, 300.0f)), tag.y};
    const vec2 map_centre = corner + vec2{inward * (tag.x + margin + map.x / 2), map.y / 2};
    {
        const Rect card = centred(map_centre, map);
        const Canvas::Scope faded = canvas.place({.opacity = opacity_over(alien, sight, card)});
        draw_strip_map(canvas, state_, seat, card);
    }

    const Canvas::Scope placed =
        canvas.place({.at = corner + tag * vec2{inward / 2, 0.5f}, .tilt = -1.5f * inward});
    canvas.card(centred({}, tag), {.fill = colour_of(alien.side)});
    canvas.text(side_name(frame.locale, alien.side), {}, Align::centre, outlined(25, tag.x - 12));

    draw_chip(frame, seat, {-28, 34});
    for (int win = 0; win < score_.wins.at(team_of(options_, seat)); ++win) {
        canvas.icon("trophy", {18 + 30 * win, 42}, 34);
    }
    if (alien.boost_ticks > 0) {
        const Rect bar{{-24, 64}, {76, 12}};
        const float left = static_cast<float>(alien.boost_ticks) / state_.tuning.boost_ticks;
        canvas.card(bar, {.fill = palette::ink, .shadow = 0});
        canvas.fill({bar.corner + 1.0f, (bar.size - 2.0f) * vec2{left, 1}}, palette::yellow);
        canvas.icon(alien.side == Side::tidy ? "coffee" : "treat", {-42, 70}, 28);
    }
}

void Hud::draw_meters(const benday::Frame& frame, vec2 picture, Moment moment) const {
    Canvas& canvas = frame.canvas;
    const Canvas::Scope placed = canvas.place({.at = picture / 2.0f});
    for (const Side side : both_sides) {
        draw_meter(frame, side, meter_reach(picture), moment);
    }
    canvas.card(centred({}, vec2{2 * cup_radius}), {.shadow = 0, .corner = cup_radius});
    canvas.icon("trophy", {0, 1}, 38);
}

/// Its badge counts the things that feed it. Near the end it flashes.
void Hud::draw_meter(const benday::Frame& frame, Side side, float reach, Moment moment) const {
    constexpr float closing = 0.85f;
    Canvas& canvas = frame.canvas;
    const float outward = side == score_.side_of(0) ? -1 : 1;
    const float length = reach - badge_width - cup_radius;
    const float full =
        std::min(static_cast<float>(state_.meters.at(index_of(side))) / state_.full_meter(), 1.0f);
    const float flash = full > closing ? 0.25f + 0.25f * std::sin(10 * moment.seconds()) : 0;

    canvas.card(centred({outward * (cup_radius + length / 2), 0}, {length + 12, bar_height}),
                {.fill = palette::paper, .shadow = 4});
    canvas.fill(centred({outward * (cup_radius + length * (1 - full / 2)), 0},
                        {length * full, bar_height - 3}),
                mix(colour_of(side), palette::white, frame.shake ? flash : 0));
    canvas.fill(centred({outward * (cup_radius + length * (1 - full)), 0}, {3, bar_height}),
                palette::ink);

    const benday::Pulse& owned = owned_.at(index_of(side));
    const Canvas::Scope placed = canvas.place({.at = {outward * (reach - badge_width / 2), 0}});
    canvas.card(centred({}, {badge_width, 38}),
                {.fill = colour_of(side), .shadow = 4, .corner = 10});
    canvas.icon(side_icon(side), {-16, 0}, 28);
    const Canvas::Scope swollen = canvas.place({.at = {16, 0}, .scale = owned.scale()});
    canvas.text(std::to_string(owned.value), {}, Align::centre, outlined(24));
}

void draw_name_tag(const benday::Frame& frame, const State& state, int seat, const Sight& sight,
                   vec2 nudge) {
    constexpr int radius = 600;
    const ivec2 head = state.aliens.at(seat).at + ivec2{0, alien_height};
    for (const vec2 point : sight.lens.points_of(head, radius, nudge)) {
        draw_chip(frame, seat, point - vec2{0, 30});
    }
}

} // namespace oddjobs::dust_up
