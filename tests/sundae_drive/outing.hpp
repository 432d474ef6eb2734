#pragma once

#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

constexpr int second = 60;

// The seats, as they start.
constexpr int driver_seat = 0;
constexpr int hatch_seat = 1;
constexpr int roof_seat = 2;

constexpr int vanilla = 0;
constexpr int strawberry = 1;
constexpr int chocolate = 2;

/// Customers ask such a crew for everything.
inline Progress practised() {
    return {.built = 100};
}

inline Tuning usual_tuning() {
    return load_tuning(std::array{project_folder() / "data/tuning/sundae-drive.toml"});
}

/// The streets hold only whom a test puts there.
inline Tuning deserted() {
    Tuning tuning = usual_tuning();
    tuning.customers.count = 0;
    tuning.customers.crowd = 0;
    tuning.customers.quiet_crowd = 0;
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
            bots_[seat] =
                seat < first_seat ? nullptr : make_crew_bot(state, seat, knack_for(skill));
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

    /// Plays until something is so, for half a minute at most. Returns whether it is.
    template <typename Test>
    bool play_until(const Test& is_so) {
        for (int count = 0; count < 30 * second && !is_so(); ++count) {
            play(1);
        }
        return is_so();
    }

    /// Someone who wants something, at (ahead, to the right) of the truck. Returns their id.
    int add_customer(vec2 place, const Treat& order) {
        state.customers.push_back({.id = ++state.last_number,
                                   .order = order,
                                   .wants = true,
                                   .position = state.truck.body.footprint().to_world(place)});
        return state.last_number;
    }

    /// The same at the hatch, once they have asked and the driver has come to the counter.
    int take_order(const Treat& order) {
        const int id = add_customer(hatch_place, order);
        play_until([&] { return is_asking_truck(customer(id)); });
        if (!state.hands[driver_seat].is_at_counter) {
            press(driver_seat, benday::Button::use);
        }
        return id;
    }

    /// Slides the driver's cone with the stick so far over, until it is under a dispenser.
    void slide_to(int place, int stick = 45) {
        const Build& cone = state.hands[driver_seat].cone;
        const auto goal = static_cast<float>(place);
        const int way = goal < cone.place ? -1 : 1;
        inputs[driver_seat].controls.x = way * stick;
        play_until([&] { return (goal - cone.place) * static_cast<float>(way) < 0.1f; });
        inputs[driver_seat].controls.x = 0;
        play(second / 5);
    }

    void scoop_from(int place) {
        slide_to(place);
        press(driver_seat, benday::Button::use);
    }

    /// Carries the driver's cone to the right until it is gone, or has lost something.
    void hand_over(int stick = 45) {
        const Build& cone = state.hands[driver_seat].cone;
        const int parts = cone.treat.parts();
        inputs[driver_seat].controls.x = stick;
        play_until([&] { return cone.treat.parts() < parts; });
        inputs[driver_seat].controls.x = 0;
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

/// The nearest chunk to the start whose plan suits.
template <typename Suits>
ChunkPlan find_plan(const Suits& suits) {
    const benday::EndlessRoads roads(benday::Options{}.seed);
    for (int index = 0;; ++index) {
        if (ChunkPlan plan = plan_chunk(roads, {index % 12, index / 12}); suits(plan)) {
            return plan;
        }
    }
}

/// Parked at a site, so many metres short of its pitch, in its busy hours.
inline Progress at_site(Site site, float short_by, Progress progress = {}) {
    const ChunkPlan plan = find_plan([&](const ChunkPlan& each) { return each.site == site; });
    const Footprint bay = pitch_bay(plan.pitch.value(), 1);
    progress.chunk = plan.chunk;
    progress.parked = {bay.to_world({-short_by, 0}), bay.forward};
    progress.ticks_today = plan.crowd_hour * usual_tuning().days.ticks / trading_hours + 1;
    return progress;
}

} // namespace oddjobs::sundae_drive
