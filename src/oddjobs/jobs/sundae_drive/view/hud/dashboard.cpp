#include "oddjobs/jobs/sundae_drive/view/hud/dashboard.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/banners.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/ticket.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::Canvas;
using benday::LabelPart;
using benday::Rect;

/// Tags that hang one under another.
class Column {
public:
    Column(Canvas& canvas, vec2 corner, std::vector<Rect>& taken)
        : canvas_(canvas), corner_(corner), taken_(taken) {}

    /// With a gauge along its foot, if it has a `share`.
    void add(const std::vector<LabelPart>& parts, Colour fill, float scale = 1,
             std::optional<float> share = {}) {
        const vec2 size{std::round(row_width(canvas_, parts)) + 18, share ? 42 : 33};
        taken_.push_back({corner_ - vec2{size.x, 0}, size});
        const Canvas::Scope placed = canvas_.place({.at = corner_, .scale = 1 + (scale - 1) / 2});
        canvas_.card({{-size.x, 0}, size}, {.fill = fill, .shadow = 3});
        draw_row(canvas_, parts, {9 - size.x, 16.5f});
        if (share) {
            draw_gauge(canvas_, {9 - size.x, 34}, {size.x - 18, 4}, *share, palette::mint);
        }
        corner_.y += size.y + 6;
    }

private:
    Canvas& canvas_;
    vec2 corner_;
    std::vector<Rect>& taken_;
};

float readiness(int ticks_left, int rest_ticks) {
    return 1 - static_cast<float>(ticks_left) / static_cast<float>(rest_ticks);
}

/// Only for a person at the wheel, who can use them.
void add_gadgets(Column& column, const benday::Frame& frame, const State& state,
                 const benday::ButtonNames& names) {
    const Tuning::Gadgets& gadgets = state.tuning.gadgets;
    if (state.progress.has(Gadget::megaphone)) {
        column.add({{.key = frame.locale.text("SUNDAE_HOLD", {{"KEY", names[Button::attack]}}),
                     .icon = "megaphone"}},
                   may_shout(state) ? palette::white : palette::pavement, 1,
                   readiness(state.truck.megaphone_ticks, gadgets.megaphone_rest_ticks));
    }
    if (state.progress.has(Gadget::turbo) && !has_stopped(state)) {
        column.add({{.key = names[Button::special], .icon = "turbo"}},
                   may_boost(state) ? palette::white : palette::pavement, 1,
                   readiness(state.truck.turbo_ticks, gadgets.turbo_rest_ticks));
    }
}

} // namespace

void Dashboard::advance(const State& state) {
    jingle_.follow(state.truck.plays_jingle ? 1 : 0);
    streak_.follow(state.streak);
    grade_.follow(state.truck.stop.grade);
    tower_.follow(tower_scoops(state));
}

void Dashboard::draw(const benday::Frame& frame, const State& state, vec2 corner,
                     std::vector<Rect>& taken) const {
    const benday::Locale& locale = frame.locale;
    Column column(frame.canvas, corner, taken);
    const int driver = seat_at(state, Post::wheel);
    const std::optional<benday::ButtonNames> names =
        driver == nobody || state.hands[driver].is_at_counter ? std::nullopt
                                                              : frame.people.at(driver);
    const bool plays = state.truck.plays_jingle;
    column.add({{.key = names ? (*names)[Button::attack] : "",
                 .icon = plays ? "jingle" : "jingle_off",
                 .text = locale.text(plays ? "SUNDAE_JINGLE_ON" : "SUNDAE_JINGLE_OFF"),
                 .icon_tilt = plays ? 12 * std::sin(8 * frame.scene.seconds) : 0}},
               plays ? benday::rgb(0xffc2dc) : palette::pavement, jingle_.scale());
    if (state.streak > 0) {
        column.add({{.icon = "streak",
                     .text = locale.text("SUNDAE_STREAK", {{"COUNT", state.streak},
                                                           {"PERCENT", tip_percent(state)}})}},
                   palette::yellow, streak_.scale());
    }
    if (const int grade = state.truck.stop.grade; grade > 0) {
        column.add({{.icon = "pitch",
                     .text = locale.text("SUNDAE_STOP_BONUS",
                                         {{"PERCENT", grade * state.tuning.market.stop_percent}})}},
                   palette::mint, grade_.scale());
    }
    if (tower_.value > 0) {
        const int melt_ticks = state.tuning.tower.melt_ticks;
        column.add({{.icon = "tower",
                     .text = locale.text("SUNDAE_TOWER_LEFT", {{"COUNT", tower_.value}}),
                     .icon_tilt = 35 * state.truck.tower_sway}},
                   std::abs(state.truck.tower_sway) > 0.7f ? palette::orange : palette::white,
                   tower_.scale(), readiness(state.truck.tower_ticks % melt_ticks, melt_ticks));
    }
    if (state.buzz.occasion != Occasion::none) {
        column.add({occasion_label(locale, state),
                    {.text = benday::minutes_and_seconds(state.buzz.ticks_left /
                                                         benday::ticks_per_second)}},
                   palette::yellow);
    }
    if (names) {
        add_gadgets(column, frame, state, *names);
    }
}

} // namespace oddjobs::sundae_drive
