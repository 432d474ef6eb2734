#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/bot/chores.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Input;
using benday::Match;
using benday::Outcome;
using benday::Skill;

Outcome play(Match match, const Match::People& people = {}) {
    while (!match.is_over()) {
        match.step(people);
    }
    return match.game().outcome();
}

std::uint64_t replay(const benday::Job& job, const std::string& text) {
    const auto find_job = [](std::string_view /*name*/) {
        return facts();
    };
    const benday::Recording recording = benday::parse_recording(text, "recording", find_job);
    const auto game = job.make(recording.options);
    benday::Playback playback(recording);
    while (game->outcome() == Outcome::running) {
        game->step(playback.inputs_at(game->tick()));
    }
    return game->hash();
}

TEST(Proof, BotsWinEveryOfferedLevelAndTheirInputsAloneRepeatIt) {
    const auto job = open(shipped_folders());
    for (int index = 0; index < 24; ++index) {
        Match match(job->make(options_for(std::to_string(index), 1 + index % 4, 1 + index / 4)));
        benday::Recorder recorder(*job, match.game());
        while (!match.is_over()) {
            const int tick = match.game().tick();
            recorder.add(tick, match.step());
        }
        EXPECT_EQ(match.game().outcome(), Outcome::won) << index;
        EXPECT_EQ(replay(*job, format_recording(recorder.recording())), match.game().hash())
            << index;
    }
}

TEST(Proof, TuningThatIsTooHardIsEasedUntilBotsWin) {
    const Scratch profile;
    profile.write("tuning/bin-day.toml",
                  "[difficulty.2]\nbins = 40\nfires = 20\npests = 20\nneed_percent = 100");
    const auto job = open({.data = shipped_folders().data, .profile = profile.folder()});
    auto game = job->make(options_for("hard", 1, 2));
    EXPECT_GT(game->options().attempt, 1);
    EXPECT_EQ(play(Match(std::move(game))), Outcome::won);
}

/// If this changes on purpose, raise the job's `rules` number and record the file again.
TEST(Determinism, AStoredRecordingEndsInItsPinnedState) {
    const std::string text =
        benday::read_text(project_folder() / "tests/bin_day/format-1.txt", benday::megabyte);
    EXPECT_EQ(benday::hash_digits(replay(*open(shipped_folders()), text)), "05a8e8f0673a10e4");
}

TEST(Bots, ACrewWithAnIdlePersonMissesTheFullWinFromDifficultyThree) {
    const auto job = open(shipped_folders());
    int wins = 0;
    for (int index = 0; index < 12; ++index) {
        Match match(job->make(options_for(std::to_string(index), 2 + index % 3, 3 + index / 3)));
        wins += play(std::move(match), {Input{}}) == Outcome::won ? 1 : 0;
    }
    EXPECT_LE(wins, 2);
}

TEST(Bots, BesideAPersonTheyLeaveTheLeversAndPointTheWay) {
    State state = starting_state(level_for(options_for("advice", 3, 4)));
    const std::array bots{make_crew_bot(state, 1, Skill::fair),
                          make_crew_bot(state, 2, Skill::fair)};
    const benday::SeatSet first_seat{1};
    int advised_junctions = 0;
    while (state.world.ending == Ending::not_yet) {
        step(state, std::array{Input{}, bots[0]->decide(first_seat), bots[1]->decide(first_seat)});
        for (const Event& event : state.ledger.events) {
            ASSERT_NE(event.what, Happening::way_changed);
            ASSERT_NE(event.what, Happening::halted);
        }
        // The person does nothing but turn the lever the way that the bot points.
        const Worker& adviser = state.world.crew[1];
        const bool has_just_pointed = adviser.pointing_until == state.world.clock + 120;
        for (int pull = 0; has_just_pointed && pull < 2; ++pull) {
            if (next_fork(state.town().roads, state.world.truck)->chosen != adviser.pointing) {
                change_way(state, 0, 1);
                ++advised_junctions;
            }
        }
    }
    EXPECT_GT(advised_junctions, 0);
    EXPECT_EQ(state.world.truck.plan.route().back(), state.level->round.back());
    EXPECT_GT(2 * state.world.tally.done[Work::bin],
              work_along(state.level->round, state.level->spots)[Work::bin]);
}

/// A fair bot's first hundred inputs, if a bin appears at that offset from the truck at tick 40.
std::vector<Input> inputs_when_a_bin_appears(std::optional<vec2> offset) {
    State state = starting_state(level_for(options_for("sight", 1, 1)));
    state.world.loads.resize(1);
    state.world.loads[0].state = LoadState::done;
    state.world.fires.clear();
    state.world.raccoons.clear();
    const auto bot = make_crew_bot(state, 0, Skill::fair);
    std::vector<Input> inputs;
    for (int tick = 0; tick < 100; ++tick) {
        if (tick == 40 && offset) {
            state.world.loads[0].state = LoadState::standing;
            state.world.loads[0].position = truck_body(state.world.truck.pose).to_world(*offset);
        }
        inputs.push_back(bot->decide({}));
        step(state, std::span(&inputs.back(), 1));
    }
    return inputs;
}

TEST(Bots, TakeAQuarterOfASecondToReactAndSeeOnlyThePlayArea) {
    const std::vector<Input> undisturbed = inputs_when_a_bin_appears(std::nullopt);
    const std::vector<Input> near = inputs_when_a_bin_appears(vec2{12, 5});
    const auto first_change = std::ranges::mismatch(undisturbed, near).in1 - undisturbed.begin();
    EXPECT_GE(first_change, 40 + 15);
    EXPECT_LT(first_change, 40 + 30);
    EXPECT_EQ(inputs_when_a_bin_appears(vec2{30, 5}), undisturbed);
}

TEST(Bots, LeaveTheFirstBinsToAPersonWhoHasEmptiedNone) {
    const State state = starting_state(level_for(options_for("share", 2, 1)));
    Sight sight;
    sight.look(state);
    const vec2 ahead = sight.truck.position + sight.truck.forward * 14.0f;
    sight.work = {{Work::bin, 1, ahead}};
    const Navigator navigator(*state.level);
    const Sharing beside_person{.seat = 1, .people = 1};
    EXPECT_EQ(choose_chore(*state.level, sight, navigator, beside_person).kind, ChoreKind::keep_up);
    sight.crew[0].pocket = 10;
    EXPECT_EQ(choose_chore(*state.level, sight, navigator, beside_person).kind, ChoreKind::bin);
}

TEST(Bots, DoNotWinTheFirstDayForAPersonWhoOnlyWatches) {
    const auto job = open(shipped_folders());
    for (int index = 0; index < 6; ++index) {
        Match match(job->make(options_for(std::to_string(index), 2 + index % 3, 1)));
        EXPECT_EQ(play(std::move(match), {Input{}}), Outcome::lost) << index;
    }
}

TEST(Bots, LeaveAPersonTheNearestChore) {
    const State state = starting_state(level_for(options_for("share", 2, 1)));
    Sight sight;
    sight.look(state);
    const vec2 person = sight.crew[0].position;
    sight.crew[1].position = person + vec2{2, 0};
    sight.work = {{Work::bin, 1, person + vec2{1.5f, 0}}, {Work::bin, 3, person + vec2{0, 7}}};
    sight.truck.forward = {1, 0};
    sight.crew[0].pocket = 10;
    const Navigator navigator(*state.level);
    EXPECT_EQ(choose_chore(*state.level, sight, navigator, {.seat = 1}).id, 1);
    EXPECT_EQ(choose_chore(*state.level, sight, navigator, {.seat = 1, .people = 1}).id, 3);
}

} // namespace
} // namespace oddjobs::bin_day
