#pragma once

#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace oddjobs::dust_up {

inline const Tuning& shipped_tuning() {
    static const Tuning tuning =
        load_tuning(std::array{project_folder() / "data/tuning/dust-up.toml"});
    return tuning;
}

inline benday::Options options_for(int seed, int house = 0, int seats = 2) {
    return {.seed = std::to_string(seed),
            .seats = seats,
            .place = std::string(house_names.at(house)),
            .mode = "rivals"};
}

inline benday::Options any_options() {
    const int seed = any_int(0, 9999);
    const int house = any_int(0, 2);
    benday::Options options = options_for(seed, house, any_int(2, 4));
    options.difficulty = any_int(1, benday::hardest_difficulty);
    const int twist = any_int(0, 5);
    options.twist = twist == 0 ? "" : twist_names.at(twist);
    return options;
}

/// A round that bots play. The skills are the tidy side's and the mess side's.
struct Bout {
    explicit Bout(benday::Options chosen,
                  std::array<benday::Skill, 2> skills = {benday::Skill::fair, benday::Skill::fair})
        : options(std::move(chosen)), state(options, shipped_tuning()), inputs(options.seats) {
        for (int seat = 0; seat < options.seats; ++seat) {
            const benday::Skill skill = skills.at(index_of(state.aliens.at(seat).side));
            bots.push_back(make_alien_bot(state, options.seed, seat, skill));
        }
        for (const auto& entry : variants()) {
            if (entry.is_chosen_in(options)) {
                twist = entry.make();
                twist->start(state, options);
            }
        }
    }

    /// A seat with no bot presses nothing.
    void tick() {
        for (int seat = 0; seat < state.seats(); ++seat) {
            inputs[seat] = bots[seat] ? bots[seat]->decide({}) : benday::Input{};
            if (twist && bots[seat]) {
                twist->adjust_bot(state, seat, inputs[seat]);
            }
        }
        play_inputs();
    }

    void play_inputs() {
        step(state, inputs);
        if (twist) {
            twist->after_tick(state);
        }
    }

    Side play_out() {
        while (!state.winner) {
            tick();
        }
        return *state.winner;
    }

    benday::Options options;
    State state;
    std::vector<benday::Input> inputs;
    std::vector<std::unique_ptr<benday::Bot>> bots;
    std::unique_ptr<benday::Variant<State>> twist;
};

} // namespace oddjobs::dust_up
