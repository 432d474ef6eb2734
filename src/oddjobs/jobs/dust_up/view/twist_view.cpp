#include "oddjobs/jobs/dust_up/view/twist_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using Phase = Conditions::Phase;

constexpr float imperceptible = 0.02f;

/// A patch of light, on the canvas.
struct Torch {
    vec2 at{};
    float radius = 0;
};

/// Those of the seats, and the glow of the prize.
std::vector<Torch> torches_in(const benday::RingLens& lens, const State& state,
                              benday::SeatSet seats) {
    std::vector<Torch> torches;
    const auto light = [&](ivec2 feet, int reach) {
        for (const vec2 point : lens.points_of(feet + ivec2{0, alien_height * 3 / 4}, reach)) {
            torches.push_back({point, static_cast<float>(reach) * lens.scale});
        }
    };
    for (int seat = 0; seat < state.seats(); ++seat) {
        if (seats[seat]) {
            light(state.aliens[seat].at, torch_reach);
        }
    }
    if (state.prize.is_contested()) {
        light(state.prize.at, prize_radius);
    }
    return torches;
}

} // namespace

TwistView::TwistView(const State& state) : state_(state) {}

void TwistView::advance() {
    const bool is_on = state_.conditions.phase == Phase::spell && !state_.winner;
    benday::ease_for_a_tick(strength_, is_on ? 1 : 0, 0.12f);
}

float TwistView::lean() const {
    const Conditions& conditions = state_.conditions;
    return conditions.twist == Twist::spin
               ? 2.2f * strength_ * static_cast<float>(conditions.direction)
               : 0;
}

void TwistView::draw_behind(const Sight& sight, Moment moment) const {
    if (state_.conditions.twist == Twist::airlock) {
        draw_airlocks(sight, moment);
    } else if (state_.conditions.twist == Twist::inspector) {
        draw_inspector(sight, moment);
    }
}

void TwistView::draw_over(const Sight& sight, Moment moment, benday::SeatSet seats) const {
    if (state_.conditions.twist == Twist::lights_out) {
        draw_dark(sight, moment, seats);
    } else if (strength_ > imperceptible) {
        draw_wind(sight, moment);
    }
}

/// The one that is about to open rattles.
void TwistView::draw_airlocks(const Sight& sight, Moment moment) const {
    const Conditions& conditions = state_.conditions;
    for (const ivec2 door : state_.house.starts) {
        const Phase phase = door == conditions.at ? conditions.phase : Phase::calm;
        const float rattle = phase == Phase::warning ? 5 * std::sin(45 * moment.seconds()) : 0;
        sight.at(door, cell_width, [&] {
            sight.brush.draw("gadgets", phase == Phase::spell ? "airlock-open" : "airlock-shut",
                             palette::ink, {.at = {rattle, 0}});
        });
    }
}

void TwistView::draw_inspector(const Sight& sight, Moment moment) const {
    const Conditions& conditions = state_.conditions;
    const Brush& brush = sight.brush;
    const float present = conditions.phase == Phase::warning ? 0.45f : strength_;
    if (present < imperceptible) {
        return;
    }
    const float half_width = static_cast<float>(inspector_reach) / 10;
    sight.at(conditions.at, inspector_reach, [&] {
        brush.canvas.fill({{-half_width, -575}, {2 * half_width, 605}},
                          with_opacity(palette::yellow, 0.3f * present));
        for (const float edge : {-half_width, half_width}) {
            brush.canvas.fill({{edge - 4, -575}, {8, 605}}, with_opacity(palette::yellow, present));
        }
        brush.draw("gadgets", "inspector", palette::ink,
                   {.at = {0, -12 + 5 * std::sin(3 * moment.seconds())},
                    .scale = 1.2f,
                    .opacity = present,
                    .squeeze = static_cast<float>(conditions.direction)});
    });
}

/// Streaks that run the way the air does.
void TwistView::draw_wind(const Sight& sight, Moment moment) const {
    const House& house = state_.house;
    for (int streak = 0; streak < 3 * std::ssize(house.overhead); ++streak) {
        const ivec2 at{house.middle_of(streak / 3) + streak % 3 * 600, 300 + streak * 1370 % 5100};
        const int drift = state_.drift_at(at);
        if (drift == 0) {
            continue;
        }
        const auto way = static_cast<float>(way_of(drift));
        const float life =
            std::fmod(2 * moment.seconds() + 0.41f * static_cast<float>(streak), 1.0f);
        sight.at(at, 2 * cell_width, [&] {
            sight.brush.draw("bits", "streak", palette::white,
                             {.at = {way * 300 * (life - 1), 0},
                              .opacity = strength_ * benday::hop(life),
                              .squeeze = way});
        });
    }
}

/// The dark is drawn in narrow columns, each with a gap where a torch falls.
void TwistView::draw_dark(const Sight& sight, Moment moment, benday::SeatSet seats) const {
    constexpr float column = 4;
    const Rect& area = sight.lens.area;
    Canvas& canvas = sight.brush.canvas;
    if (state_.conditions.phase == Phase::warning) {
        const float dip = moment.may_flash ? 0.2f + 0.2f * std::sin(9 * moment.seconds()) : 0.25f;
        canvas.fill(area, with_opacity(palette::ink, dip));
    }
    if (strength_ < imperceptible) {
        return;
    }
    const std::vector<Torch> torches = torches_in(sight.lens, state_, seats);
    const Colour dark = with_opacity(benday::rgb(0x0e0a1c), 0.95f * strength_);
    const float bottom = area.corner.y + area.size.y;
    for (int index = 0; static_cast<float>(index) * column < area.size.x; ++index) {
        const float x = area.corner.x + static_cast<float>(index) * column;
        vec2 lit{bottom, area.corner.y};
        for (const auto& [torch, radius] : torches) {
            if (const float aside = std::abs(x - torch.x); aside < radius) {
                const float half = 0.8f * std::sqrt(radius * radius - aside * aside);
                lit = {std::min(lit.x, torch.y - half), std::max(lit.y, torch.y + half)};
            }
        }
        canvas.fill({{x, area.corner.y}, {column, std::max(lit.x - area.corner.y, 0.0f)}}, dark);
        if (lit.y > lit.x && lit.y < bottom) {
            canvas.fill({{x, lit.y}, {column, bottom - lit.y}}, dark);
        }
    }
}

} // namespace oddjobs::dust_up
