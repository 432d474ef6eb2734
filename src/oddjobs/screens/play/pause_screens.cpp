#include "oddjobs/screens/play/pause_screens.hpp"

#include "benday/core/files.hpp"
#include "oddjobs/profile/folders.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/cards.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {

PauseScreen::PauseScreen(Play& play, LevelScreen& below, std::optional<int> seat)
    : LevelMenuScreen(play), below_(below), seat_(seat), pausing_seat_(seat.value_or(0)) {
    play.report_progress();
    play.session().send(pausing_seat_, benday::SessionCommand::pause);
    // Reading the seats would settle who sits where, which stays open until play has begun.
    if (play.game().tick() > 0) {
        play.session().advance();
    }
    play.context.seating.forget_presses();
}

void PauseScreen::draw(const benday::Frame& frame) {
    const benday::Frame over = draw_level(frame, false);
    const benday::Locale& locale = frame.locale;
    const std::optional<int> held = play().context.seating.held_seat();
    NoticeCard card =
        card_of(locale, entries(locale), held ? std::function<void()>() : [this] { resume(); });
    card.notice.title = locale.text("PAUSED");
    if (held) {
        card.notice.subtitle = locale.text("PAUSED_UNPLUGGED", {{"NAME", seat_name(over, *held)}});
    }
    card.room_below = seat_cards_height;
    const float shown = slide_in(over, 2 * seconds());
    dim(over, 0.45f * std::min(8 * seconds(), 1.0f));
    draw_notice(over, card, shown);
    play().picture.draw_seats(over, play().view(), shown);
}

bool PauseScreen::may_be_interrupted() const {
    return ticks >= pacing::sliding_ticks;
}

void PauseScreen::resume() {
    if (!play().context.seating.held_seat()) {
        play().session().send(pausing_seat_, benday::SessionCommand::resume);
        below_.restart();
        close();
    }
}

void PauseScreen::hear_press(const benday::Press& press) {
    if (press.key == benday::Key::special) {
        screens().push<PhotoScreen>(play(), *this, press.device);
    } else {
        LevelMenuScreen::hear_press(press);
    }
}

bool PauseScreen::halts_level() const {
    return true;
}

std::vector<CardEntry> PauseScreen::entries(const benday::Locale& locale) {
    const Context& context = play().context;
    const std::optional<int> held = context.seating.held_seat();
    std::vector<CardEntry> listed{held ? leaving_entry(locale, *held)
                                       : entry(locale, "MENU_RESUME", [this] { resume(); })};
    if (!play().settings.single_level) {
        listed.push_back(
            entry(locale, "MENU_RESTART", [this] { play().load(play().game().restart()); }));
    }
    for (const PauseChoice& choice : play().settings.pause_choices) {
        listed.push_back(entry(locale, choice.key, [this, &choice] { choose(choice); }));
    }
    if (!held && seat_) {
        listed.push_back(leaving_entry(locale, *seat_));
    }
    listed.push_back(entry(locale, "MENU_PHOTO", [this] {
        screens().push<PhotoScreen>(play(), *this, own_menu.last_device());
    }));
    const benday::DeviceId own =
        context.seating.device_in(seat_.value_or(0)).value_or(benday::mouse);
    const benday::DeviceId device = own == benday::mouse ? benday::left_keys : own;
    listed.back().text = locale.text(
        "MENU_PHOTO", {{"KEY", context.devices.names(device)[benday::Button::special]}});
    if (context.profile.preferences->tools) {
        listed.push_back(
            entry(locale, "MENU_DEBUG", [this] { screens().push<DebugScreen>(play(), *this); }));
    }
    listed.push_back(entry(locale, "MENU_QUIT", [this] { play().finish(); }));
    return listed;
}

CardEntry PauseScreen::leaving_entry(const benday::Locale& locale, int seat) {
    const auto leave = [this, seat] {
        play().context.seating.leave(seat);
        seat_.reset();
    };
    return {locale.text("MENU_LEAVE", {{"NAME", play().context.roster.names(locale).at(seat)}}),
            {.id = "MENU_LEAVE", .press = leave}};
}

void PauseScreen::choose(const PauseChoice& choice) {
    if (!choice.ends_play) {
        choice.choose();
        return;
    }
    std::function<void()>& on_return = play().settings.on_return;
    on_return = [first = on_return, then = choice.choose] {
        if (first) {
            first();
        }
        then();
    };
    play().finish();
}

PhotoScreen::PhotoScreen(Play& play, PauseScreen& below, benday::DeviceId device)
    : LevelScreen(play), below_(below),
      photographer_(play.context.devices, device, [this] { return save_photo(); }) {
    play.context.seating.forget_presses();
}

void PhotoScreen::update(const benday::Signals& signals, double seconds) {
    if (!photographer_.update(signals, static_cast<float>(seconds), play().context.sounds)) {
        below_.restart();
        close();
    }
    listen();
}

void PhotoScreen::draw(const benday::Frame& frame) {
    benday::Frame bare = level_frame(frame);
    bare.hud = false;
    play().picture.draw(bare, play().view(), photographer_.camera());

    photographer_.draw_hints(bare);
    bare.scene.look.see_through = false;
}

bool PhotoScreen::hides_news() const {
    return true;
}

bool PhotoScreen::halts_level() const {
    return true;
}

/// Returns the file's name within the profile.
std::string PhotoScreen::save_photo() const {
    return within_profile(oddjobs::save_photo(play().context, play().job.facts().name));
}

DebugScreen::DebugScreen(Play& play, PauseScreen& below) : LevelMenuScreen(play), below_(below) {}

void DebugScreen::draw(const benday::Frame& frame) {
    benday::Session& session = play().session();
    const auto fire = [this, &session](std::string_view event) {
        session.send(0, benday::Command{"fire", std::string(event)});
        go_back();
        below_.resume();
    };
    play().picture.inspector.draw_panel(draw_level(frame, true), own_menu,
                                        {.overlays = play().view().overlays(),
                                         .events = session.permits_fire()
                                                       ? play().job.facts().events
                                                       : std::vector<std::string_view>{},
                                         .fire = fire,
                                         .close = [this] {
                                             go_back();
                                         }});
}

bool DebugScreen::halts_level() const {
    return true;
}

void DebugScreen::go_back() {
    below_.restart();
    close();
}

} // namespace oddjobs
