#include "oddjobs/jobs/dust_up/view/world_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/dust_up/view/markers.hpp"
#include "oddjobs/jobs/dust_up/view/overlays.hpp"
#include "oddjobs/jobs/dust_up/view/pieces_view.hpp"

#include <cmath>

namespace oddjobs::dust_up {

WorldView::WorldView(const State& state, std::span<const Figure> figures)
    : state_(state), space_(state), rooms_(state), fittings_(state), things_(state), twist_(state),
      troupe_(state, figures), crumbs_(state) {}

void WorldView::advance(std::span<const Event> events, int ticks) {
    space_.advance();
    rooms_.advance();
    fittings_.advance(events, ticks);
    things_.advance(events, ticks);
    twist_.advance();
    troupe_.advance(events, ticks);
    crumbs_.advance(events);
    for (const Event& event : events) {
        if (cue_for(event.what).shakes) {
            knock_place_ = event.at;
            knocked_at_ = ticks;
        }
    }
}

void WorldView::draw(const benday::Frame& frame, const Sight& sight, Moment moment,
                     benday::SeatSet seats) const {
    Canvas& canvas = frame.canvas;
    const vec2 middle = sight.lens.area.centre();
    const bool has_words = frame.hud && frame.labels;

    space_.draw(sight, moment);
    {
        const Canvas::Scope moved =
            canvas.place(moment.may_flash ? benday::Slant{.at = middle + shake_of(sight, moment),
                                                          .tilt = twist_.lean()}
                                          : benday::Slant{.at = middle});
        const Canvas::Scope centred = canvas.place({.at = -middle});
        rooms_.draw(sight, moment);
        fittings_.draw(sight, moment);
        if (frame.hud) {
            draw_knockout_count(sight, frame.locale);
        }
        twist_.draw_behind(sight, moment);
        things_.draw(sight, moment, seats);
        draw_floor_pieces(sight, state_, moment);
        troupe_.draw(sight, moment, seats);
        things_.draw_signs(sight, moment, seats);
        draw_moving_pieces(sight, state_, moment);
        crumbs_.draw(sight, moment.blend);
        if (has_words) {
            draw_goody_captions(sight, state_, frame.locale);
        }
        draw_overlays(frame, sight.lens, state_);
    }
    twist_.draw_over(sight, moment, seats);
    if (has_words) {
        crumbs_.draw_words(sight, frame.locale, moment.blend);
    }
}

/// It is huge, but behind the things and the aliens.
void WorldView::draw_knockout_count(const Sight& sight, const benday::Locale& locale) const {
    if (state_.whole_house_ticks == 0 || state_.winner) {
        return;
    }
    Canvas& canvas = sight.brush.canvas;
    const Rect& area = sight.lens.area;
    const int left = state_.tuning.knockout_ticks - state_.whole_house_ticks;
    const float landed = 1 - share_of(left % benday::ticks_per_second, benday::ticks_per_second);
    const Canvas::Scope placed =
        canvas.place({.at = {area.centre().x, sight.lens.level_of(4100)},
                      .tilt = -4,
                      .scale = benday::overshoot(4 * landed) * std::min(area.size.x / 900, 1.0f)});
    draw_burst(canvas,
               locale.text("DUST_KNOCKOUT_COUNT", {{"COUNT", left / benday::ticks_per_second + 1}}),
               colour_of(state_.things.front().owner), 56);
}

vec2 WorldView::shake_of(const Sight& sight, Moment moment) const {
    constexpr float shake_ticks = 14;
    const float since = moment.since(knocked_at_);
    if (since > shake_ticks || sight.lens.points_of(knock_place_, 0).empty()) {
        return {};
    }
    return vec2{std::sin(2.1f * since), std::cos(1.7f * since)} * 5.0f * (1 - since / shake_ticks);
}

} // namespace oddjobs::dust_up
