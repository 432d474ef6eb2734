#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "wobble_league/stroll.hpp"

#include <rapidcheck/gtest.h>

namespace oddjobs::wobble_league {
namespace {

vec2 any_direction() {
    const int degrees = *rc::gen::resize(100, rc::gen::inRange(0, 360));
    const float angle = glm::radians(static_cast<float>(degrees));
    return {std::cos(angle), std::sin(angle)};
}

/// Whether an animal could stand there, outdoors.
bool has_standing_room(const Roam& roam, vec2 place) {
    const auto is_in_house = [&](vec2 door, vec2 house) {
        return std::abs(place.x - door.x) < house.x / 2 + 1 && place.y < door.y + 1 &&
               place.y > door.y - house.y - 1;
    };
    return depth_in_park(place) > 1 &&
           std::ranges::none_of(
               gates, [&](const Gate& gate) { return is_in_house(gate.door, Gate::house); }) &&
           std::ranges::none_of(
               rooms, [&](const Room& room) { return is_in_house(room.door, room.house); }) &&
           std::ranges::none_of(roam.layout.obstacles, [&](const Obstacle& obstacle) {
               return obstacle.room == outdoors &&
                      benday::within(obstacle.at, place, obstacle.radius + body_radius);
           });
}

TEST(GroundsWalking, NoSlopeInTheParkIsTooSteepToStandOn) {
    for (const benday::Vertex& vertex : terrain_mesh(terrain_low, terrain_high).vertices) {
        if (depth_in_park(on_ground(vertex.position)) > 2 && vertex.position.y > park_water.level) {
            ASSERT_GT(vertex.normal.y, 0.6f) << vertex.position.x << ", " << vertex.position.z;
        }
    }
}

TEST(GroundsWalking, AnAnimalFitsBetweenAnyTwoObstaclesAndPastTheEdge) {
    const Layout layout;
    for (const Obstacle& one : layout.obstacles) {
        SCOPED_TRACE(testing::Message() << one.at.x << ", " << one.at.y);
        EXPECT_TRUE(one.room != outdoors || depth_in_park(one.at) - one.radius > 2 * body_radius);
        for (const Obstacle& other : layout.obstacles) {
            const float gap = glm::distance(one.at, other.at) - one.radius - other.radius;
            EXPECT_TRUE(&one == &other || one.room != other.room || gap > 2 * body_radius);
        }
    }
}

RC_GTEST_PROP(GroundsWalking, WhoeverRunsStraightAtAnObstacleGetsPastIt, ()) {
    Stroll stroll;
    const Obstacle obstacle = *rc::gen::elementOf(stroll.roam.layout.obstacles);
    const vec2 way = any_direction();
    const vec2 stride = way * (obstacle.radius + 1.5f);
    const vec2 aside = benday::right_of(stride);
    RC_PRE(obstacle.room == outdoors);
    RC_PRE(std::ranges::all_of(std::array{-stride, stride, aside, -aside}, [&](vec2 offset) {
        return has_standing_room(stroll.roam, obstacle.at + offset);
    }));
    stroll.put(0, obstacle.at - stride);
    const vec2 behind = obstacle.at - 2.0f * stride;
    RC_PRE(std::ranges::none_of(stroll.roam.mats(), [&](const Mat& mat) {
        return benday::within(mat.at, behind, 2 * mat_radius);
    }));
    stroll.put(1, behind);
    RC_LOG() << "At " << obstacle.at.x << ", " << obstacle.at.y;
    stroll.play(60 + static_cast<int>(20 * obstacle.radius), running_toward(way));
    RC_ASSERT(glm::dot(stroll.at() - obstacle.at, way) > obstacle.radius);
}

RC_GTEST_PROP(GroundsWalking, FromAnywhereInTheParkABotWalksToAGate, ()) {
    Stroll stroll;
    vec2 start;
    start.x = static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(-700, 760))) / 10;
    start.y = static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(-460, 200))) / 10;
    RC_PRE(has_standing_room(stroll.roam, start));
    stroll.roam.member.found.set();
    stroll.put(0, start);
    stroll.roam.put(stroll.roam.animals[1], on_surface(start) + up * 2.0f, {0, 1});
    const std::array bots{make_roaming_bot(stroll.roam, 0), make_roaming_bot(stroll.roam, 1)};
    while (!stroll.roam.is_over && stroll.roam.tick < 60 * 45) {
        step(stroll.roam, std::array{bots[0]->decide({}), bots[1]->decide({})});
    }
    RC_LOG() << "Ended at " << stroll.at().x << ", " << stroll.at().y;
    RC_ASSERT(stroll.roam.is_over);
}

TEST(GroundsWalking, BotsThatTagAlongNeverTakeAGateADoorOrATask) {
    Roam roam(visit(0, 4), usual_tuning());
    const std::array bots{make_roaming_bot(roam, 1), make_roaming_bot(roam, 2),
                          make_roaming_bot(roam, 3)};
    benday::Random random("tagging along", "test");
    for (int stop = 0; stop < 150; ++stop) {
        const float x = random.uniform(-20, 12);
        const vec2 place{x, random.uniform(-5, 12)};
        if (!roam.layout.is_clear(place, 1) ||
            std::ranges::any_of(roam.mats(), [&](const Mat& mat) {
                return benday::within(mat.at, place, mat_reach + 1);
            })) {
            continue;
        }
        roam.put(roam.animals[0], on_terrain(place), {0, 1});
        for (int tick = 0; tick < 240; ++tick) {
            const benday::SeatSet person = benday::only_seat(0);
            step(roam, std::array{benday::Input{}, bots[0]->decide(person), bots[1]->decide(person),
                                  bots[2]->decide(person)});
        }
        ASSERT_TRUE(!roam.is_over && !roam.attempt && roam.room == outdoors) << stop;
    }
}

} // namespace
} // namespace oddjobs::wobble_league
