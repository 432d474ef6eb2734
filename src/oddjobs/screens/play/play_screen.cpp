#include "oddjobs/screens/play/play_screen.hpp"

#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/play/round_banner.hpp"
#include "oddjobs/screens/play/summary_screens.hpp"

#include <utility>

namespace oddjobs {

void PlayScreen::open(Context& context, const benday::Job& job, PlaySettings settings) {
    Play& opened = context.screens.push<PlayScreen>(context, job, std::move(settings)).play();
    opened.load(opened.settings.options);
}

PlayScreen::PlayScreen(Context& context, const benday::Job& job, PlaySettings settings)
    : LevelScreen(own_play_), own_play_(context, job, std::move(settings), *this) {}

void PlayScreen::draw(const benday::Frame& frame) {
    const benday::Frame over = draw_level(frame, true);
    if (has_pause_button()) {
        draw_pause_button(over);
    }
    const benday::Game& game = play().game();
    if (play().view().staging().has_countdown) {
        draw_shout(over, frame.locale.text("COUNTDOWN_GO"),
                   static_cast<float>(game.tick()) / pacing::count_ticks);
    }
    if (const std::optional<PartyRound>& round = play().settings.round) {
        draw_round_banner(over, *round, round->standings(game, play().chronicle()), play().view(),
                          game.tick());
    }
    if (over.hud) {
        play().taunts.draw(over, play().view(), game.tick());
    }
}

void PlayScreen::closed() {
    play().context.seating.resize(benday::most_seats);
    if (play().settings.on_return) {
        play().settings.on_return();
    }
}

void PlayScreen::hear_pointer(const benday::Signals& signals) {
    if (signals.clicked && has_pause_button() && pause_button_.contains(*signals.clicked)) {
        pause(benday::mouse);
        return;
    }
    play().level().point(signals, play().context.seating);
}

void PlayScreen::hear_press(const benday::Press& press) {
    if (press.key == benday::Key::pause) {
        pause(press.device);
    } else if (press.key == benday::Key::taunt) {
        taunt(press.device);
    }
}

/// The mouse has no button for it, so keys that have no seat taunt for the mouse.
void PlayScreen::taunt(benday::DeviceId device) {
    const benday::Seating& seating = play().context.seating;
    const std::optional<int> own = seating.seat_of(device);
    const std::optional<int> seat =
        own || device >= benday::first_gamepad ? own : seating.seat_of(benday::mouse);
    if (seat && play().taunts.may_taunt(*seat, play().game().tick())) {
        play().session().send(*seat, benday::Command{std::string(taunt_verb)});
    }
}

double PlayScreen::time_for(double seconds) {
    const Context& context = play().context;
    const int percent = assists_for(*context.profile.save, context.seating.people()).speed;
    return play().impacts.let_through(seconds) * percent / 100;
}

void PlayScreen::act(const benday::Signals& signals) {
    pause_if_deserted(signals);
}

void PlayScreen::tick() {
    const PlaySettings& settings = play().settings;
    benday::Session& session = play().session();
    if (ticks_played_ != settings.ticks) {
        if (settings.round) {
            settings.round->referee(session);
        }
        ticks_played_ += session.advance() ? 1 : 0;
        play().advance_view();
    }
    if (ticks_played_ == settings.ticks) {
        play().finish();
    } else if (session.is_over()) {
        end_level();
    } else if (ticks_played_ % settings.progress_ticks == 0) {
        play().report_progress();
    }
}

void PlayScreen::end_level() {
    play().report_ending();
    if (play().game().result().runs_on) {
        play().settings.loads_in_white = true;
        play().go_on();
    } else {
        play().cue(closing_cue());
        play().show<SummaryScreen>();
    }
}

/// A contest is cheered unless bots have beaten all the people in it.
std::string PlayScreen::closing_cue() const {
    const benday::Game& game = play().game();
    if (play().settings.round) {
        return "full_time";
    }
    if (play().job.facts().is_contest) {
        const benday::SeatSet people = play().session().people();
        return people.none() || (people & game.result().winners).any() ? "win" : "lose";
    }
    if (game.outcome() == benday::Outcome::won) {
        return "win";
    }
    return game.next_level() ? "pass" : "lose";
}

bool PlayScreen::has_pause_button() const {
    return play().context.seating.seat_of(benday::mouse) || play().view().takes_pointer();
}

void PlayScreen::draw_pause_button(const benday::Frame& frame) {
    using benday::vec2;
    const benday::Rect button =
        benday::centred(vec2{frame.canvas.size().x, 0} + play().view().spare_spot(), vec2{44});
    frame.canvas.card(button, {.shadow = 3});
    frame.canvas.icon("pause", button.centre(), 26);
    pause_button_ = frame.canvas.pixels_of(button);
}

} // namespace oddjobs
