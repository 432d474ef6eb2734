#include "oddjobs/screens/play/level_screen.hpp"

#include "benday/platform/clipboard.hpp"
#include "oddjobs/screens/play/pause_screens.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {

LevelScreen::LevelScreen(Play& play) : play_(play) {}

void LevelScreen::update(const benday::Signals& signals, double seconds) {
    play_.picture.inspector.note_frame(seconds);
    hear_pointer(signals);
    std::span<const benday::Press> presses = signals.presses;
    for (; !presses.empty() && is_on_top(); presses = presses.subspan(1)) {
        if (!seats_newcomer(presses.front())) {
            hear_press(presses.front());
        }
    }
    screens().pass_on(presses);
    if (is_on_top()) {
        act(signals);
    }
    for (int due = play_.clock.advance(time_for(seconds)); due > 0 && is_on_top(); --due) {
        ++ticks;
        tick();
    }
    listen();
}

/// As a level ends, buttons are still being hammered, and would close a box unread.
bool LevelScreen::may_be_interrupted() const {
    return false;
}

std::string LevelScreen::wording() const {
    return play_.wording();
}

void LevelScreen::restart() {
    ticks = 0;
    play_.context.seating.forget_presses();
}

void LevelScreen::listen() {
    play_.view().listen(play_.context.sounds);
    if (halts_level()) {
        play_.context.sounds.hums.clear();
    }
}

/// A click may only be meant to bring the window to the front.
LevelScreen::Joining LevelScreen::joining() const {
    return Joining::all_but_mouse;
}

double LevelScreen::time_for(double seconds) {
    return seconds;
}

bool LevelScreen::halts_level() const {
    return false;
}

/// Returns whether the press is used up.
bool LevelScreen::seats_newcomer(const benday::Press& press) {
    benday::Seating& seating = play_.context.seating;
    const Joining who = joining();
    if (who == Joining::nobody || seating.seat_of(press.device)) {
        return false;
    }
    if (play_.view().takes_pointer()) {
        if (press.device == benday::mouse && seating.people().any()) {
            return false;
        }
        if (who != Joining::for_held_seat && shares_seat_with_mouse(press)) {
            return true;
        }
    }
    const bool may_join = press.device == benday::mouse
                              ? who == Joining::all
                              : who != Joining::for_held_seat || seating.held_seat();
    if (!may_join || press.key >= benday::Key::up || !seating.join(press.device)) {
        return false;
    }
    // A newcomer gets the card's whole time to read the controls.
    ticks = std::min(ticks, benday::ticks_per_second);
    play_.cue("join");
    return true;
}

/// Where the mouse points, one person may well use it and the keys by turns, so the two are never
/// seated side by side.
bool LevelScreen::shares_seat_with_mouse(const benday::Press& press) {
    benday::Seating& seating = play_.context.seating;
    const std::optional<int> mouse_seat = seating.seat_of(benday::mouse);
    if (!mouse_seat || press.key == benday::Key::pause) {
        return false;
    }
    seating.leave(*mouse_seat);
    seating.join(press.device);
    return true;
}

void LevelScreen::pause(std::optional<benday::DeviceId> device) {
    const benday::Seating& seating = play_.context.seating;
    std::optional<int> seat = device ? seating.seat_of(*device) : std::nullopt;
    // Someone who plays alone is meant, whichever device has paused.
    for (int each = 0; each < seating.seats(); ++each) {
        if (seating.people() == benday::only_seat(each)) {
            seat = each;
        }
    }
    screens().push<PauseScreen>(play_, *this, seat);
}

void LevelScreen::pause_if_deserted(const benday::Signals& signals) {
    if (play_.context.seating.held_seat() || (signals.focus_lost && !play_.settings.ticks)) {
        pause();
    }
}

benday::Frame LevelScreen::level_frame(benday::Frame frame) const {
    frame.blend = halts_level() ? 1 : play_.clock.blend();
    if (const std::optional<PartyRound>& round = play_.settings.round) {
        frame.has_banner = true;
        frame.shows_score = !round->kind().hides_score;
    }
    play_.context.profile.preferences->fit_text(frame.canvas);
    return frame;
}

benday::Frame LevelScreen::draw_level(const benday::Frame& given, bool has_hud) const {
    benday::Frame frame = level_frame(given);
    LevelPicture& picture = play_.picture;
    picture.add_people(frame);
    frame.hud = frame.hud && has_hud;
    frame.teaches = play_.settings.teaches;
    picture.draw(frame, play_.view(), picture.inspector.camera());
    picture.inspector.finish(frame);
    return frame;
}

float LevelScreen::seconds() const {
    return (static_cast<float>(ticks) + play_.clock.blend()) * benday::seconds_per_tick;
}

Play& LevelScreen::play() const {
    return play_;
}

const Menu* LevelMenuScreen::menu() const {
    return &own_menu;
}

void LevelMenuScreen::restart() {
    LevelScreen::restart();
    own_menu.reset();
    has_copied_ = false;
}

void LevelMenuScreen::hear_pointer(const benday::Signals& signals) {
    own_menu.hear(signals);
}

void LevelMenuScreen::hear_press(const benday::Press& press) {
    own_menu.hear(press);
}

void LevelMenuScreen::act(const benday::Signals& /*signals*/) {
    own_menu.act(play().context.sounds);
}

/// In a menu, Enter and the arrows should just work, and not seat a second player.
LevelScreen::Joining LevelMenuScreen::joining() const {
    return Joining::for_held_seat;
}

CardEntry LevelMenuScreen::entry(const benday::Locale& locale, const std::string& key,
                                 std::function<void()> press) {
    return {locale.text(key), {.id = key, .press = std::move(press)}};
}

NoticeCard LevelMenuScreen::card_of(const benday::Locale& locale, std::vector<CardEntry> entries,
                                    std::function<void()> back) {
    const auto copy_code = [this] {
        benday::copy_text(share_code(play().options(), play().job.facts()));
        has_copied_ = true;
    };
    own_menu.begin(entries.front().control.id, std::move(back));
    std::string footnote = play().level_note(locale);
    if (!footnote.empty() && own_menu.focus() == "code") {
        footnote =
            locale.text("CARD_LEVEL", {{"NAME", footnote},
                                       {"CODE", share_code(play().options(), play().job.facts())}});
    } else if (!footnote.empty()) {
        footnote = locale.text("CARD_SHARE", {{"NAME", footnote}});
    }
    return {.entries = std::move(entries),
            .menu = &own_menu,
            .footnote = has_copied_ ? locale.text("CARD_COPIED") : footnote,
            .footnote_control = {.id = "code", .press = copy_code, .is_aside = true}};
}

} // namespace oddjobs
