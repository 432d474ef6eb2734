#include "oddjobs/screens/play/briefing_screens.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/screens/cards.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

/// How to start, for the first person, or else how to join.
std::vector<benday::LabelPart> starting_hint(const benday::Frame& frame,
                                             const benday::Devices& devices) {
    const benday::Locale& locale = frame.locale;
    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (names && names->is_mouse) {
            return {{.text = locale.text("SEAT_CLICK_HINT")}};
        }
        if (names) {
            return {{.key = (*names)[benday::Button::use], .text = locale.text("SEAT_START_HINT")},
                    {.key = names->pause, .text = locale.text("SEAT_PAUSE_HINT")}};
        }
    }
    return {{.key = devices.names(benday::left_keys)[benday::Button::use],
             .text = locale.text("SEAT_JOIN_HINT")}};
}

/// `time_left` is the share of its time that a round's card still has.
void draw_briefing(const benday::Frame& frame, const Play& play, float shown, float time_left) {
    if (shown <= 0) {
        return;
    }
    const benday::View& view = play.view();
    if (view.takes_pointer()) {
        // A board is flat and bright, and would be taken for part of the cards.
        dim(frame, 0.8f * std::min(shown, 1.0f));
    }
    if (const std::optional<ScoredRound>& round = play.settings.round) {
        draw_notice(frame,
                    {.notice = round->card(frame.locale),
                     .fuse = time_left,
                     .room_below = seat_cards_height},
                    shown);
    } else {
        draw_notice_with_overview(frame,
                                  {.notice = view.briefing(frame.locale),
                                   .hint = starting_hint(frame, play.context.devices),
                                   .footnote = play.level_note(frame.locale),
                                   .room_below = seat_cards_height},
                                  view, shown);
    }
    play.picture.draw_seats(frame, view, shown);
}

} // namespace

void PrologueScreen::draw(const benday::Frame& frame) {
    draw_banner(draw_level(frame, true), frame.locale.text("SKIP_HINT"));
}

void PrologueScreen::hear_press(const benday::Press& press) {
    if (!press.is_direction()) {
        play().view().skip_prologue();
    }
}

void PrologueScreen::tick() {
    play().advance_view();
    if (!play().view().is_in_prologue()) {
        play().show<BriefingScreen>();
    }
}

LevelScreen::Joining PrologueScreen::joining() const {
    return Joining::nobody;
}

void BriefingScreen::draw(const benday::Frame& frame) {
    const float time_left = 1 - seconds() / (pacing::briefing_ticks * benday::seconds_per_tick);
    draw_briefing(draw_level(frame, false), play(), slide_in(frame, seconds()), time_left);
}

bool BriefingScreen::may_be_interrupted() const {
    return ticks >= pacing::sliding_ticks;
}

/// A mouse that points may start the level with no seat of its own.
void BriefingScreen::hear_press(const benday::Press& press) {
    const bool has_say = play().context.seating.seat_of(press.device) ||
                         (press.device == benday::mouse && play().view().takes_pointer());
    if (press.key == benday::Key::pause) {
        pause(press.device);
    } else if (press.key == benday::Key::use && has_say && !play().settings.round) {
        play().begin();
    }
}

void BriefingScreen::tick() {
    const PlaySettings& settings = play().settings;
    play().advance_view();
    if ((settings.straight_in || settings.round) && ticks >= pacing::briefing_ticks) {
        play().begin();
    }
}

LevelScreen::Joining BriefingScreen::joining() const {
    return Joining::all;
}

void CountdownScreen::draw(const benday::Frame& frame) {
    const benday::Frame over = draw_level(frame, true);
    const float counts = seconds() / (pacing::count_ticks * benday::seconds_per_tick);
    const auto counted = static_cast<int>(counts);
    draw_shout(over, std::to_string(pacing::counts - counted),
               counts - static_cast<float>(counted));
    draw_briefing(over, play(), 1 - benday::ease_in_out(seconds() * 4), 0);
}

void CountdownScreen::hear_press(const benday::Press& press) {
    if (press.key == benday::Key::pause) {
        pause(press.device);
    }
}

void CountdownScreen::act(const benday::Signals& signals) {
    pause_if_deserted(signals);
}

/// Taps are dropped, but a button that is still down at "go" is meant for the game.
void CountdownScreen::tick() {
    if ((ticks - 1) % pacing::count_ticks == 0) {
        play().cue("count");
    }
    play().context.seating.take_inputs();
    play().advance_view();
    if (ticks >= pacing::counts * pacing::count_ticks) {
        play().cue("go");
        close();
    }
}

} // namespace oddjobs
