#pragma once

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/random.hpp"
#include "benday/play/event_log.hpp"
#include "benday/play/recording.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/view.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

/// The checks of snapshots and recordings that every job's tests share.
namespace rollback {

using benday::Game;
using benday::Input;
using benday::Snapshot;
using Inputs = std::vector<Input>;

/// A game for four bots to play.
struct Trial {
    std::map<std::string, std::string> settings; ///< For `set_option`.
    int ticks = 900;
    std::map<int, benday::Command> commands; ///< What the first seat also does, by tick.
};

inline std::unique_ptr<Game> make_game(const benday::Job& job, const Trial& trial) {
    benday::Options options = default_options(job.facts());
    options.seed = "rollback";
    options.seats = benday::most_seats;
    options.attempt = 0;
    for (const auto& [key, value] : trial.settings) {
        set_option(options, job.facts(), key, value);
    }
    return job.make(options);
}

class Bots {
public:
    explicit Bots(const Game& game) {
        for (int seat = 0; seat < game.options().seats; ++seat) {
            bots_.push_back(game.make_bot(seat, benday::Skill::sharp));
        }
    }

    Inputs decide() {
        Inputs inputs;
        for (const std::unique_ptr<benday::Bot>& bot : bots_) {
            inputs.push_back(bot->decide({}));
        }
        return inputs;
    }

private:
    std::vector<std::unique_ptr<benday::Bot>> bots_;
};

/// Plays the trial, and calls `after_tick` with each tick's inputs.
inline void play(Game& game, const Trial& trial,
                 const std::function<void(const Inputs&)>& after_tick) {
    Bots bots(game);
    while (game.tick() < trial.ticks && game.outcome() == benday::Outcome::running) {
        Inputs inputs = bots.decide();
        if (trial.commands.contains(game.tick())) {
            inputs.front().commands.push_back(trial.commands.at(game.tick()));
        }
        game.step(inputs);
        after_tick(inputs);
    }
}

inline Snapshot snapshot_of(const Game& game) {
    Snapshot snapshot;
    take_snapshot(game, snapshot);
    return snapshot;
}

inline Snapshot sealed(std::string bytes) {
    const std::uint64_t hash = benday::hash_text(bytes);
    return {std::move(bytes), hash};
}

inline Inputs wrong_inputs(benday::Random& random, const benday::JobFacts& facts) {
    Inputs inputs(benday::most_seats);
    for (Input& input : inputs) {
        input.controls.x = random.between(-benday::full_stick, benday::full_stick);
        input.controls.y = random.between(-benday::full_stick, benday::full_stick);
        for (int button = 0; button < std::ssize(benday::button_names); ++button) {
            if (random.percent(25)) {
                input.controls.buttons.add(static_cast<benday::Button>(button));
            }
        }
        if (random.percent(2)) {
            input.commands.push_back({"fire", std::string(random.pick(facts.events))});
        }
    }
    return inputs;
}

/// Gives the bytes of a game's events that are newly confirmed.
using EventTap = std::function<std::string(int confirmed_ticks)>;
using TapEvents = std::function<EventTap(const Game& game)>;

template <typename Event>
EventTap tap(const benday::EventLog<Event>& log) {
    return [reader = benday::EventReader(log)](int confirmed_ticks) mutable {
        std::string bytes;
        for (const Event& event : reader.take(confirmed_ticks)) {
            bytes += benday::state_bytes(event);
        }
        return bytes;
    };
}

/// For a state whose log is its member `events`.
template <typename State>
EventTap tap_state(const Game& game) {
    return tap(benday::state_of<State>(game).events);
}

/// A game that keeps mispredicting and rolling back must stay the same as one that never does, and
/// have the same events. So must a game that only ever gets snapshots and the ticks after them.
inline void expect_exact_rollbacks(const benday::Job& job, const Trial& trial,
                                   const TapEvents& tap_events) {
    const std::unique_ptr<Game> straight = make_game(job, trial);
    const std::unique_ptr<Game> erring = job.make(straight->options());
    const std::unique_ptr<Game> joining = job.make(straight->options());
    const Snapshot start = snapshot_of(*joining);
    const EventTap straight_tap = tap_events(*straight);
    const EventTap erring_tap = tap_events(*erring);
    const std::unique_ptr<benday::View> view = erring->make_view();
    Bots onlookers(*erring);
    benday::Random random("rollback", job.facts().name);
    std::string straight_events;
    std::string erring_events;

    const auto step_erring = [&](const Inputs& inputs, int confirmed_ticks) {
        erring->step(inputs);
        erring_events += erring_tap(confirmed_ticks);
        view->set_audience({.confirmed_ticks = confirmed_ticks});
        view->advance();
        onlookers.decide();
    };
    std::optional<std::string> parting;
    play(*straight, trial, [&](const Inputs& inputs) {
        const int tick = straight->tick();
        straight_events += straight_tap(tick);
        step_erring(inputs, tick);
        joining->step(inputs);
        if (parting || !random.percent(4)) {
            return;
        }
        const Snapshot snapshot = snapshot_of(*straight);
        parting = first_difference(*erring, snapshot);
        parting = parting ? parting : first_difference(*joining, snapshot);
        EXPECT_EQ(parting, std::nullopt) << "at tick " << tick;
        for (int left = random.between(1, 12); left > 0; --left) {
            step_erring(wrong_inputs(random, job.facts()), tick);
        }
        restore(*erring, snapshot);

        // The joining game comes from a state that has nothing to do with the snapshot's.
        restore(*joining, start);
        restore(*joining, snapshot);
    });
    EXPECT_EQ(erring->hash(), straight->hash());
    EXPECT_EQ(joining->hash(), straight->hash());
    EXPECT_FALSE(straight_events.empty());
    EXPECT_TRUE(erring_events == straight_events) << "an event was missed or repeated";
}

/// Changes one bit of a field, and restores that. Only the first item of each list is tried.
inline void expect_every_field_to_count(const benday::Job& job, const Trial& trial) {
    const std::unique_ptr<Game> game = make_game(job, trial);
    play(*game, trial, [](const Inputs& /*inputs*/) {});
    const Snapshot original = snapshot_of(*game);
    std::set<std::string> tried;
    std::size_t covered = 0;
    for (const benday::FieldSpan& field : list_fields(*game)) {
        ASSERT_EQ(field.offset, covered) << field.name;
        covered += field.size;
        std::string unnumbered = field.name;
        std::erase_if(unnumbered, [](char letter) { return letter >= '0' && letter <= '9'; });
        if (!tried.insert(unnumbered).second) {
            continue;
        }
        std::string bytes = original.bytes;
        bytes[field.offset] = static_cast<char>(bytes[field.offset] ^ 1);
        const Snapshot changed = sealed(bytes);
        EXPECT_EQ(first_difference(*game, changed), field.name);

        // These fields shape the bytes after them, or name a body or a map's entry.
        if (testing::Value(field.name,
                           testing::ContainsRegex("(size|has_value|bodies.*number|first)$"))) {
            continue;
        }
        restore(*game, changed);
        EXPECT_NE(game->hash(), original.hash) << field.name;
        EXPECT_EQ(first_difference(*game, original), field.name);
        restore(*game, original);
    }
    EXPECT_EQ(covered, original.bytes.size());
    EXPECT_EQ(game->hash(), original.hash);
}

inline void expect_damage_to_be_refused(const benday::Job& job, const Trial& trial) {
    const std::unique_ptr<Game> game = make_game(job, trial);
    play(*game, trial, [](const Inputs& /*inputs*/) {});
    const Snapshot original = snapshot_of(*game);
    const auto error_for = [&](const Snapshot& snapshot) {
        return error_of([&] { restore(*game, snapshot); });
    };
    benday::Random random("damage", job.facts().name);
    for (int round = 0; round < 20; ++round) {
        const int offset = random.below(static_cast<int>(original.bytes.size()));
        Snapshot flipped = original;
        flipped.bytes[offset] = static_cast<char>(~flipped.bytes[offset]);
        EXPECT_THAT(error_for(flipped), HasSubstr("damaged"));
        EXPECT_EQ(game->hash(), original.hash);
        EXPECT_THAT(error_for(sealed(original.bytes.substr(0, offset))), HasSubstr("damaged"));
        restore(*game, original);
    }
    EXPECT_THAT(error_for(sealed(original.bytes + "x")), HasSubstr("damaged"));
}

/// The digits of the hash in which a recording in tests/ ends. If they change on purpose, raise the
/// job's `rules` number and record the file again.
inline std::string final_hash(const benday::Job& job, const std::string& file) {
    const std::string text = benday::read_text(project_folder() / "tests" / file, benday::megabyte);
    const benday::Recording recording =
        benday::parse_recording(text, file, [&](std::string_view /*name*/) { return job.facts(); });
    EXPECT_THAT(changes_since(recording, job), testing::IsEmpty());
    const std::unique_ptr<Game> game = job.make(recording.options);
    benday::Playback playback(recording);
    while (game->outcome() == benday::Outcome::running && game->tick() != recording.ticks) {
        game->step(playback.inputs_at(game->tick()));
    }
    EXPECT_EQ(game->outcome() == benday::Outcome::running, job.facts().is_endless);
    return benday::hash_digits(game->hash());
}

} // namespace rollback
