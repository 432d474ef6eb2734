#include "oddjobs/screens/play/briefing_screens.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/screens/cards.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs {
namespace {

/// Buttons are still being hammered as a film starts.
constexpr int unskippable_ticks = benday::to_ticks(1.2f);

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

NoticeCard briefing_card(const benday::Frame& frame, const Play& play) {
    const benday::Notice notice = play.view().briefing(frame.locale);
    const std::string name = play.level_note(frame.locale);
    return {.notice = notice,
            .hint = starting_hint(frame, play.context.devices),
            .footnote = name == notice.title ? "" : name,
            .room_below = seat_cards_height};
}

/// Turns a camera so that what it looked at moves by `shift`, in heights of the picture.
benday::Camera turned_aside(benday::Camera camera, benday::vec2 shift) {
    const benday::vec3 sight = camera.target - camera.eye;
    const benday::vec3 right = glm::normalize(glm::cross(sight, camera.up));
    const benday::vec3 up = glm::normalize(glm::cross(right, sight));
    const float height = 2 * glm::length(sight) * std::tan(glm::radians(camera.field_of_view / 2));
    camera.target += (up * shift.y - right * shift.x) * height;
    return camera;
}

/// A frame whose camera shows its subject clear of the briefing, as far as that is `shown`.
benday::Frame clear_of_briefing(benday::Frame frame, const Play& play, float shown) {
    if (play.settings.round || shown <= 0) {
        return frame;
    }
    play.picture.add_people(frame);
    const benday::vec2 size = frame.canvas.size();
    const benday::vec2 gap = gap_beside_notice(frame.canvas, briefing_card(frame, play));
    const benday::vec2 shift = (gap - size / 2.0f) / size.y * std::min(shown, 1.0f);
    // A contest's sides start far apart, so the camera also steps back to fit them in the gap.
    const FreeCamera back{.distance =
                              play.job.facts().is_contest ? 1 + 0.55f * std::min(shown, 1.0f) : 1};
    frame.lens = [shift, back](const benday::Camera& own) {
        return turned_aside(back.moved(own), shift);
    };
    return frame;
}

void draw_briefing(const benday::Frame& frame, const Play& play, float shown) {
    if (shown <= 0 || play.settings.round) {
        return;
    }
    const benday::View& view = play.view();
    if (view.takes_pointer()) {
        // A board is flat and bright, and would be taken for part of the cards.
        dim(frame, 0.8f * std::min(shown, 1.0f));
    }
    draw_notice_with_overview(frame, briefing_card(frame, play), view, shown);
    play.picture.draw_seats(frame, view, shown);
}

} // namespace

void PrologueScreen::draw(const benday::Frame& frame) {
    const benday::Frame over = draw_level(frame, true);
    if (ticks >= unskippable_ticks) {
        draw_banner(over, frame.locale.text("SKIP_HINT"));
    }
}

void PrologueScreen::hear_press(const benday::Press& press) {
    if (ticks >= unskippable_ticks && press.key != benday::Key::special && !press.is_direction()) {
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
    const float shown = slide_in(frame, seconds());
    draw_briefing(draw_level(clear_of_briefing(frame, play(), shown), false), play(), shown);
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
    } else if (press.key == benday::Key::use && has_say) {
        play().begin();
    }
}

void BriefingScreen::tick() {
    const PlaySettings& settings = play().settings;
    play().advance_view();
    if (settings.straight_in && ticks >= pacing::briefing_ticks) {
        play().begin();
    }
}

LevelScreen::Joining BriefingScreen::joining() const {
    return Joining::all;
}

void CountdownScreen::draw(const benday::Frame& frame) {
    const float shown = 1 - benday::ease_in_out(seconds() * 4);
    const benday::Frame over = draw_level(clear_of_briefing(frame, play(), shown), true);
    const float counts = seconds() / (pacing::count_ticks * benday::seconds_per_tick);
    const auto counted = static_cast<int>(counts);
    draw_shout(over, std::to_string(pacing::counts - counted),
               counts - static_cast<float>(counted));
    draw_briefing(over, play(), shown);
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
