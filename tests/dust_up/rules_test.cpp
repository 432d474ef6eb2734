#include "benday/core/state_writer.hpp"
#include "dust_up/bare_house.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"

#include <set>

namespace oddjobs::dust_up {
namespace {

TEST_F(InABareHouse, TheLastStretchCountsDouble) {
    const auto gain_in_a_tick = [this] {
        const int before = state.meters.front();
        wait(1);
        return state.meters.front() - before;
    };
    const int usual = gain_in_a_tick();
    state.meters.back() = full_meter(state) / 100 * tuning.stretch_percent;
    wait(1);
    EXPECT_EQ(gain_in_a_tick(), 2 * usual);
    EXPECT_EQ(state.times(Happening::stretch_began), 1);
}

TEST_F(InABareHouse, HoldingTheWholeHouseForThreeSecondsIsAKnockoutWhateverTheMeters) {
    state.meters.back() = full_meter(state) / 2;
    state.things.back().work(Side::tidy, full_health);
    wait(170);
    plant().work(Side::mess, full_health);
    wait(1);
    plant().work(Side::tidy, full_health);
    wait(180);
    EXPECT_FALSE(state.winner) << "one thing taken back starts the count again";
    wait(1);
    EXPECT_EQ(state.winner, Side::tidy);
    EXPECT_EQ(leader_of(state), Side::tidy);
}

TEST_F(InABareHouse, ThePrizeGoesToASideThatStandsByItAloneAndMovesEveryTwentySeconds) {
    state.prize.ticks_left = 1;
    wait(1);
    const ivec2 first = state.prize.at;
    tidy.at = first - ivec2{600, 0};
    mess.at = first + ivec2{600, 0};
    wait(tuning.prize_warning_ticks + 2 * tuning.claim_ticks);
    EXPECT_EQ(state.prize.phase, Prize::Phase::open);
    const int before = worth_held_by(state, Side::mess);
    tidy.at = {state.house.ring.wrap(first.x + 9000), 0};
    wait(tuning.claim_ticks);
    EXPECT_EQ(worth_held_by(state, Side::mess), before + 6);
    wait(1201 - state.tick);
    EXPECT_NE(state.prize.at, first);
    EXPECT_EQ(worth_held_by(state, Side::mess), before);
}

TEST(DustUpRound, StartsHalfBrokenWithEveryThingInASpotOfItsOwn) {
    for_all([] {
        const State state(any_options(), shipped_tuning());
        std::set<std::pair<int, int>> places;
        for (const Thing& thing : state.things) {
            places.emplace(thing.at.x, thing.at.y);
            require(thing.kind == Kind::pet ||
                        std::ranges::count(state.house.spots, thing.at, &Spot::at) == 1,
                    "it is on a spot");
            require(thing.facts().letter == 0 || thing.at.y == floor_of(thing.at),
                    "large things are on a floor");
        }
        require(places.size() == state.things.size(), "none shares a spot");
        require(worth_held_by(state, Side::tidy) == worth_held_by(state, Side::mess), "it is even");
        for (const Side side : both_sides) {
            const int pantry = state.pantries.at(index_of(side)).thing;
            require(pantry == nothing || state.things.at(pantry).owner != side,
                    "each side must earn its boost");
        }
    });
}

TEST(DustUpRound, TheDifficultySetsTheKindsOfThingAndTheTimeToReact) {
    benday::Options options = options_for(1);
    options.difficulty = 1;
    const State gentle(options, shipped_tuning());
    options.difficulty = benday::hardest_difficulty;
    const State harsh(options, shipped_tuning());
    EXPECT_EQ(gentle.pet.thing, nothing);
    EXPECT_NE(harsh.pet.thing, nothing);
    EXPECT_GT(gentle.terms.leeway(24), harsh.terms.leeway(24) + 10);
    EXPECT_LT(gentle.things.size(), harsh.things.size());
}

TEST(DustUpRound, RandomInputsNeverLeaveTheHouseOrPassThroughItsFloor) {
    for_all([] {
        Bout bout(any_options());
        const State& state = bout.state;
        benday::Random random(std::to_string(any_int(0, 9999)), "hands");
        while (!state.winner) {
            benday::Controls& controls = bout.inputs.at(state.tick % state.seats()).controls;
            if (random.percent(20)) {
                controls = pressing(random.pick(
                    std::array{jump_button, work_button, dodge_button, grab_button, trap_button}));
                controls.x = random.between(-100, 100);
                controls.y = random.between(-100, 100);
            }
            bout.play_inputs();
            for (const Alien& alien : state.aliens) {
                const bool is_inside = alien.at.x == state.house.ring.wrap(alien.at.x) &&
                                       alien.at.y >= 0 && alien.at.y + alien_height <= roof;
                const bool is_in_boards = is_in_hatch(alien) && state.house.has_deck(alien.at.x) &&
                                          alien.lift == nothing && alien.act != Act::in_tube;
                if (!is_inside || is_in_boards) {
                    require(false, "an alien is where it cannot be");
                }
            }
        }
        require(state.tick <= 7200, "it takes under two minutes");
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

} // namespace
} // namespace oddjobs::dust_up
