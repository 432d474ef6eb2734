#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Button;

class Teamwork : public Street {
public:
    /// Bins stand in a row on the north pavement.
    void begin_with_bins(int count, Contents contents, const Pieces& pieces = {}, int seats = 2) {
        std::vector<std::pair<Work, vec2>> bins;
        bins.reserve(count);
        for (int index = 0; index < count; ++index) {
            bins.emplace_back(Work::bin, vec2{31 + static_cast<float>(index), 16});
        }
        begin(bins, {}, [&](Level& level) {
            level.pieces = pieces;
            level.seats = seats;
            for (Spot& spot : level.spots) {
                spot.contents = contents;
            }
        });
    }

    void stand_behind(float metres) {
        stand(0, hopper_of(world.truck.pose) + west * metres);
    }

    void tip(int index, float seconds = 0.5f) {
        stand_behind(1.5f);
        take_load(state, 0, index);
        tap(0, Button::use, seconds);
    }

    void throw_in(int index) {
        stand_behind(6);
        take_load(state, 0, index);
        tap(0, Button::attack);
    }

    int bins() const {
        return world.tally.done[Work::bin];
    }

    /// A sofa lies along the north pavement, behind a gate.
    void begin_with_sofa(int seats) {
        begin({{Work::sofa, {37.5f, 16}}}, {}, [&](Level& level) {
            level.seats = seats;
            level.yards = {{{{37.5f, 16.5f}, {0, 1}, {1.5f, 3.2f}}, true}};
            plant_hedges(level);
        });
        world.truck.pose.position.x = 46;
        follow_route(world.truck, state.town(),
                     state.level->router.route_from({{3, 1}, Heading::east}));
        for (int seat = 0; seat < seats; ++seat) {
            stand(seat, {seat == 0 ? 36 : 39, 16.2f});
            tap(seat, Button::use);
        }
    }

    bool is_sofa_out() const {
        return world.loads[0].position.y > 19;
    }
};

TEST_F(Teamwork, AFullHopperSpraysAThrowBackUntilItIsCrushed) {
    begin_with_bins(9, Contents::rubbish, {Piece::crusher});
    const int capacity = hopper_capacity(*state.level);
    for (int index = 0; index < capacity; ++index) {
        tip(index);
    }
    stand(1, hopper_of(world.truck.pose) + vec2{-1, 2});
    throw_in(capacity);
    EXPECT_EQ(bins(), capacity);
    EXPECT_EQ(world.loads[capacity].state, LoadState::spilled);
    EXPECT_EQ(world.puddles.size(), 3U);
    EXPECT_GT(world.tally.all_accidents(), 0);

    wait(2);
    stand(1, hopper_of(world.truck.pose) + vec2{-1, 1});
    tap(1, Button::use, 0);
    throw_in(capacity);
    EXPECT_EQ(bins(), capacity) << "the hopper is shut while it crushes";
    wait(3);
    throw_in(capacity);
    EXPECT_EQ(bins(), capacity + 1);
}

TEST_F(Teamwork, SomeoneWithFullHandsCrushesAndThenTips) {
    begin_with_bins(1, Contents::rubbish, {Piece::crusher});
    world.truck.fill = hopper_capacity(*state.level);
    tip(0, 0.7f);
    tap(0, Button::use, 0.7f);
    EXPECT_EQ(world.crew[0].holding, 0) << "an early press does not drop it";
    tap(0, Button::use);
    EXPECT_EQ(bins(), 1);
}

TEST_F(Teamwork, WithNoCrusherTheHopperNeverFills) {
    begin_with_bins(10, Contents::rubbish);
    for (int index = 0; index < 10; ++index) {
        throw_in(index);
    }
    EXPECT_EQ(bins(), 10);
}

TEST_F(Teamwork, GlassGoesInOnTheLeftAndPaperOnTheRight) {
    for (const Contents sort : {Contents::glass, Contents::paper}) {
        for (const float south : {-1.0f, 1.0f}) {
            begin_with_bins(1, sort);
            stand(1, {50, 22});
            stand(0, world.truck.pose.position + vec2{-1, 5 * south}, {0, -south});
            take_load(state, 0, 0);
            tap(0, Button::attack, 2);
            EXPECT_EQ(bins(), (sort == Contents::paper) == (south > 0) ? 1 : 0);
        }
    }
}

TEST_F(Teamwork, ATickingBinGoesOffInOnePairOfHandsOrInTheHopper) {
    begin_with_bins(2, Contents::ticking);
    take_load(state, 0, 0);
    wait(2.3f);
    EXPECT_TRUE(world.crew[0].is_up());
    wait(0.4f);
    EXPECT_EQ(world.crew[0].doing, Doing::tumbling);
    EXPECT_EQ(world.loads[0].contents, Contents::rubbish);
    wait(3);
    tip(1, 0.2f);
    EXPECT_EQ(world.crew[0].doing, Doing::tumbling);
    EXPECT_EQ(bins(), 0);
}

TEST_F(Teamwork, ThreeCatchesMakeATickingBinSafe) {
    begin_with_bins(1, Contents::ticking);
    stand(0, {46, 22});
    stand(1, {52, 22}, west);
    take_load(state, 0, 0);
    for (const int seat : {0, 1, 0}) {
        EXPECT_TRUE(world.loads[0].fuse.is_lit);
        tap(seat, Button::attack);
    }
    wait(10);
    EXPECT_EQ(world.crew[1].holding, 0);
    EXPECT_EQ(world.tally.pay, tuning.pay.defused);
}

TEST_F(Teamwork, JugglingDefusesOnlyForSomeoneWhoIsAlone) {
    for (const int seats : {1, 2}) {
        begin_with_bins(1, Contents::ticking, {}, seats);
        stand(0, {50, 22});
        take_load(state, 0, 0);
        for (int toss = 0; toss < 3; ++toss) {
            tap(0, Button::attack);
        }
        EXPECT_EQ(world.crew[0].holding, 0);
        EXPECT_EQ(world.loads[0].fuse.is_lit, seats == 2);
    }
}

TEST_F(Teamwork, ASofaJamsBroadsideAndFitsEndFirst) {
    constexpr vec2 south{0, 1};
    begin_with_sofa(2);
    push(0, south);
    push(1, south);
    wait(3);
    EXPECT_FALSE(is_sofa_out());

    push(0, {});
    while (std::abs(world.crew[1].position.x - 37.5f) > 0.3f && world.clock < 900) {
        push(1, benday::direction_of(vec2{37.5f, 17.5f} - world.crew[1].position));
        wait(0.05f);
    }
    push(1, south);
    wait(3);
    EXPECT_TRUE(is_sofa_out());
}

TEST_F(Teamwork, SomeoneWhoIsAloneDragsASofa) {
    begin_with_sofa(1);
    EXPECT_EQ(world.loads[0].state, LoadState::carried);
}

TEST_F(Teamwork, AFireThatIsLeftSpreadsAndBurnsABinButItsChildrenPayNothing) {
    begin({{Work::fire, {33, 16.5f}}, {Work::bin, {35.4f, 16.5f}}});
    world.tally.streak = 3;
    wait(7.5f);
    EXPECT_EQ(world.fires.size(), 1U);
    wait(1);
    ASSERT_EQ(world.fires.size(), 2U);
    EXPECT_EQ(world.loads[0].state, LoadState::gone);
    EXPECT_EQ(world.tally.streak, 0);

    stand(0, {38, 17}, west);
    take_water(state, 0);
    tap(0, Button::use);
    EXPECT_EQ(world.fires[1].state, FireState::out);
    EXPECT_EQ(world.tally.pay + world.tally.done[Work::fire], 0);
    wait(60);
    EXPECT_EQ(world.fires.size(), 2U) << "each spreads once";
}

TEST_F(Teamwork, AStreakMultipliesPayUntilABinIsLeftBehind) {
    const int row = tuning.streak.bins_per_step;
    begin_with_bins(row + 2, Contents::rubbish);
    for (int index = 0; index <= row; ++index) {
        tip(index);
    }
    EXPECT_EQ(world.tally.pay, (row + 2) * tuning.pay.work[Work::bin]);
    world.truck.halt = {};
    bool was_warned = false;
    while (state.pay_times() > 1 && world.ending == Ending::not_yet) {
        was_warned = is_being_left(world, world.loads.back());
        step(state, inputs);
    }
    EXPECT_TRUE(was_warned);
    EXPECT_EQ(world.tally.streak, 0);
    EXPECT_EQ(world.tally.best_streak, row + 1);
}

} // namespace
} // namespace oddjobs::bin_day
