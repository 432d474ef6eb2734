#pragma once

#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

inline Tuning usual_tuning() {
    return load_tuning(std::array{project_folder() / "data/tuning/sundae-drive.toml"});
}

/// The streets hold only whom a test puts there.
inline Tuning deserted() {
    Tuning tuning = usual_tuning();
    tuning.customers.count = 0;
    tuning.traffic.cars = 0;
    return tuning;
}

/// A drive that a test plays by hand, by bots, or by both.
class Outing {
public:
    Outing(const Tuning& tuning, const benday::Options& options, const Progress& progress = {})
        : state(carry_on(tuning, options, progress)), inputs(options.seats), bots_(options.seats) {}

    void seat_bots(int first_seat, benday::Skill skill = benday::Skill::fair) {
        for (int seat = 0; seat < std::ssize(bots_); ++seat) {
            people_[seat] = seat < first_seat;
            bots_[seat] = seat < first_seat ? nullptr : make_crew_bot(state, seat, skill);
        }
    }

    void play(int ticks) {
        for (int count = 0; count < ticks; ++count) {
            for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
                if (bots_[seat]) {
                    inputs[seat] = bots_[seat]->decide(people_);
                }
            }
            step(state, inputs);
            events_.insert(events_.end(), state.events.begin(), state.events.end());
        }
    }

    void press(int seat, benday::Button button) {
        inputs[seat].controls.buttons.add(button);
        play(1);
        inputs[seat].controls.buttons = {};
        play(1);
    }

    void command(int seat, const benday::Command& words) {
        inputs[seat].commands = {words};
        play(1);
        inputs[seat].commands.clear();
    }

    /// Someone who wants a flavour, at (ahead, to the right) of the truck. Returns their id.
    int add_customer(vec2 place, int favourite) {
        state.customers.push_back({.id = ++state.last_number,
                                   .favourite = favourite,
                                   .wants = true,
                                   .position = state.truck.body.footprint().to_world(place)});
        return state.last_number;
    }

    const Customer& customer(int id) const {
        return *find_customer(state, id);
    }

    int count(Happening what) const {
        return static_cast<int>(std::ranges::count(events_, what, &Event::what));
    }

    int total(Happening what) const {
        int sum = 0;
        for (const Event& event : events_) {
            sum += event.what == what ? event.amount : 0;
        }
        return sum;
    }

    State state;
    std::vector<benday::Input> inputs;

private:
    static State carry_on(const Tuning& tuning, benday::Options options, const Progress& progress) {
        write_progress(options, progress);
        return starting_state(tuning, options);
    }

    std::vector<std::unique_ptr<benday::Bot>> bots_;
    benday::SeatSet people_;
    std::vector<Event> events_;
};

} // namespace oddjobs::sundae_drive
