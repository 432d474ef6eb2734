#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/rules/driving.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::to_ticks;

using Cab = Street;

TEST_F(Cab, OnlyTheCabKeyOpensTheCab) {
    begin({});
    stand_at_cab();
    tap(0, Button::use);
    EXPECT_EQ(world.truck.driver, none);
}

TEST_F(Cab, ADriverOutrunsTheTruckAndItGoesOnFromWhereItIsLeft) {
    begin({}, with_gear("cab_key"));
    stand_at_cab();
    tap(0, Button::use, 0.1f);
    push(0, east);
    wait(6.8f);
    EXPECT_GT(world.truck.speed, 2 * tuning.truck.speed);
    push(0, {0, 1});
    wait(3);
    push(0, {});
    tap(0, Button::use, 0.1f);
    EXPECT_TRUE(world.crew[0].is_up());
    EXPECT_EQ(world.truck.plan.route().front(), (Leg{{4, 2}, Heading::south}));
    wait(85);
    EXPECT_EQ(world.ending, Ending::arrived);
}

TEST_F(Cab, ABotThatTakesOverADriversSeatClimbsOut) {
    begin({}, with_gear("cab_key"));
    climb_in(state, 0);
    const auto bot = make_crew_bot(state, 0, benday::Skill::fair);
    for (int tick = 0; tick < to_ticks(2); ++tick) {
        inputs[0] = bot->decide({});
        step(state, inputs);
    }
    EXPECT_EQ(world.truck.driver, none);
}

/// A level with no work and no time limit to speak of, in which seat 0 is at the wheel.
State joyride(const benday::Options& options) {
    Level level = *first_level_for(with_extras(options, with_gear("cab_key")));
    level.spots.clear();
    level.limit_ticks = to_ticks(900);
    State state = starting_state(std::make_shared<const Level>(level));
    climb_in(state, 0);
    return state;
}

void step_smoothly(State& state, const benday::Input& input) {
    const benday::Pose before = state.world.truck.pose;
    step(state, std::span(&input, 1));
    const benday::Pose after = state.world.truck.pose;
    require(benday::within(before.position, after.position, 0.2f), "the truck never jumps");
    require(glm::dot(before.forward, after.forward) > 0.99f, "the truck never spins");
    const RoadGrid& roads = state.town().roads;
    require(roads.is_road(roads.tile_at(cab_of(after))) &&
                roads.is_road(roads.tile_at(hopper_of(after))),
            "the truck keeps to the streets");
    for (const Footprint& car : state.town().plot(roads.tile_at(after.position)).cars) {
        require(car.distance_to(after.position) > 1, "the truck goes round parked cars");
    }
}

TEST(Driving, FromAnyDriveTheTruckFindsItsOwnWayToTheGoal) {
    for_all([] {
        benday::Options options = options_for(std::to_string(any_int(0, 1'000'000)), 1, 1);
        options.place = any_int(0, 1) == 0 ? "town" : "village";
        State state = joyride(options);
        for (int turns = any_int(0, 12); turns > 0; --turns) {
            benday::Input input;
            input.controls.x = any_int(-100, 100);
            input.controls.y = any_int(-100, 100);
            for (int ticks = any_int(1, 500); ticks > 0; --ticks) {
                step_smoothly(state, input);
            }
        }
        climb_out(state, 0);
        const int planned = state.level->driving_ticks(route_cost(state.world.truck.plan.route()));
        const int due = state.world.clock + planned * 11 / 10 + to_ticks(15);
        while (state.world.ending == Ending::not_yet && state.world.clock < due) {
            step_smoothly(state, {});
        }
        require(state.world.ending == Ending::arrived, "it arrives about when it planned to");
    });
}

TEST(Driving, ADriverWhoFollowsTheMinimapArrivesWellAheadOfTheTrucksOwnPace) {
    for (int seed = 0; seed < 20; ++seed) {
        State state = joyride(options_for(std::to_string(seed), 1, 1));
        const int own_pace = state.level->driving_ticks(route_cost(state.level->round));
        while (state.world.ending == Ending::not_yet && state.world.clock < own_pace * 6 / 10) {
            const Route& route = state.world.truck.plan.route();
            const Tile next = route[route.size() > 1 ? 1 : 0].tile;
            const vec2 way = 100.0f * benday::direction_of(state.town().roads.centre(next) -
                                                           state.world.truck.pose.position);
            const benday::Input input{
                .controls = {.x = static_cast<int>(glm::dot(way, screen_right)),
                             .y = static_cast<int>(glm::dot(way, screen_up))}};
            step(state, std::span(&input, 1));
        }
        EXPECT_EQ(state.world.ending, Ending::arrived) << seed;
    }
}

} // namespace
} // namespace oddjobs::bin_day
