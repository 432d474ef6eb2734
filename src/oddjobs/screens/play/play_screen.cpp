#include "oddjobs/screens/play/play_screen.hpp"

#include "oddjobs/screens/cards.hpp"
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
        draw_pause_button(level_frame(frame));
        frame.canvas.magnify(1);
    }
    const benday::Game& game = play().game();
    if (play().view().staging().has_countdown) {
        draw_shout(over, frame.locale.text("COUNTDOWN_GO"),
                   static_cast<float>(game.tick()) / pacing::count_ticks);
    }
    if (const std::optional<ScoredRound>& round = play().settings.round) {
        draw_tally(over, play().view(), round->tally(game.result()));
    }
    if (const std::optional<int> left = ticks_to_whistle()) {
        draw_stopwatch(over, *left);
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
    if (!play().view().takes_pointer()) {
        return;
    }
    const std::optional<int> seat = pointing_seat();
    for (const benday::PointerEvent& event : signals.pointer_events) {
        for (benday::Command& command : play().view().point(event)) {
            if (seat) {
                play().session().send(*seat, std::move(command));
            }
        }
    }
}

void PlayScreen::hear_press(const benday::Press& press) {
    if (press.key == benday::Key::pause) {
        pause(press.device);
    }
}

void PlayScreen::act(const benday::Signals& signals) {
    pause_if_deserted(signals);
}

void PlayScreen::tick() {
    const PlaySettings& settings = play().settings;
    benday::Session& session = play().session();
    if (ticks_played_ != settings.ticks) {
        if (ticks_to_whistle() == 1) {
            session.send(0, benday::SessionCommand::whistle);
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
    if (play().session().was_whistled()) {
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

std::optional<int> PlayScreen::ticks_to_whistle() const {
    const std::optional<ScoredRound>& round = play().settings.round;
    if (!round || !round->whistle_ticks) {
        return std::nullopt;
    }
    return *round->whistle_ticks - play().game().tick();
}

/// A mouse that points and has no seat of its own works for the first person who has.
std::optional<int> PlayScreen::pointing_seat() const {
    const benday::Seating& seating = play().context.seating;
    std::optional<int> seat = seating.seat_of(benday::mouse);
    for (int each = 0; each < seating.seats() && !seat; ++each) {
        if (seating.device_in(each)) {
            seat = each;
        }
    }
    return seat;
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
