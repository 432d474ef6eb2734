#include "benday/play/snapshot.hpp"
#include "measuring.hpp"

#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <vector>

namespace {

using namespace benday;

using Inputs = std::vector<Input>;

constexpr int replayed_ticks = 8;

/// The moment of a game for four bots at which the rollback is measured.
struct Moment {
    std::string job;
    std::map<std::string, std::string> settings;
    int tick = 1800;
    std::multimap<int, Command> commands; ///< What the first seat also does, by tick.
};

/// Plays to the moment and takes a snapshot there. Returns the inputs of the ticks that follow.
std::vector<Inputs> play_past(Game& game, const Moment& moment, Snapshot& snapshot) {
    std::vector<std::unique_ptr<Bot>> bots(most_seats);
    for (int seat = 0; seat < most_seats; ++seat) {
        bots[seat] = game.make_bot(seat, Skill::fair);
    }
    std::vector<Inputs> following;
    for (int tick = 0; tick < moment.tick + replayed_ticks; ++tick) {
        Inputs inputs(most_seats);
        std::ranges::transform(bots, inputs.begin(),
                               [](const auto& bot) { return bot->decide({}); });
        const auto [first, last] = moment.commands.equal_range(tick);
        for (auto entry = first; entry != last; ++entry) {
            inputs.front().commands.push_back(entry->second);
        }
        if (tick == moment.tick) {
            take_snapshot(game, snapshot);
        }
        if (tick >= moment.tick) {
            following.push_back(inputs);
        }
        game.step(inputs);
    }
    return following;
}

/// One restore, eight ticks and one snapshot.
void rollback(benchmark::State& state, const Moment& moment) {
    const std::unique_ptr<Job> job = shipped_job(moment.job);
    Options options = default_options(job->facts());
    options.seed = "bench";
    options.seats = most_seats;
    options.difficulty = hardest_difficulty;
    options.attempt = 0;
    for (const auto& [key, value] : moment.settings) {
        set_option(options, job->facts(), key, value);
    }
    const std::unique_ptr<Game> game = job->make(options);
    Snapshot before;
    const std::vector<Inputs> following = play_past(*game, moment, before);
    if (game->outcome() != Outcome::running) {
        state.SkipWithError("the game has ended by then");
    }

    Snapshot after;
    std::map<std::string, double> seconds;
    while (state.KeepRunning()) {
        seconds["restore"] += seconds_for([&] { restore(*game, before); });
        seconds["ticks"] += seconds_for([&] {
            for (const Inputs& inputs : following) {
                game->step(inputs);
            }
        });
        seconds["snapshot"] += seconds_for([&] { take_snapshot(*game, after); });
    }
    for (const auto& [part, total] : seconds) {
        state.counters[part + "_us"] = {total * 1e6, benchmark::Counter::kAvgIterations};
    }
    state.counters["bytes"] = static_cast<double>(before.bytes.size());
}

Moment wobble(const std::string& place, const std::string& mode,
              const std::string& twist = "none") {
    return {"wobble-league", {{"place", place}, {"mode", mode}, {"twist", twist}}};
}

Moment largest_puzzle_at_top_speed() {
    return {"bag-drop", {{"place", "grand-tour"}}, 240, {{0, {"speed"}}, {1, {"speed"}}}};
}

#define ROLLBACK(name, ...)                                                                        \
    BENCHMARK_CAPTURE(rollback, name, __VA_ARGS__)->Unit(benchmark::kMillisecond)

ROLLBACK(bin_day, Moment{"bin-day"});
ROLLBACK(bin_day_full_past, Moment{"bin-day", {{"gear", "time_machine"}}, 2000});
ROLLBACK(bin_day_rewinding,
         Moment{"bin-day", {{"gear", "time_machine"}}, 2000, {{1990, {"fire", "rewind"}}}});
ROLLBACK(bin_day_storm, Moment{"bin-day", {{"story", "storm"}}});
ROLLBACK(sundae_drive, Moment{"sundae-drive"});
ROLLBACK(bag_drop_puzzle, largest_puzzle_at_top_speed());
ROLLBACK(bag_drop_rush, Moment{"bag-drop", {{"mode", "rush"}}, 3000});
ROLLBACK(dust_up_rivals, Moment{"dust-up"});
ROLLBACK(dust_up_partners, Moment{"dust-up", {{"mode", "partners"}}});
ROLLBACK(paint_ball_junkyard, wobble("junkyard", "paint-ball"));
ROLLBACK(paint_ball_aquarium, wobble("aquarium", "paint-ball"));
ROLLBACK(paint_ball_tiny_town, wobble("tiny-town", "paint-ball"));
ROLLBACK(soccer, wobble("junkyard", "soccer"));
ROLLBACK(soccer_in_a_gale, wobble("junkyard", "soccer", "gale"));
ROLLBACK(sumo, wobble("junkyard", "sumo"));
ROLLBACK(grounds, wobble("grounds", "soccer"));

} // namespace
