#include "benday/core/state_writer.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"

#include <algorithm>
#include <map>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::to_ticks;

using TimeMachine = Street;

TEST_F(TimeMachine, BacksTheTruckAlongItsPathToTheVeryWorldOfSixSecondsAgo) {
    begin({{Work::pest, {55, 17}}, {Work::fire, {60, 28}}}, with_gear("time_machine"));
    world.truck.halt = {};
    std::map<int, World> history;
    while (world.clock < to_ticks(20)) {
        step(state, inputs);
        history[world.clock] = world;
    }
    inputs[0].commands = {{"rewind"}};
    step(state, inputs);
    inputs[0].commands = {};

    const int began = state.ledger.tick;
    while (state.ledger.is_rewinding) {
        const int clock = world.clock;
        step(state, inputs);
        ASSERT_LT(world.clock, clock);
        ASSERT_EQ(benday::state_hash(world), benday::state_hash(history.at(world.clock)));
    }
    EXPECT_EQ(state.ledger.tick - began, tuning.time_machine.play_ticks);
    EXPECT_EQ(world.clock, to_ticks(14));
    EXPECT_EQ(std::prev(state.ledger.events.end())->what, Happening::rewind_ended);
}

TEST_F(TimeMachine, TakesBackThePayForWorkThatItUndoes) {
    begin({{Work::bin, {32, 22}}}, with_gear("time_machine"));
    wait(8);
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(world.tally.pay, 0);
        pick_up_first_load(0);
        tap(0, Button::use, 2);
        EXPECT_EQ(world.tally.pay, tuning.pay.work[Work::bin]);
        tap(0, Button::special, 2);
    }
    EXPECT_EQ(state.ledger.rewinds, 2);
}

TEST_F(TimeMachine, HasThreeUsesAndLeavesTheButtonToTheBrakeAtTheCab) {
    begin({}, with_gear("time_machine"));
    wait(10);
    stand_at_cab();
    tap(0, Button::special);
    EXPECT_EQ(state.ledger.rewinds, 0);
    for (int press = 0; press < 5; ++press) {
        stand(0, {33, 17});
        tap(0, Button::special, 10);
    }
    EXPECT_EQ(state.ledger.rewinds, 3);
    EXPECT_EQ(state.ledger.runaway, 0);
}

TEST_F(TimeMachine, IsNotSetOffAgainByAButtonThatStaysDown) {
    begin({}, with_gear("time_machine"));
    stand(0, {33, 17});
    wait(10);
    inputs[0].controls.buttons.add(Button::special);
    wait(20);
    EXPECT_EQ(state.ledger.rewinds, 1);
}

TEST_F(TimeMachine, MustBeOwned) {
    begin({});
    inputs[0].commands = {{"rewind"}};
    wait(10);
    EXPECT_EQ(world.clock, to_ticks(10));
}

TEST(Storm, EndsInARunawayWhateverTheCrewDo) {
    for_all([] {
        Extras extras = any_int(0, 1) == 0 ? Extras{} : all_gear();
        extras.story = Story::storm;
        State state = starting_state(first_level_for(with_extras(any_options(), extras)));
        benday::Random random(state.town().seed, "mashing");
        std::vector<benday::Input> inputs(state.level->seats);
        const bool is_idle = any_int(0, 3) == 0;
        std::ptrdiff_t pieces = 0;
        while (state.world.ending == Ending::not_yet && state.ledger.tick < to_ticks(90)) {
            const float runaway = state.ledger.runaway;
            if (!is_idle) {
                mash(inputs, random);
            }
            step(state, inputs);
            pieces +=
                std::ranges::count(state.ledger.events, Happening::piece_blew_off, &Event::what);
            require(pieces == pieces_blown_off(state), "each piece is announced as it goes");
            require(state.ledger.runaway >= runaway, "the runaway only grows");
        }
        require(state.world.ending == Ending::ran_away, "it runs away within 90 s");
        require(pieces == 3 && state.ledger.runaway == 1, "nothing is left of the machine");
    });
}

TEST_F(TimeMachine, InTheStormEvenReachingTheGoalIsTakenBack) {
    Extras extras = with_gear("time_machine");
    extras.story = Story::storm;
    begin({}, extras);
    world.truck.halt = {};
    world.truck.along = world.truck.plan.track().length() - 15;
    wait(45);
    EXPECT_EQ(world.ending, Ending::ran_away);
}

TEST(Storm, RunsOnIntoTheVillageAndItsRecordingReplays) {
    Extras extras = all_gear();
    extras.story = Story::storm;
    const auto job = open(shipped_folders());
    benday::Match match(job->make(with_extras(options_for("storm", 3, 5), extras)));
    benday::Recorder recorder(*job, match.game());
    benday::Random random("storm", "mashing");
    std::vector<benday::Input> person(1);
    while (!match.is_over()) {
        const int tick = match.game().tick();
        mash(person, random);
        recorder.add(tick, match.step({person[0]}));
    }
    EXPECT_TRUE(match.game().result().runs_on);
    EXPECT_EQ(match.game().result().stars, 0);
    const benday::Options next = match.game().next_level().value_or(benday::Options{});
    EXPECT_EQ(next.place, "village");
    EXPECT_EQ(read_extras(next).story, Story::arrival);

    const benday::Recording recording =
        benday::parse_recording(format_recording(recorder.recording()), "recording",
                                [](std::string_view /*name*/) { return facts(); });
    const auto again = job->make(recording.options);
    benday::Playback playback(recording);
    while (again->outcome() == benday::Outcome::running) {
        again->step(playback.inputs_at(again->tick()));
    }
    EXPECT_EQ(again->hash(), match.game().hash());
}

} // namespace
} // namespace oddjobs::bin_day
