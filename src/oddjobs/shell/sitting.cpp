#include "oddjobs/shell/sitting.hpp"

namespace oddjobs {

using benday::Key;

Sitting::Sitting(const benday::Job& job, benday::Devices& devices, Settings settings)
    : job_(job), devices_(devices), settings_(std::move(settings)),
      seating_(devices, settings_.options.seats), tape_(settings_.record) {
    if (settings_.straight_in) {
        seating_.join(benday::left_keys);
    }
    load(settings_.options, Screen::briefing);
}

void Sitting::update(const benday::Signals& signals, double seconds) {
    if (screen_ == Screen::loading &&
        loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_loading();
    }
    for (const benday::Press& press : signals.presses) {
        handle(press);
    }
    const bool is_live = screen_ == Screen::playing || screen_ == Screen::countdown;
    if (is_live && (seating_.held_seat() || (signals.focus_lost && !settings_.ticks))) {
        pause(benday::most_seats);
    }
    for (int due = clock_.advance(seconds); due > 0; --due) {
        tick();
    }
    if (signals.quit) {
        show(Screen::closed);
    }
}

Sitting::Screen Sitting::screen() const {
    return screen_;
}

const benday::Seating& Sitting::seating() const {
    return seating_;
}

const benday::Game& Sitting::game() const {
    return level_->match.game();
}

void Sitting::load(const benday::Options& options, Screen then) {
    // A demonstration is the proof itself, so it is played by the bots that proved the level.
    const std::vector skills =
        then == Screen::watching ? std::vector<benday::Skill>{} : settings_.skills;
    loading_ = std::async(std::launch::async, [&job = job_, options, skills] {
        auto level = std::make_unique<Level>(Level{benday::Match(job.make(options), skills)});
        level->view = level->match.game().make_view();
        return level;
    });
    after_loading_ = then;
    show(Screen::loading);
}

void Sitting::finish_loading() {
    if (after_loading_ == Screen::watching) {
        demonstration_ = loading_.get();
    } else {
        level_ = loading_.get();
        tape_.start(job_, game());
    }
    show(after_loading_);
}

void Sitting::show(Screen screen) {
    screen_ = screen;
    ticks_on_screen_ = 0;
    chosen_ = 0;
    is_card_held_ = false;
    seating_.forget_presses();
    if (screen == Screen::summary || screen == Screen::closed) {
        tape_.save();
    }
}

void Sitting::pause(int seat) {
    before_pause_ = screen_;
    pausing_seat_ = seat;
    show(Screen::paused);
}

void Sitting::handle(const benday::Press& press) {
    const std::optional<int> seat = seating_.seat_of(press.device);
    const bool has_menu = screen_ == Screen::paused || screen_ == Screen::summary;

    // In a menu, Enter and the arrows should just work, and not seat a second player.
    const bool works_menu = has_menu && !seating_.held_seat();
    if (screen_ == Screen::loading || screen_ == Screen::closed) {
        return;
    }
    if (screen_ == Screen::watching) {
        if (press.key < Key::up || press.key == Key::pause) {
            show(Screen::summary);
            ticks_on_screen_ = pacing::cheer_ticks;
        }
    } else if (!seat && !works_menu && press.key < Key::up && seating_.join(press.device)) {
        // A newcomer gets the card's whole time to read the controls.
        ticks_on_screen_ = std::min(ticks_on_screen_, benday::ticks_per_second);
    } else if (has_menu) {
        handle_menu(press.key);
    } else if (press.key == Key::pause) {
        pause(seat.value_or(benday::most_seats));
    } else if (screen_ == Screen::briefing && seat && press.key == Key::use) {
        show(Screen::countdown);
    }
}

void Sitting::handle_menu(Key key) {
    if (!is_menu_ready()) {
        return;
    }
    const std::vector<Choice> offered = choices();
    const int count = static_cast<int>(offered.size());
    is_card_held_ = true;
    chosen_ = std::min(chosen_, count - 1);
    if (key == Key::up || key == Key::down) {
        chosen_ = (chosen_ + (key == Key::down ? 1 : count - 1)) % count;
    } else if (key == Key::use) {
        choose(offered[chosen_]);
    } else if (key == Key::pause && offered.front() == Choice::resume) {
        choose(Choice::resume);
    }
}

void Sitting::choose(Choice choice) {
    switch (choice) {
    case Choice::resume:
        show(before_pause_);
        break;
    case Choice::restart:
    case Choice::retry:
        load(game().options(), Screen::briefing);
        break;
    case Choice::leave:
        seating_.leave(seat_to_leave());
        pausing_seat_ = benday::most_seats;
        chosen_ = 0;
        break;
    case Choice::shake:
        shake_ = !shake_;
        break;
    case Choice::next:
        load(game().next_level().value_or(game().options()), Screen::briefing);
        break;
    case Choice::another:
        load(with_next_seed(game().options()), Screen::briefing);
        break;
    case Choice::watch:
        load(game().options(), Screen::watching);
        break;
    case Choice::quit:
        show(Screen::closed);
        break;
    }
}

void Sitting::tick() {
    ++ticks_on_screen_;
    const bool dismisses_itself = settings_.straight_in && !is_card_held_;
    switch (screen_) {
    case Screen::briefing:
        level_->view->advance();
        if (dismisses_itself && ticks_on_screen_ >= pacing::briefing_ticks) {
            show(Screen::countdown);
        }
        break;
    case Screen::countdown:
        level_->view->advance();
        if (ticks_on_screen_ >= pacing::counts * pacing::count_ticks) {
            show(Screen::playing);
        }
        break;
    case Screen::playing:
        play_tick();
        break;
    case Screen::summary:
        level_->view->advance();
        if (dismisses_itself && ticks_on_screen_ >= pacing::summary_ticks) {
            choose(choices().front());
        }
        break;
    case Screen::watching:
        demonstration_->match.step();
        demonstration_->view->advance();
        if (demonstration_->match.is_over()) {
            show(Screen::summary);
            ticks_on_screen_ = pacing::cheer_ticks;
        }
        break;
    default:
        break;
    }
}

void Sitting::play_tick() {
    if (ticks_played_ != settings_.ticks) {
        const int tick = game().tick();
        tape_.add(tick, level_->match.step(seating_.take_inputs()));
        level_->view->advance();
        ++ticks_played_;
    }
    if (ticks_played_ == settings_.ticks) {
        show(Screen::closed);
    } else if (level_->match.is_over()) {
        show(Screen::summary);
    }
}

std::vector<Sitting::Choice> Sitting::choices() const {
    std::vector<Choice> offered;
    const auto offer_if = [&](bool wanted, Choice choice) {
        if (wanted) {
            offered.push_back(choice);
        }
    };
    const bool is_paused = screen_ == Screen::paused;
    const bool was_lost = !is_paused && game().outcome() != benday::Outcome::won;
    offer_if(is_paused && !seating_.held_seat(), Choice::resume);
    offer_if(is_paused && seat_to_leave() < seating_.seats(), Choice::leave);
    offer_if(is_paused, Choice::restart);
    offer_if(is_paused, Choice::shake);
    offer_if(!is_paused && game().next_level().has_value(), Choice::next);
    offer_if(was_lost, Choice::retry);
    offer_if(!is_paused && !game().next_level(), Choice::another);
    offer_if(was_lost, Choice::watch);
    offered.push_back(Choice::quit);
    return offered;
}

int Sitting::seat_to_leave() const {
    return seating_.held_seat().value_or(pausing_seat_);
}

bool Sitting::is_menu_ready() const {
    // Buttons are still being hammered as a level ends.
    constexpr int settling_ticks = benday::to_ticks(0.5f);
    return screen_ == Screen::paused || ticks_on_screen_ >= pacing::cheer_ticks + settling_ticks;
}

} // namespace oddjobs
