#include "benday/core/state_writer.hpp"
#include "dust_up/bout.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <set>

namespace oddjobs::dust_up {
namespace {

using benday::Controls;

constexpr int tidy_seat = 0;
constexpr int mess_seat = 1;
constexpr int hatch = 10'000;
constexpr int shaft = 22'000;

Controls pressing(benday::Button button, int x = 0) {
    Controls controls{.x = x};
    controls.buttons.add(button);
    return controls;
}

/// The glasshouse with no parcels, and everything whole on the upper floor but for one plant.
class InTheGlasshouse : public testing::Test {
public:
    InTheGlasshouse() {
        state.parcel_ticks = 0;
        for (Thing& thing : state.things) {
            thing.at = {30'000, upper_floor};
            thing.work(Side::tidy, full_health);
        }
        plant.at = {8000, 0};
        tidy.at = {26'000, 0};
        mess.at = {7500, 0};
    }

    void play(int seat, const Controls& controls, int ticks = 1) {
        std::array<benday::Input, 2> inputs;
        inputs.at(seat).controls = controls;
        for (int tick = 0; tick < ticks; ++tick) {
            step(state, inputs);
        }
    }

    void wait(int ticks) {
        play(0, {}, ticks);
    }

    void press(int seat) {
        play(seat, pressing(work_button));
        wait(tuning.swing_ticks);
    }

    Thing& pantry_of(Side side) {
        return state.things.at(state.pantries.at(index_of(side)).thing);
    }

    void hand(int seat, Goody goody) {
        state.pickups.push_back({goody, state.aliens.at(seat).at, 100});
        wait(1);
    }

    const Tuning& tuning = shipped_tuning();
    State state{options_for(1), tuning};
    Thing& plant = *std::ranges::find(state.things, Kind::plant, &Thing::kind);
    Alien& tidy = state.aliens[tidy_seat];
    Alien& mess = state.aliens[mess_seat];
};

TEST_F(InTheGlasshouse, AThingChangesSidesOnlyAtNoHealthAndAtFullHealth) {
    for (const int health : {2, 1, 0, 0}) {
        press(mess_seat);
        EXPECT_EQ(plant.health, health);
        EXPECT_EQ(plant.owner, health == 0 ? Side::mess : Side::tidy);
    }
    tidy.at = {8800, 0};
    for (const int health : {1, 2, 3, 3}) {
        press(tidy_seat);
        EXPECT_EQ(plant.health, health);
        EXPECT_EQ(plant.owner, health == 3 ? Side::tidy : Side::mess);
    }
}

TEST_F(InTheGlasshouse, HoldingTheButtonIsOnePress) {
    play(mess_seat, pressing(work_button), 100);
    EXPECT_EQ(plant.health, 2);
}

TEST_F(InTheGlasshouse, AWholeHouseFillsItsMeterInFiftySecondsAndHalfOfItInAHundred) {
    State even(options_for(1), tuning);
    while (!state.winner || !even.winner) {
        wait(1);
        step(even, std::array<benday::Input, 2>{});
    }
    EXPECT_EQ(state.tick, 3000);
    EXPECT_EQ(state.winner, Side::tidy);
    EXPECT_EQ(state.percent_of(Side::mess), 0);
    EXPECT_EQ(even.tick, 6000);
}

TEST_F(InTheGlasshouse, ReachGoesAcrossTheJoinButNotUpToATableOrThroughTheFloor) {
    mess.at = {state.house.ring.length - 400, 0};
    plant.at = {400, 0};
    EXPECT_NE(thing_in_reach(state, mess), nothing);
    plant.at.y = 950;
    EXPECT_EQ(thing_in_reach(state, mess), nothing);
    plant.at.y = upper_floor;
    mess.at.y = upper_floor - 100;
    EXPECT_EQ(thing_in_reach(state, mess), nothing);
}

TEST_F(InTheGlasshouse, ABoostDoublesSpeedAndStrengthForFiveSecondsAndLeavesNoTrace) {
    const auto pace = [this] {
        play(mess_seat, {.x = 100}, 10);
        return mess.velocity.x;
    };
    const int before = pace();
    mess.velocity = {};
    hand(mess_seat, Goody::treat);
    hand(mess_seat, Goody::treat);
    const int taken_at = state.tick - 1;
    press(mess_seat);
    EXPECT_EQ(plant.health, 1);
    EXPECT_EQ(pace(), 2 * before) << "two do not stack";
    while (mess.boost_ticks > 0) {
        wait(1);
    }
    EXPECT_EQ(state.tick - taken_at, 300);
    EXPECT_EQ(pace(), before);
}

TEST_F(InTheGlasshouse, CoffeeNeedsAPressOnAWholeMachineAndIsOnlyForTheCleaner) {
    pantry_of(Side::tidy).at = {25'000, 0};
    tidy.at = {24'000, 0};
    mess.at = {25'900, 0};
    wait(300);
    EXPECT_TRUE(state.pickups.empty());
    press(tidy_seat);
    wait(200);
    ASSERT_EQ(state.pickups.size(), 1U);
    EXPECT_EQ(mess.boost_ticks, 0);
    play(tidy_seat, {.x = 100}, 20);
    EXPECT_GT(tidy.boost_ticks, 0);
    EXPECT_FALSE(can_brew(state, Side::tidy, state.pantries[0].thing)) << "until the refill";
}

TEST_F(InTheGlasshouse, TreatsSpillOnlyWhileTheBagIsBroken) {
    Thing& bag = pantry_of(Side::mess);
    bag.at = mess.at - ivec2{900, 0};
    bag.work(Side::mess, 2);
    wait(400);
    EXPECT_EQ(state.times(Happening::boosted), 0);
    bag.work(Side::mess, 1);
    wait(1100);
    EXPECT_EQ(state.times(Happening::boosted), 2);
    bag.work(Side::tidy, full_health);
    wait(1100);
    EXPECT_EQ(state.times(Happening::boosted), 2);
}

TEST_F(InTheGlasshouse, AWhirlFinishesWhatItPassesOnItsOwnFloorEvenAcrossTheJoin) {
    mess.at = {3000, 0};
    mess.facing = -1;
    plant.at = {state.house.ring.length - 4000, 950};
    pantry_of(Side::tidy).at = {1000, upper_floor};
    hand(mess_seat, Goody::whirl);
    wait(200);
    EXPECT_EQ(plant.health, 0);
    EXPECT_EQ(state.count_owned_by(Side::mess), 1);
    EXPECT_TRUE(state.whirls.empty());
}

TEST_F(InTheGlasshouse, ABubbleGuardsAFinishedThingUntilItBursts) {
    hand(mess_seat, Goody::bubbles);
    tidy.at = {8800, 0};
    for (const int seat : {mess_seat, mess_seat, mess_seat, tidy_seat}) {
        press(seat);
    }
    EXPECT_EQ(plant.health, 0);
    EXPECT_EQ(mess.bubbles, tuning.bubbles - 1);
    wait(tuning.bubble_ticks);
    press(tidy_seat);
    EXPECT_EQ(plant.health, 1);
}

TEST_F(InTheGlasshouse, AJumpCountsJustAfterAnEdgeButNotLongAfter) {
    for (const int late : {tuning.late_jump_ticks - 1, tuning.late_jump_ticks + 2}) {
        mess = {.side = Side::mess, .at = {hatch - 900, upper_floor}};
        while (mess.is_standing) {
            play(mess_seat, {.x = 40});
        }
        wait(late);
        play(mess_seat, pressing(jump_button));
        EXPECT_EQ(mess.velocity.y > 0, late < tuning.late_jump_ticks) << late;
    }
}

TEST_F(InTheGlasshouse, AJumpCountsJustBeforeALandingButNotLongBefore) {
    for (const int height : {300, 1500}) {
        mess = {.side = Side::mess, .at = {4000, height}, .is_standing = false};
        const int jumps = state.times(Happening::jumped);
        play(mess_seat, pressing(jump_button));
        wait(30);
        EXPECT_EQ(state.times(Happening::jumped) - jumps, height == 300 ? 1 : 0) << height;
    }
}

TEST_F(InTheGlasshouse, TheLiftCarriesOneUpAndComesWhenCalled) {
    mess.at = {shaft + 800, 0};
    play(mess_seat, {.y = 100}, 60);
    EXPECT_EQ(mess.at.y, upper_floor);
    tidy.at = {shaft, 0};
    play(tidy_seat, {.y = 100}, 90);
    EXPECT_EQ(tidy.at.y, upper_floor);
    EXPECT_EQ(mess.at.y, upper_floor) << "it takes only those who ask";
    play(mess_seat, {.y = -100}, 60);
    EXPECT_EQ(mess.at.y, 0);
}

TEST_F(InTheGlasshouse, LandingOnARivalDazesItOnceAcrossTheJoin) {
    tidy.at = {state.house.ring.length - 100, upper_floor};
    mess = {.side = Side::mess, .at = {200, upper_floor + 1500}, .is_standing = false};
    wait(15);
    ASSERT_GT(tidy.dizzy_ticks, 0);
    play(tidy_seat, {.x = -100}, 10);
    EXPECT_EQ(tidy.velocity.x, 0);
    wait(100);
    EXPECT_EQ(state.times(Happening::bounced), 1);
}

TEST(DustUpRound, StartsHalfBrokenWithEveryThingInASpotOfItsOwn) {
    for_all([] {
        const State state(any_options(), shipped_tuning());
        std::set<std::pair<int, int>> places;
        std::set<Kind> kinds;
        for (const Thing& thing : state.things) {
            places.emplace(thing.at.x, thing.at.y);
            kinds.insert(thing.kind);
            require(thing.kind <= Kind::laundry || thing.at.y == floor_of(thing.at),
                    "large things are on a floor");
        }
        require(places.size() == state.things.size(), "none shares a spot");
        require(kinds.size() >= 12, "there are a dozen kinds");
        require(state.count_owned_by(Side::tidy) == state.count_owned_by(Side::mess), "it is even");
        for (const Side side : both_sides) {
            require(state.things.at(state.pantries.at(index_of(side)).thing).owner != side,
                    "each side must earn its boost");
        }
    });
}

TEST(DustUpRound, RandomInputsNeverLeaveTheHouseOrPassThroughItsFloor) {
    for_all([] {
        State state(any_options(), shipped_tuning());
        benday::Random random(std::to_string(any_int(0, 9999)), "hands");
        std::vector<benday::Input> inputs(state.aliens.size());
        while (!state.winner) {
            Controls& controls = inputs.at(state.tick % inputs.size()).controls;
            if (random.percent(20)) {
                controls = pressing(random.pick(std::array{jump_button, work_button}));
                controls.x = random.between(-100, 100);
                controls.y = random.between(-100, 100);
            }
            step(state, inputs);
            for (const Alien& alien : state.aliens) {
                const bool is_inside = alien.at.x == state.house.ring.wrap(alien.at.x) &&
                                       alien.at.y >= 0 && alien.at.y + alien_height <= roof;
                const bool is_in_boards =
                    is_in_hatch(alien) && state.house.has_deck(alien.at.x) && alien.lift == nothing;
                if (!is_inside || is_in_boards) {
                    require(false, "an alien is where it cannot be");
                }
            }
        }
        require(state.tick >= 3000 && state.tick <= 6000, "it takes 50 to 100 seconds");
    });
}

TEST(DustUpRound, EndsTheSameWhereverTheJoinLies) {
    for_all([] {
        const benday::Options options = any_options();
        const int distance = any_int(-100'000, 100'000);
        Bout plain(options);
        Bout turned(options);
        turned.state.turn(distance);
        require(plain.play_out() == turned.play_out(), "the same side wins");
        turned.state.turn(-distance);
        for (Bout* bout : {&plain, &turned}) {
            // Only the crossings of the join depend on where it lies.
            bout->state.events = {};
            bout->state.tally.at(static_cast<std::size_t>(Happening::crossed_seam)) = 0;
        }
        require(benday::state_hash(plain.state) == benday::state_hash(turned.state),
                "in the very same state");
    });
}

TEST(DustUpHouses, EveryThingStandsOnASpotAtEveryDifficulty) {
    for (int house = 0; house < std::ssize(house_names); ++house) {
        benday::Options options = options_for(0, house);
        for (options.difficulty = 1; options.difficulty <= benday::hardest_difficulty;
             ++options.difficulty) {
            const State state(options, shipped_tuning());
            for (const Thing& thing : state.things) {
                EXPECT_EQ(std::ranges::count(state.house.spots, thing.at), 1)
                    << options.place << " " << options.difficulty;
            }
        }
    }
}

} // namespace
} // namespace oddjobs::dust_up
