#include "bag_drop/at_a_puzzle.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/text.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "benday/play/state_game.hpp"
#include "benday/sound/repertoire.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <set>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;
using benday::Match;
using benday::Options;
using benday::Outcome;

class AtTheBelts : public AtAPuzzle {
public:
    AtTheBelts() : AtAPuzzle(sorter) {}
};

TEST_F(AtTheBelts, StickAndButtonsAloneSetTheGatesAndWin) {
    tap(Button::use);
    push(0, -100);
    for (int press = 0; press < 5; ++press) {
        tap(Button::attack);
    }
    push(100, 0);
    tap(Button::use);
    EXPECT_EQ(gates(), "^ >1 >");
    push(0, -100);
    tap(Button::use);
    wait(1000);
    EXPECT_EQ(state.outcome, Outcome::won);
    EXPECT_EQ(state.stars(), 3);
}

TEST_F(AtTheBelts, AStopKeepsTheSettingsAndUndoTakesThemBackInTurn) {
    say("set c5 V3");
    say("turn C4");
    say("go");
    wait(60);
    say("turn E6");
    say("stop");
    EXPECT_EQ(gates(), "^ v3 ^") << "no gate turns while bags ride";
    say("undo");
    EXPECT_EQ(gates(), "v v3 ^");
    say("undo");
    say("undo");
    EXPECT_EQ(gates(), "v >1 ^");
}

TEST_F(AtTheBelts, PauseStepAndSpeedMoveTheHallsClock) {
    say("go");
    say("pause");
    wait(50);
    EXPECT_EQ(state.hall()->clock(), 1);
    say("step");
    say("step");
    wait(100);
    EXPECT_EQ(state.hall()->clock(), ticks_per_step * 3 / 2);
    EXPECT_LT(glm::distance(state.hall()->bags().front().pose.position, {1, 1}), 0.08f);
    say("speed");
    say("speed");
    say("resume");
    wait(9);
    EXPECT_EQ(state.hall()->clock(), ticks_per_step * 3 / 2 + 40);
}

TEST_F(AtTheBelts, EachHintSetsOneGateAndCostsAStar) {
    say("hint");
    EXPECT_EQ(gates(), "^ >1 ^");
    EXPECT_TRUE(state.puzzle->is_hinted({2, 1}));
    say("hint");
    say("hint");
    EXPECT_EQ(state.puzzle->advice(), Puzzle::Advice::press_go);
    EXPECT_EQ(state.puzzle->standing().hints, 2);
    say("go");
    wait(1000);
    EXPECT_EQ(state.outcome, Outcome::won);
    EXPECT_EQ(state.stars(), 2);
}

TEST_F(AtTheBelts, SteppingPastAFailureTakesNoHint) {
    tap(Button::dash);
    for (int press = 0; press < 60; ++press) {
        tap(Button::special);
        wait(ticks_per_step);
    }
    EXPECT_NE(state.failure(), nullptr);
    EXPECT_EQ(state.puzzle->standing().hints, 0);
}

TEST_F(AtTheBelts, AFailureWaitsForAsLongAsThePlayersThink) {
    say("go");
    wait(benday::to_ticks(600));
    EXPECT_EQ(state.outcome, Outcome::running);
    say("resign");
    EXPECT_EQ(state.outcome, Outcome::lost);
}

TEST_F(AtTheBelts, TimeWoundBackIsAsItWasAndAFailureCountsOnce) {
    say("go");
    wait(59);
    const std::vector<Bag> then = state.hall()->bags();
    wait(500);
    ASSERT_NE(state.failure(), nullptr);
    say("seek 60");
    EXPECT_TRUE(state.puzzle->transport().is_paused());
    EXPECT_EQ(state.hall()->bags().at(0).pose.position, then.at(0).pose.position);
    push(-100, 0);
    EXPECT_EQ(state.hall()->clock(), 60 - ticks_per_step);
    push(100, 0);
    EXPECT_EQ(state.hall()->clock(), 60);
    say("resume");
    wait(500);
    EXPECT_NE(state.failure(), nullptr);
    EXPECT_EQ(state.puzzle->standing().failures, 1);
}

TEST_F(AtTheBelts, TheStickReachesTheQueueAndZoom) {
    for (int pushes = 0; pushes < 4; ++pushes) {
        push(0, -100);
    }
    push(100, 0);
    tap(Button::use);
    push(0, -100);
    for (int pushes = 0; pushes < 4; ++pushes) {
        push(-100, 0);
    }
    EXPECT_EQ(state.cursors[0].previewed(), 1);
    wait(1, pressing(Button::use));
    EXPECT_EQ(state.events.begin()->what, Happening::zoom_cycled);
}

TEST_F(AtTheBelts, NonsenseChangesNothing) {
    for (const char* line :
         {"set", "set C4", "set C4 >", "set C5 >9", "turn A1", "point ZZ99", "stop", "step",
          "dance", "turn go", "press A0", "pick 3", "way 99", "seek -4", "lift", "erase C4"}) {
        say(line);
    }
    EXPECT_EQ(gates(), "v >1 ^");
    EXPECT_EQ(state.hall(), nullptr);
}

TEST(Cursors, ReachEveryGate) {
    for_all([] {
        Sheet sheet{.bags = {{}}, .pieces = {{{20, 20}, {Kind::feeder}}}};
        for (int gates = any_int(1, most_gates); gates > 0; --gates) {
            sheet.pieces[{any_int(0, 12), any_int(0, 12)}] = {Kind::flip_gate,
                                                              {Heading::east, Heading::south}};
        }
        const Board board(sheet);
        std::vector reached{board.gates()[any_int(0, static_cast<int>(board.gates().size()) - 1)]};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Heading way : benday::all_headings) {
                const Tile gate =
                    nearest_toward(board.gates(), reached[next], way).value_or(reached[next]);
                if (std::ranges::count(reached, gate) == 0) {
                    reached.push_back(gate);
                }
            }
        }
        require(reached.size() == board.gates().size(), format_sheet(sheet));
    });
}

class Shifts : public testing::Test {
public:
    static Options options_for(std::string_view place, std::string_view mode, int difficulty = 2) {
        Options options = default_options(facts());
        options.place = place;
        options.mode = mode;
        options.difficulty = difficulty;
        return options;
    }

    static Outcome play_out(Match& match, const Match::People& people = {}) {
        while (!match.is_over() && match.game().tick() < benday::endless_ticks) {
            match.step(people);
        }
        return match.game().outcome();
    }

    Scratch profile;
    std::unique_ptr<benday::Job> job = open({project_folder() / "data", profile.folder()});
};

TEST_F(Shifts, BotsWinEveryLevelInTurnAndThenGoOnToMadeOnes) {
    Options options = options_for(level_names.front(), "puzzle");
    for (const std::string_view name : level_names) {
        ASSERT_EQ(options.place, name);
        Match match(job->make(options));
        ASSERT_EQ(play_out(match), Outcome::won) << name;
        EXPECT_EQ(match.game().result().stars, 3);
        options = match.game().next_level().value();
    }
    EXPECT_EQ(options.place, "endless");
}

TEST_F(Shifts, BotsLeaveAPuzzleToThePersonBesideThem) {
    Match match(job->make(options_for("endless", "puzzle")));
    const Options start = match.game().retry();
    EXPECT_EQ(play_out(match, {std::nullopt, Input{}}), Outcome::running);
    EXPECT_EQ(match.game().retry(), start);
}

TEST_F(Shifts, OneBotWinsRushOnEveryDifficultyAndAnIdlePlayerLosesIt) {
    for (int difficulty = 1; difficulty <= benday::hardest_difficulty; ++difficulty) {
        Options options = options_for("endless", "rush", difficulty);
        options.seats = 1;
        Match played(job->make(options));
        EXPECT_EQ(play_out(played), Outcome::won);
        Match left(job->make(options));
        EXPECT_EQ(play_out(left, {Input{}}), Outcome::lost);
        EXPECT_EQ(benday::Entry(left.game().stats())["lost"].whole(0, 99, 0), 10);
    }
}

TEST_F(Shifts, BotsWorkTheirOwnJunctionsButCannotCarryAnIdlePlayer) {
    Match match(job->make(options_for("endless", "rush")));
    EXPECT_EQ(play_out(match, {Input{}}), Outcome::lost);
    EXPECT_THAT(match.game().result().credits,
                testing::ElementsAre(0, testing::Gt(3), testing::Gt(3), testing::Gt(3)));
}

TEST_F(Shifts, OvertimeGoesOnUntilItIsLostAndCombosMultiplyItsScore) {
    Match match(job->make(options_for("endless", "overtime")));
    EXPECT_EQ(play_out(match), Outcome::lost);
    const Rush& rush = *benday::state_of<State>(match.game()).rush;
    EXPECT_TRUE(rush.terms().hazards.all());
    EXPECT_GT(rush.sides()[0].score, 20 * rush.sides()[0].delivered);
}

TEST_F(Shifts, InVersusGoodSortingSendsTroubleAndMashingLoses) {
    Options options = options_for("endless", "versus");
    options.seats = 1;
    Match match(job->make(options), {benday::Skill::clumsy});
    const auto& state = benday::state_of<State>(match.game());
    ASSERT_EQ(state.cursors.size(), 2U) << "someone alone gets a rival";
    benday::Random random("mash", "keys");
    std::array<int, 2> gifts{};
    while (!match.is_over()) {
        Input input = pressing(random.pick(std::array{Button::use, Button::attack, Button::dash}));
        input.controls.x = random.between(-100, 100);
        input.controls.y = random.between(-100, 100);
        match.step({input});
        for (const Event& event : state.events) {
            gifts.at(side_at(state.board(), event.at)) +=
                event.what == Happening::trouble_sent ? 1 : 0;
        }
    }
    EXPECT_EQ(match.game().outcome(), Outcome::lost);
    EXPECT_EQ(match.game().result().winners, benday::only_seat(1));
    EXPECT_GT(gifts[1], gifts[0]);
}

TEST_F(Shifts, VersusAgainstTheClockLastsHoweverManyBagsAreLost) {
    Options options = options_for("endless", "versus");
    options.seats = 2;
    benday::lasts_extra().set(options, 50);
    benday::Match match(job->make(options));
    while (match.game().outcome() == Outcome::running) {
        match.step({benday::Input{}});
    }
    EXPECT_EQ(match.game().tick(), benday::to_ticks(50));
    EXPECT_EQ(match.game().result().winners, 0b10);
    const Rush& rush = *benday::state_of<State>(match.game()).rush;
    EXPECT_GT(rush.sides()[0].lost, rush.tuning().versus.lives);
}

TEST_F(Shifts, InVersusEveryRunSendsOneTroubleThoughTwoBagsBoardAtOnce) {
    for (int seed = 0; seed < 20; ++seed) {
        Options options = options_for("endless", "versus");
        options.seed = std::to_string(seed);
        options.seats = 4;
        Match match(job->make(options), {benday::Skill::sharp});
        const auto& state = benday::state_of<State>(match.game());
        const Side& side = state.rush->sides().front();
        int gifts = 0;
        while (!match.is_over() && side.lost == 0) {
            ASSERT_EQ(gifts, side.delivered / state.rush->tuning().versus.run) << seed;
            match.step();
            gifts += static_cast<int>(std::ranges::count_if(state.events, [&](const Event& event) {
                return event.what == Happening::trouble_sent &&
                       side_at(state.board(), event.at) == 0;
            }));
        }
    }
}

TEST_F(Shifts, AnotherTryKeepsWhatWasBuilt) {
    Match match(job->make(options_for("final-call", "puzzle")));
    ASSERT_EQ(play_out(match), Outcome::won);
    const std::unique_ptr<benday::Game> again = job->make(match.game().retry());
    EXPECT_EQ(benday::state_of<State>(*again).puzzle->standing().plan,
              benday::state_of<State>(match.game()).puzzle->standing().plan);
}

TEST_F(Shifts, RandomHandsReplayToTheSameStateFromTheirRecording) {
    for (int seed = 0; seed < 12; ++seed) {
        Options options = options_for(seed % 4 == 0 ? "final-call" : "endless",
                                      seed % 2 == 0 ? "puzzle" : "rush", 1 + seed / 2);
        options.seats = 1;
        const std::unique_ptr<benday::Game> game = job->make(options);
        benday::Recorder recorder(*job, *game);
        benday::Random random("hands", "keys", seed);
        std::array<Input, 1> inputs{};
        while (game->tick() < 3000 && game->outcome() == Outcome::running) {
            if (random.percent(8)) {
                inputs[0] = {{.x = random.between(-100, 100)}};
                inputs[0].controls.y = random.between(-100, 100);
                inputs[0].controls.buttons.add(static_cast<Button>(random.below(6)));
            }
            recorder.add(game->tick(), inputs);
            game->step(inputs);
        }
        const benday::Recording recording = benday::parse_recording(
            format_recording(recorder.recording()), "", [](std::string_view) { return facts(); });
        const std::unique_ptr<benday::Game> again = job->make(recording.options);
        benday::Playback playback(recording);
        while (again->tick() < game->tick()) {
            again->step(playback.inputs_at(again->tick()));
        }
        EXPECT_EQ(again->hash(), game->hash()) << seed;
    }
}

TEST_F(Shifts, AllThatIsHeardHasARecipe) {
    const benday::Repertoire repertoire(project_folder() / "data/sounds");
    std::set<std::string> heard;
    for (const Options& options :
         {options_for("connections", "puzzle"), options_for("final-call", "puzzle"),
          options_for("tripwire", "puzzle"), options_for("endless", "rush", 6),
          options_for("endless", "versus")}) {
        Match match(job->make(options), {benday::Skill::clumsy});
        const std::unique_ptr<benday::View> view = match.game().make_view();
        benday::Soundscape sounds;
        while (!match.is_over()) {
            view->listen(sounds);
            match.step();
            view->advance();
        }
        EXPECT_THAT(repertoire.tunes(), testing::Contains(sounds.music));
        for (const auto* list : {&sounds.cues, &sounds.hums}) {
            for (const benday::Sound& sound : *list) {
                heard.insert(sound.name);
            }
        }
    }
    EXPECT_THAT(heard, testing::IsSubsetOf(repertoire.effects()));
    EXPECT_THAT(heard, testing::IsSupersetOf({"belts", "bag_boarded", "beamed_in", "gate_set"}));
}

} // namespace
} // namespace oddjobs::bag_drop
