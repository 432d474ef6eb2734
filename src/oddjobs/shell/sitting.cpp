#include "oddjobs/shell/sitting.hpp"

#include "oddjobs/jobs/jobs.hpp"

#include <utility>

namespace oddjobs {

Sitting::Sitting(const benday::Job& job, benday::Devices& devices, benday::Seating& seating,
                 Settings settings)
    : job_(job), devices_(devices), seating_(seating), settings_(std::move(settings)),
      tape_(settings_.record), wording_(wording_for(job, settings_.options)) {
    seating_.resize(settings_.options.seats);
    if (settings_.straight_in) {
        seating_.join(benday::left_keys);
    }
    load(settings_.options, Screen::briefing);
}

void Sitting::update(const benday::Signals& signals, double seconds, benday::Soundscape& sounds) {
    if (screen_ == Screen::loading &&
        loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_loading();
    }
    inspector_.note_frame(seconds);
    if (screen_ == Screen::photo && photographer_) {
        if (!photographer_->update(signals, static_cast<float>(seconds), sounds)) {
            show(Screen::paused);
        }
        listen(sounds);
        return;
    }
    if (has_menu()) {
        menu_.hear(signals);
    } else if (signals.clicked) {
        handle_click(*signals.clicked);
    }
    for (const benday::PointerEvent& event : signals.pointer_events) {
        handle_pointer(event);
    }
    for (const benday::Press& press : signals.presses) {
        handle(press);
    }
    is_card_held_ = is_card_held_ || menu_.has_heard();
    menu_.act(sounds);

    const bool is_live = screen_ == Screen::playing || screen_ == Screen::countdown;
    if (is_live && (seating_.held_seat() || (signals.focus_lost && !settings_.ticks))) {
        pause(benday::most_seats);
    }
    for (int due = clock_.advance(seconds); due > 0; --due) {
        tick();
    }
    listen(sounds);
}

void Sitting::close() {
    show(Screen::closed);
}

Sitting::Screen Sitting::screen() const {
    return screen_;
}

bool Sitting::is_waiting() const {
    constexpr int sliding_ticks = benday::to_ticks(0.6f);
    return (screen_ == Screen::paused || screen_ == Screen::briefing) &&
           ticks_on_screen_ >= sliding_ticks;
}

const std::string& Sitting::wording() const {
    return wording_;
}

const Menu& Sitting::menu() const {
    return menu_;
}

bool Sitting::has_been_played() const {
    return has_been_played_;
}

benday::SeatSet Sitting::players() const {
    return touched_ & seating_.people();
}

const benday::Job& Sitting::job() const {
    return job_;
}

const benday::Options& Sitting::options() const {
    return level_ ? game().options() : settings_.options;
}

const benday::Game& Sitting::game() const {
    return level_->match.game();
}

void Sitting::load(const benday::Options& options, Screen then) {
    // A demonstration is the proof itself: the bots that proved the level, with no extras.
    const bool is_proof = then == Screen::watching;
    const std::vector skills = is_proof ? std::vector<benday::Skill>{} : settings_.skills;
    benday::Options wanted = options;
    if (is_proof) {
        wanted.extras.clear();
    }
    if (settings_.before_loading) {
        settings_.before_loading(wanted);
    }
    loading_ = std::async(std::launch::async, [&job = job_, wanted, skills] {
        auto level = std::make_unique<Level>(Level{benday::Match(job.make(wanted), skills)});
        level->view = level->match.game().make_view();
        return level;
    });
    after_loading_ = then;
    show(Screen::loading);
}

void Sitting::finish_loading() {
    settings_.loads_in_white = false;
    if (after_loading_ == Screen::watching) {
        demonstration_ = loading_.get();
        show(Screen::watching);
        return;
    }
    level_ = loading_.get();
    touched_.reset();
    wording_ = wording_for(job_, game().options());
    tape_.start(job_, game());
    if (is_calm() && settings_.is_briefed) {
        begin_play();
    } else {
        show(level_->view->is_in_prologue() ? Screen::prologue : Screen::briefing);
    }
}

void Sitting::begin_play() {
    if (settings_.round && ticks_on_screen_ < pacing::briefing_ticks) {
        return;
    }
    settings_.is_briefed = true;
    show(is_calm() ? Screen::playing : Screen::countdown);
}

bool Sitting::is_calm() const {
    return level_ && !level_->view->staging().has_countdown;
}

void Sitting::show(Screen screen) {
    if (screen_ == Screen::playing) {
        report_progress();
    }
    // A button that went down during the count is meant for the game.
    if (screen_ != Screen::countdown || screen != Screen::playing) {
        seating_.forget_presses();
    }
    screen_ = screen;
    ticks_on_screen_ = 0;
    is_card_held_ = false;
    has_copied_ = false;
    menu_.reset();
    pointed_.clear();
    if (screen == Screen::summary || screen == Screen::closed) {
        tape_.save();
    }
}

void Sitting::pause(int seat) {
    before_pause_ = screen_;
    pausing_seat_ = seat;
    // Someone who plays alone is meant, whichever device has paused.
    for (int each = 0; each < seating_.seats(); ++each) {
        if (seating_.people() == benday::SeatSet().set(each)) {
            pausing_seat_ = each;
        }
    }
    show(Screen::paused);
}

void Sitting::take_out_camera(benday::DeviceId device) {
    photographer_.emplace(devices_, device, settings_.develop_photo);
    show(Screen::photo);
}

void Sitting::fire(std::string_view event) {
    is_rigged_ = true;
    level_->match.send(0, {"fire", std::string(event)});
    show(seating_.held_seat() ? Screen::paused : before_pause_);
}

bool Sitting::is_halted() const {
    return screen_ == Screen::paused || screen_ == Screen::photo || screen_ == Screen::inspecting;
}

void Sitting::return_to_summary() {
    show(Screen::summary);
    ticks_on_screen_ = pacing::cheer_ticks;
}

void Sitting::tick() {
    const bool dismisses_itself = settings_.straight_in && !is_card_held_;
    if (screen_ == Screen::countdown && ticks_on_screen_ % pacing::count_ticks == 0) {
        cues_.push_back({"count"});
    }
    ++ticks_on_screen_;
    switch (screen_) {
    case Screen::prologue:
        level_->view->advance();
        if (!level_->view->is_in_prologue()) {
            show(Screen::briefing);
        }
        break;
    case Screen::briefing:
        level_->view->advance();
        if ((dismisses_itself || settings_.round) && ticks_on_screen_ >= pacing::briefing_ticks) {
            begin_play();
        }
        break;
    case Screen::countdown:
        seating_.take_inputs();
        level_->view->advance();
        if (ticks_on_screen_ >= pacing::counts * pacing::count_ticks) {
            cues_.push_back({"go"});
            show(Screen::playing);
        }
        break;
    case Screen::playing:
        play_tick();
        break;
    case Screen::summary:
        level_->view->advance();
        tick_summary(dismisses_itself);
        break;
    case Screen::watching:
        demonstration_->match.step();
        demonstration_->view->advance();
        if (demonstration_->match.is_over()) {
            return_to_summary();
        }
        break;
    default:
        break;
    }
}

void Sitting::tick_summary(bool dismisses_itself) {
    if (is_stamp_due(ticks_on_screen_ - pacing::cheer_ticks)) {
        cues_.push_back({"stamp"});
    }
    if (settings_.round && ticks_on_screen_ >= pacing::cheer_ticks) {
        close();
    } else if (dismisses_itself && ticks_on_screen_ >= pacing::summary_ticks) {
        go_on();
    }
}

void Sitting::play_tick() {
    if (ticks_played_ != settings_.ticks) {
        const int tick = game().tick();
        tape_.add(tick, level_->match.step(take_inputs()));
        level_->view->advance();
        ++ticks_played_;
        report_deeds();
    }
    if (ticks_played_ == settings_.ticks) {
        close();
    } else if (level_->match.is_over() || ticks_to_whistle() == 0) {
        end_level();
    } else if (ticks_played_ % settings_.progress_ticks == 0) {
        report_progress();
    }
}

void Sitting::report_progress() const {
    if (settings_.on_progress && !is_rigged_) {
        settings_.on_progress(game());
    }
}

void Sitting::report_deeds() const {
    if (!settings_.on_deed || is_rigged_) {
        return;
    }
    for (const benday::Deed& deed : game().deeds()) {
        if ((deed.seats & players()).any()) {
            settings_.on_deed(deed.name);
        }
    }
}

std::optional<int> Sitting::ticks_to_whistle() const {
    if (!settings_.round || !settings_.round->whistle_ticks) {
        return std::nullopt;
    }
    return *settings_.round->whistle_ticks - game().tick();
}

void Sitting::end_level() {
    settings_.teaches = settings_.teaches && !has_been_played_;
    if (settings_.on_ending && !is_rigged_) {
        settings_.on_ending(game());
    }
    if (game().result().runs_on) {
        settings_.loads_in_white = true;
        go_on();
        return;
    }
    cues_.push_back({closing_cue()});
    show(Screen::summary);
}

/// A contest is cheered unless bots have beaten all the people in it.
std::string Sitting::closing_cue() const {
    if (ticks_to_whistle() == 0) {
        return "full_time";
    }
    if (job_.facts().is_contest) {
        const benday::SeatSet people = seating_.people();
        return people.none() || (people & game().result().winners).any() ? "win" : "lose";
    }
    if (game().outcome() == benday::Outcome::won) {
        return "win";
    }
    return game().next_level() ? "pass" : "lose";
}

void Sitting::go_on() {
    if (settings_.day_name.empty()) {
        const benday::Options again = job_.facts().is_contest ? game().retry() : game().options();
        load(game().next_level().value_or(again), Screen::briefing);
    } else {
        close();
    }
}

void Sitting::listen(benday::Soundscape& sounds) {
    if (screen_ == Screen::watching) {
        demonstration_->view->listen(sounds);
    } else if ((screen_ != Screen::loading || is_calm()) && screen_ != Screen::closed) {
        level_->view->listen(sounds);
    }
    if (is_halted()) {
        sounds.hums.clear();
    }
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        sounds.cues.push_back(std::move(cue));
    }
}

bool Sitting::has_menu() const {
    // Buttons are still being hammered as a level ends, and longest in a contest.
    const float pause = job_.facts().is_contest ? 2.2f : 0.5f;
    const int settled_ticks = pacing::cheer_ticks + benday::to_ticks(pause);
    return screen_ == Screen::paused || screen_ == Screen::inspecting ||
           (screen_ == Screen::summary && ticks_on_screen_ >= settled_ticks);
}

} // namespace oddjobs
