#include "benday/core/easing.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/shell/sitting.hpp"

namespace oddjobs {
namespace {

using benday::Button;
using benday::Frame;
using benday::Locale;
using benday::seconds_per_tick;

std::string level_note(const Locale& locale, const benday::Options& options) {
    return locale.text("CARD_LEVEL",
                       {{"DIFFICULTY", options.difficulty}, {"CODE", share_code(options)}});
}

} // namespace

void Sitting::draw(Frame frame) {
    const float seconds = seconds_on_screen();
    if (screen_ == Screen::loading || screen_ == Screen::closed) {
        draw_loading(frame, seconds);
        return;
    }
    frame.shake = shake_;
    frame.blend = screen_ == Screen::paused ? 1 : clock_.blend();
    if (screen_ == Screen::watching) {
        demonstration_->view->draw(frame);
        draw_banner(frame, frame.locale.text("WATCHING"));
        return;
    }
    for (int seat = 0; seat < seating_.seats(); ++seat) {
        if (const std::optional<benday::DeviceId> device = seating_.device_in(seat)) {
            frame.people.at(seat) = devices_.names(*device);
        }
    }

    constexpr float count_seconds = pacing::count_ticks * seconds_per_tick;
    constexpr float cheer_seconds = pacing::cheer_ticks * seconds_per_tick;
    const bool is_cheering = screen_ == Screen::summary && seconds < cheer_seconds;
    frame.hud =
        frame.hud && (screen_ == Screen::countdown || screen_ == Screen::playing || is_cheering);
    level_->view->draw(frame);

    if (screen_ == Screen::briefing) {
        draw_briefing(frame, slide_in(seconds));
    } else if (screen_ == Screen::countdown) {
        const int counted = static_cast<int>(seconds / count_seconds);
        draw_shout(frame, std::to_string(pacing::counts - counted),
                   seconds / count_seconds - static_cast<float>(counted));
        draw_briefing(frame, 1 - benday::ease_in_out(seconds * 4));
    } else if (screen_ == Screen::playing) {
        const float since_go = static_cast<float>(game().tick()) * seconds_per_tick;
        draw_shout(frame, frame.locale.text("COUNTDOWN_GO"), since_go / count_seconds);
    } else if (screen_ == Screen::paused) {
        draw_page(frame, menu_page(frame.locale), slide_in(2 * seconds));
        draw_seats(frame, slide_in(2 * seconds));
    } else if (is_cheering) {
        draw_shout(frame, level_->view->summary(frame.locale).title, seconds / cheer_seconds);
    } else {
        draw_summary(frame, menu_page(frame.locale), seconds - cheer_seconds);
    }
}

void Sitting::draw_briefing(const Frame& frame, float shown) const {
    if (shown <= 0) {
        return;
    }
    const Locale& locale = frame.locale;
    Page page{.notice = level_->view->briefing(locale),
              .footnote = level_note(locale, game().options()),
              .room_below = seat_cards_height};

    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (names && page.hint.empty()) {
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
    joining.push_back({.key = benday::Devices::gamepad_names()[Button::use],
                       .text = frame.locale.text("SEAT_GAMEPAD")});
    draw_seat_cards(frame, *level_->view, seating_.seats(), joining, shown);
}

Page Sitting::menu_page(const Locale& locale) const {
    Page page{.footnote = level_note(locale, game().options())};
    if (screen_ == Screen::summary) {
        page.notice = level_->view->summary(locale);
    } else {
        page.notice.title = locale.text("PAUSED");
        page.room_below = seat_cards_height;
        if (const std::optional<int> seat = seating_.held_seat()) {
            page.notice.subtitle =
                locale.text("PAUSED_UNPLUGGED", {{"NAME", seat_name(locale, *seat)}});
        }
    }
    for (const Choice choice : choices()) {
        page.menu.texts.push_back(text_of(choice, locale));
    }
    page.menu.chosen = chosen_;
    return page;
}

std::string Sitting::text_of(Choice choice, const Locale& locale) const {
    switch (choice) {
    case Choice::resume:
        return locale.text("MENU_RESUME");
    case Choice::restart:
        return locale.text("MENU_RESTART");
    case Choice::leave:
        return locale.text("MENU_LEAVE", {{"NAME", seat_name(locale, seat_to_leave())}});
    case Choice::shake:
        return locale.text(shake_ ? "MENU_SHAKE_ON" : "MENU_SHAKE_OFF");
    case Choice::next:
        return locale.text("MENU_NEXT");
    case Choice::retry:
        return locale.text("MENU_RETRY");
    case Choice::another:
        return locale.text("MENU_ANOTHER");
    case Choice::watch:
        return locale.text("MENU_WATCH");
    case Choice::quit:
        return locale.text("MENU_QUIT");
    }
    return {};
}

float Sitting::seconds_on_screen() const {
    return (static_cast<float>(ticks_on_screen_) + clock_.blend()) * seconds_per_tick;
}

} // namespace oddjobs
