#include "benday/core/easing.hpp"
#include "oddjobs/shell/sitting.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Button;
using benday::Frame;
using benday::Locale;
using benday::seconds_per_tick;

constexpr float narrowest_hud = 960;
constexpr float count_seconds = pacing::count_ticks * seconds_per_tick;
constexpr float cheer_seconds = pacing::cheer_ticks * seconds_per_tick;

void dim(const Frame& frame, float opacity) {
    frame.canvas.fill({.size = frame.canvas.size()}, with_opacity(benday::ink_colour, opacity));
}

} // namespace

void Sitting::draw(Frame frame, float magnification) {
    if (screen_ == Screen::loading || screen_ == Screen::closed) {
        constexpr float brief_wait = 0.5f;
        if (is_calm() && screen_ == Screen::loading && seconds_on_screen() < brief_wait) {
            frame.hud = false;
            level_->view->draw(frame);
        } else if (settings_.loads_in_white) {
            draw_white_loading(frame);
        } else {
            draw_loading(frame, seconds_on_screen());
        }
        return;
    }
    frame.blend = is_halted() ? 1 : clock_.blend();
    // A HUD is laid out for 4:3, so it grows only as far as the picture is wider than that.
    frame.canvas.magnify(std::clamp(frame.canvas.size().x / narrowest_hud, 1.0f, magnification));
    if (screen_ == Screen::watching) {
        demonstration_->view->draw(frame);
        draw_banner(frame, frame.locale.text("WATCHING"));
        return;
    }
    if (screen_ == Screen::photo && photographer_) {
        Photographer& photographer = *photographer_;
        frame.hud = false;
        draw_level(frame, photographer.camera());
        frame.canvas.magnify(1);
        photographer.draw_hints(frame);
        frame.scene.look.see_through = false;
        return;
    }
    for (int seat = 0; seat < seating_.seats(); ++seat) {
        if (const std::optional<benday::DeviceId> device = seating_.device_in(seat)) {
            frame.people.at(seat) = devices_.names(*device);
        }
    }
    const bool is_cheering = screen_ == Screen::summary && seconds_on_screen() < cheer_seconds;
    const bool has_card =
        screen_ == Screen::briefing || screen_ == Screen::paused || screen_ == Screen::summary;
    frame.hud = frame.hud && (!has_card || is_cheering);
    frame.teaches = settings_.teaches;
    draw_level(frame, inspector_.camera());
    if (has_pause_button()) {
        draw_pause_button(frame);
    }
    frame.canvas.magnify(1);
    inspector_.finish(frame);
    draw_cards(frame);
}

void Sitting::draw_level(Frame frame, const FreeCamera& camera) {
    inspector_.prepare(frame);
    camera.show(frame, is_flat_, [this](const Frame& moved) { level_->view->draw(moved); });
    is_flat_ = frame.scene.viewports.empty();
}

void Sitting::draw_pause_button(const Frame& frame) {
    // Where the mouse steers, a map has the corner.
    const float top = level_->view->takes_pointer() ? 22 : 240;
    const benday::Rect button{{frame.canvas.size().x - 68, top}, {44, 44}};
    frame.canvas.card(button, {.shadow = 3});
    frame.canvas.icon("pause", button.centre(), 26);
    pause_button_ = frame.canvas.pixels_of(button);
}

void Sitting::draw_cards(const Frame& frame) {
    const float seconds = seconds_on_screen();
    if (screen_ == Screen::prologue) {
        draw_banner(frame, frame.locale.text("SKIP_HINT"));
    } else if (screen_ == Screen::briefing) {
        draw_briefing(frame, slide_in(frame, seconds));
    } else if (screen_ == Screen::countdown) {
        const int counted = static_cast<int>(seconds / count_seconds);
        draw_shout(frame, std::to_string(pacing::counts - counted),
                   seconds / count_seconds - static_cast<float>(counted));
        draw_briefing(frame, 1 - benday::ease_in_out(seconds * 4));
    } else if (screen_ == Screen::playing) {
        const float since_go = static_cast<float>(game().tick()) * seconds_per_tick;
        if (!is_calm()) {
            draw_shout(frame, frame.locale.text("COUNTDOWN_GO"), since_go / count_seconds);
        }
        if (settings_.round) {
            draw_tally(frame, *level_->view, settings_.round->tally(game().result()));
        }
        if (const std::optional<int> ticks = ticks_to_whistle()) {
            draw_stopwatch(frame, *ticks);
        }
    } else if (screen_ == Screen::paused) {
        dim(frame, 0.45f * std::min(8 * seconds, 1.0f));
        draw_page(frame, menu_page(frame.locale), slide_in(frame, 2 * seconds));
        draw_seats(frame, slide_in(frame, 2 * seconds));
    } else if (screen_ == Screen::inspecting) {
        inspector_.draw_panel(frame, menu_,
                              {.overlays = level_->view->overlays(),
                               .events = job_.facts().events,
                               .fire = [this](std::string_view event) { fire(event); },
                               .close =
                                   [this] {
                                       show(Screen::paused);
                                   }});
    } else if (ticks_to_whistle() == 0) {
        draw_shout(frame, frame.locale.text("PARTY_TIME_UP"), seconds / cheer_seconds);
    } else if (seconds < cheer_seconds) {
        draw_shout(frame, level_->view->summary(frame.locale).title, seconds / cheer_seconds);
    } else {
        draw_summary(frame, *level_->view, menu_page(frame.locale), seconds - cheer_seconds);
    }
}

void Sitting::draw_briefing(const Frame& frame, float shown) const {
    if (shown <= 0) {
        return;
    }
    if (level_->view->takes_pointer()) {
        // A board is flat and bright, and would be taken for part of the cards.
        dim(frame, 0.8f * std::min(shown, 1.0f));
    }
    const Locale& locale = frame.locale;
    if (settings_.round) {
        const float gone = seconds_on_screen() / (pacing::briefing_ticks * seconds_per_tick);
        draw_page(frame,
                  {.notice = settings_.round->card(locale),
                   .fuse = screen_ == Screen::briefing ? 1 - gone : 0,
                   .room_below = seat_cards_height},
                  shown);
        draw_seats(frame, shown);
        return;
    }
    Page page{.notice = level_->view->briefing(locale),
              .footnote = level_note(locale),
              .room_below = seat_cards_height};

    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (names && page.hint.empty() && names->is_mouse) {
            page.hint.push_back({.text = locale.text("SEAT_CLICK_HINT")});
        } else if (names && page.hint.empty()) {
            page.hint.push_back(
                {.key = (*names)[Button::use], .text = locale.text("SEAT_START_HINT")});
            page.hint.push_back({.key = names->pause, .text = locale.text("SEAT_PAUSE_HINT")});
        }
    }
    if (page.hint.empty()) {
        page.hint.push_back({.key = devices_.names(benday::left_keys)[Button::use],
                             .text = locale.text("SEAT_JOIN_HINT")});
    }
    draw_page_with_overview(frame, page, *level_->view, shown);
    draw_seats(frame, shown);
}

void Sitting::draw_seats(const Frame& frame, float shown) const {
    std::vector<benday::LabelPart> joining;
    for (const benday::DeviceId keys : {benday::left_keys, benday::right_keys}) {
        if (!seating_.seat_of(keys)) {
            const benday::ButtonNames names = devices_.names(keys);
            joining.push_back({.key = names[Button::use],
                               .text = frame.locale.text("SEAT_KEYS", {{"KEYS", names.stick}})});
        }
    }
    joining.push_back({.key = devices_.names(benday::first_gamepad)[Button::use],
                       .text = frame.locale.text("SEAT_GAMEPAD")});
    draw_seat_cards(frame, *level_->view, seating_.seats(), joining, shown);
}

float Sitting::seconds_on_screen() const {
    return (static_cast<float>(ticks_on_screen_) + clock_.blend()) * seconds_per_tick;
}

} // namespace oddjobs
