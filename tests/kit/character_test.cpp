#include "benday/core/clock.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/physics/character.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

#include <cmath>

namespace benday {
namespace {

/// A level that is built along +x, on a floor at height 0, and may be turned about y.
class Course {
public:
    explicit Course(float yaw = 0) : turn_(Placement{.yaw = yaw}.matrix()) {
        block(-60, 60, -1, 0);
    }

    void block(float from, float to, float bottom, float top) {
        mesh.box({.at = {(from + to) / 2, bottom, 0}, .size = {to - from, top - bottom, 120}});
    }

    /// A convex outline in x and y.
    void profile(std::vector<vec2> outline) {
        mesh.prism({.outline = std::move(outline), .depth = 120});
    }

    /// It starts at x = 1, and ends in a plateau.
    void ramp(float degrees, float height) {
        const float top = 1 + height / std::tan(glm::radians(degrees));
        profile({{1, 0}, {60, 0}, {60, height}, {top, height}});
    }

    Character& start(Character::Settings settings = {}) {
        rigids.add({.terrain = std::make_shared<const Mesh>(transformed(*mesh.build(), turn_))});
        settings.feet = transform_point(turn_, settings.feet);
        hero_ = std::make_unique<Character>(rigids, settings);
        return *hero_;
    }

    /// Returns how many of the ticks ended in the air.
    int walk(vec2 velocity, float seconds) {
        int in_air = 0;
        for (int tick = 0; tick < to_ticks(seconds); ++tick) {
            hero_->tick(on_ground(transform_point(turn_, raised(velocity))));
            in_air += hero_->is_on_ground() ? 0 : 1;
        }
        return in_air;
    }

    vec3 feet() const {
        return transform_point(glm::transpose(turn_), hero_->feet());
    }

    void expect(bool holds, const std::string& what) const {
        require(holds, fmt::format("{}: it is at {}, {}, {}", what, feet().x, feet().y, feet().z));
    }

    MeshBuilder mesh;
    Rigids rigids;

private:
    mat4 turn_;
    std::unique_ptr<Character> hero_;
};

std::vector<vec3> cube_corners(vec3 half) {
    std::vector<vec3> corners;
    for (const vec2 corner : rectangle_points(-on_ground(half), on_ground(half))) {
        corners.push_back(raised(corner, -half.y));
        corners.push_back(raised(corner, half.y));
    }
    return corners;
}

TEST(Character, FallsLandsAndJumpsAsHighAsItsSettingsSay) {
    Course course;
    Character& hero = course.start({.feet = {0, 2.5f, 0}, .jump_speed = 6, .gravity = 20});
    EXPECT_FALSE(hero.is_on_ground());
    EXPECT_NEAR(course.walk({}, 1), 29.5, 0.5);
    EXPECT_NEAR(hero.feet().y, 0, 1e-5);

    hero.tick({2, 0}, true);
    EXPECT_NEAR(hero.velocity().x, 2, 1e-4);
    EXPECT_NEAR(hero.velocity().y, 6 - 20 * seconds_per_tick, 1e-4);
    float highest = 0;
    while (!hero.is_on_ground()) {
        hero.tick({}, true);
        highest = std::max(highest, hero.feet().y);
    }
    EXPECT_NEAR(highest, 0.9, 0.001);
    EXPECT_EQ(hero.velocity(), vec3{0});

    hero.put({5, -0.5f, 5});
    EXPECT_NEAR(glm::distance(hero.feet(), vec3{5, 0, 5}), 0, 1e-5);
    EXPECT_TRUE(hero.is_on_ground());
}

TEST(Character, BumpsItsHeadAndPassesUnderALowLintel) {
    Course course;
    course.block(-1, 1, 2, 3);
    course.block(2, 3, 1.81f, 3);
    course.block(5, 6, 1.7f, 3);
    Character& hero = course.start();
    hero.tick({}, true);
    hero.tick({});
    EXPECT_NEAR(hero.feet().y, 0.2, 1e-4);
    EXPECT_EQ(hero.velocity().y, 0);
    course.walk({4, 0}, 3);
    EXPECT_NEAR(hero.feet().x, 5 - std::sqrt(0.35 * 0.35 - 0.25 * 0.25), 1e-3);
    EXPECT_NEAR(hero.feet().y, 0, 1e-4);
}

TEST(Character, WalksUpAndDownAnySlopeToItsLimitAndStandsStillOnIt) {
    for_all([] {
        const float limit = any_float(20, 70);
        const float speed = any_float(2, 20);
        Course course(any_float(0, 360));
        course.ramp(limit - static_cast<float>(any_int(0, 10)), 2);
        const Character& hero = course.start({.steepest_slope = limit});
        course.expect(course.walk({1.5f, 0}, 1) == 0 && course.feet().y > 0.05f, "it climbs");
        const vec3 halt = hero.feet();
        course.walk({}, 0.5f);
        course.expect(hero.feet() == halt, "it does not creep");
        course.expect(course.walk({speed, 0}, 13 / speed) == 0, "it stays down over the crest");
        course.expect(std::abs(course.feet().y - 2) < 1e-3f, "it reaches the top");
        course.expect(course.walk({-speed, 0}, 15 / speed) == 0, "it stays down on the way back");
        course.expect(std::abs(course.feet().y) < 1e-3f, "it reaches the bottom");
    });
}

TEST(Character, NeitherWalksNorJumpsUpASteeperSlope) {
    for_all([] {
        const float limit = any_float(20, 70);
        Course course(any_float(0, 360));
        course.ramp(limit + any_float(0.5f, 19), 6);
        Character& hero = course.start({.steepest_slope = limit});
        const vec2 velocity{any_float(2, 20), any_float(-5, 5)};
        course.expect(course.walk(velocity, 1) == 0, "it stays on the floor");
        course.expect(course.feet().y < 1e-3f, "it stays at the foot");
        course.expect(std::abs(course.feet().z - velocity.y) < 0.01f, "it slides along");
        for (int tick = 0; tick < 90; ++tick) {
            hero.tick({}, true);
            course.walk(velocity, 0.02f);
            course.expect(course.feet().y < 1.3f, "it gets no higher than one jump");
            course.expect(!hero.is_on_ground() || course.feet().y < 1e-3f, "it finds no foothold");
        }
    });
}

TEST(Character, TakesAnyStepToItsLimitAndNoHigherOne) {
    for_all([] {
        const float limit = any_float(0.05f, 0.6f);
        const bool is_low = any_int(0, 1) == 1;
        const float height = is_low ? std::min(limit, any_float(0.02f, 0.9f)) : limit + 0.01f;
        const float bevel = height * static_cast<float>(any_int(0, 1)) / 5;
        Course course(any_float(0, 360));
        course.profile(
            {{1, 0}, {60, 0}, {60, height}, {1 + bevel / 2, height}, {1, height - bevel}});
        course.start({.radius = any_float(0.2f, 0.6f), .step_height = limit});
        const float speed = any_float(0.5f, 15);
        const vec2 velocity{speed, speed * any_float(-2, 2)};
        course.expect(course.walk(velocity, 2 / speed) == 0, "it stays on the ground");
        course.expect(std::abs(course.feet().y - (is_low ? height : 0)) < 1e-3f, "the limit holds");
        course.expect(course.walk(-velocity, 2 / speed) == 0, "it stays down on the way back");
        course.expect(std::abs(course.feet().y) < 1e-3f, "it steps down");
    });
}

TEST(Character, KeepsItsPaceAndItsFootingOnAnyStairsBesideAWall) {
    for_all([] {
        const float rise = any_float(0.1f, 0.35f);
        const float tread = any_float(0.2f, 0.6f);
        Course course(any_float(0, 360));
        for (int stair = 0; stair < 8; ++stair) {
            course.block(1 + tread * stair, 60, rise * stair, rise * (stair + 1));
        }
        course.mesh.box({.at = {0, 0, 1}, .size = {100, 9, 1}});
        course.start();
        const float speed = any_float(2, 12);
        const float seconds = std::ceil(7 / speed);
        const float lean = any_float(0, 2);
        course.expect(course.walk({speed, lean}, seconds) == 0, "it stays down going up");
        course.expect(std::abs(course.feet().y - 8 * rise) < 1e-3f, "it reaches the top");
        course.expect(course.feet().x > speed * seconds - 0.3f, "it keeps its pace");
        course.expect(course.walk({-speed, lean}, seconds) == 0, "it stays down going down");
        course.expect(std::abs(course.feet().y) < 1e-3f, "it reaches the bottom");
    });
}

TEST(Character, SlidesOverTheSeamsOfTiledFloorsAndWallsAtFullSpeed) {
    for_all([] {
        Course course(any_float(0, 360));
        for (int tile = -1; tile < 12; ++tile) {
            course.mesh.box({.at = {tile, 0, 0}, .size = {1, 1, 4}});
            course.mesh.box({.at = {tile, 1, 1}, .size = {1, 1, 1}});
            course.mesh.box({.at = {tile, 2, 1}, .size = {1, 1, 1}});
        }
        course.start({.feet = {0, 1, 0}});
        const vec2 velocity{any_float(0.1f, 10), any_float(0.2f, 10)};
        course.expect(course.walk(velocity, 1) == 0, "it stays on the ground");
        course.expect(glm::distance(course.feet(), vec3{velocity.x, 1, 0.15f}) < 2e-3f, "no snag");
    });
}

TEST(Character, CrossesAnyRoughGroundOnItsLine) {
    for_all([] {
        const float cell = any_float(0.1f, 1);
        std::array<std::array<vec3, 5>, 13> grid{};
        for (int x = 0; x < 13; ++x) {
            for (int z = 0; z < 5; ++z) {
                grid[x][z] = vec3{x, any_float(0, 0.6f), z - 2} * cell;
            }
        }
        Course course(any_float(0, 360));
        for (int x = 0; x < 12; ++x) {
            for (int z = 0; z < 4; ++z) {
                course.mesh.face({grid[x][z], grid[x][z + 1], grid[x + 1][z]}, {});
                course.mesh.face({grid[x + 1][z], grid[x][z + 1], grid[x + 1][z + 1]}, {});
            }
        }
        course.start({.feet = {cell, 1, 0.3f * cell}});
        course.walk({}, 0.5f);
        course.expect(course.walk({10 * cell, 0}, 1) == 0, "it stays on the ground");
        course.expect(within(on_ground(course.feet()), vec2{11, 0.3f} * cell, 0.01f), "no snag");
    });
}

TEST(Character, FallsFromALedgeThatIsHigherThanAStep) {
    Course course;
    course.block(-1, 1, 0, 1);
    const Character& hero = course.start({.feet = {0, 1, 0}});
    EXPECT_EQ(course.walk({1, 0}, 1.1f), 0);
    EXPECT_GT(course.walk({1, 0}, 1), 12);
    EXPECT_NEAR(hero.feet().y, 0, 1e-4);
}

TEST(Character, RestsInAnyCornerAndWalksOutOfIt) {
    for_all([] {
        const float half_width = any_float(1, 12);
        Course course(any_float(0, 360));
        for (const float side : {-half_width, half_width}) {
            course.mesh.face({{3, 0, 0}, {3, 4, 0}, {-3, 4, side}, {-3, 0, side}}, {});
        }
        const Character& hero = course.start({.feet = {-2, 0, 0.2f}});
        course.walk({8, 0}, 2);
        const float end = 3 - 0.35f * std::hypot(6.0f, half_width) / half_width;
        course.expect(glm::distance(course.feet(), vec3{end, 0, 0}) < 0.02f, "it is in the corner");
        course.walk({8, 0}, 0.1f);
        course.expect(glm::length(hero.velocity()) < 1e-3f, "it does not shake");
        course.walk({-2, 0}, 0.5f);
        course.expect(std::abs(course.feet().x - (end - 1)) < 0.02f, "it leaves");
    });
}

TEST(Character, StandsInASteepCreviceAndCanJumpFromIt) {
    Course course;
    course.profile({{0, 0}, {2, 0}, {2, 5}});
    course.profile({{0, 0}, {-2, 5}, {-2, 0}});
    Character& hero = course.start({.feet = {0.5f, 4, 0}});
    course.walk({}, 2);
    EXPECT_EQ(course.walk({0, 2}, 1), 0);
    EXPECT_NEAR(hero.feet().z, 2, 1e-3);
    hero.tick({}, true);
    EXPECT_GT(hero.velocity().y, 6);
}

TEST(Character, NeverLeavesAClutteredRoomOfThinWallsAtAnySpeed) {
    for_all([] {
        Course course;
        const std::vector<vec2> plan = rectangle_points({-4, -4}, {4, 4});
        for (std::size_t side = 0; side < plan.size(); ++side) {
            const vec2 next = plan[(side + 1) % plan.size()];
            course.mesh.face(
                {raised(plan[side]), raised(next), raised(next, 99), raised(plan[side], 99)}, {});
        }
        for (int thing = 0; thing < 8; ++thing) {
            const auto placed = course.mesh.place({.at = {any_float(-4, 4), 0, any_float(-4, 4)},
                                                   .yaw = any_float(0, 90),
                                                   .pitch = any_float(0, 90)});
            course.mesh.box({.size = {any_float(0.1f, 2), any_float(0.1f, 2), any_float(0.1f, 2)}});
        }
        Character& hero = course.start({.feet = {0, any_float(4, 90), 0}});
        for (int leg = 0; leg < 12; ++leg) {
            const float most = leg % 4 == 0 ? 150 : 6;
            const vec2 velocity{any_float(-most, most), any_float(-most, most)};
            hero.tick(velocity, any_int(0, 1) == 1);
            course.walk(velocity, leg % 4 == 0 ? 0.05f : 0.5f);
            const vec3 feet = hero.feet();
            course.expect(std::max(std::abs(feet.x), std::abs(feet.z)) < 3.651f && feet.y > -1e-3f,
                          "it is in the room");
            hero.put(feet);
            course.expect(glm::distance(hero.feet(), feet) < 0.011f, "it overlaps nothing");
        }
    });
}

TEST(Character, RidesASteeredPlatformAndFallsWhenItIsRemoved) {
    Course course;
    const Rigids::Body lift = course.rigids.add(
        {.stance = {{0, 1, 0}}, .corners = cube_corners({1, 0.1f, 1}), .is_steered = true});
    Character& hero = course.start({.feet = {0, 1.1f, 0}});
    for (int tick = 1; tick <= 60; ++tick) {
        course.rigids.steer(lift, {vec3{0, 1, 0} + vec3{3, 2, 0} * (tick * seconds_per_tick)});
        course.rigids.step(seconds_per_tick);
        hero.tick({});
    }
    EXPECT_NEAR(glm::distance(hero.feet(), vec3{3, 3.1f, 0}), 0, 1e-3);
    course.rigids.remove(lift);
    course.walk({}, 1);
    EXPECT_NEAR(hero.feet().y, 0, 1e-4);
}

TEST(Character, BlocksAndIsBlockedByWhatItMeets) {
    Course course;
    course.rigids.add({.stance = {{2, 1, 0}}, .kind = 2});
    course.rigids.add({.stance = {{5, 1, 0}}});
    const Rigids::Body ball = course.rigids.add({.stance = {{-3, 1, 0}}, .mass = 1});
    course.rigids.set_velocity(ball, {4, 0, 0});
    const Character& hero = course.start({.meets = 1});
    for (int tick = 0; tick < 60; ++tick) {
        course.rigids.step(seconds_per_tick);
    }
    EXPECT_NEAR(course.rigids.stance(ball).at.x, -0.85, 0.1);
    {
        const Character other(course.rigids, {.feet = {3, 0, 0}});
        course.walk({4, 0}, 1);
        EXPECT_NEAR(hero.feet().x, 2.3, 1e-3);
    }
    course.walk({4, 0}, 1);
    EXPECT_NEAR(hero.feet().x, 4.15, 1e-3);
    EXPECT_EQ(course.rigids.cast({4.15f, 9, 0}, {4.15f, 0, 0}, 1).value_or(Rigids::Hit{-1}).body,
              hero.body());
}

TEST(Trigger, BlocksNothingAndIsEnteredOnce) {
    Course course;
    const Rigids::Body coin =
        course.rigids.add({.stance = {{2, 1, 0}}, .radius = 0.2f, .is_trigger = true});
    const Rigids::Body room = course.rigids.add(
        {.stance = {{10, 0, 0}}, .corners = cube_corners(vec3{5}), .is_trigger = true});
    course.rigids.add({.stance = {{3, 1, 0}}, .meets = 2, .is_trigger = true});
    EXPECT_FALSE(course.rigids.cast({0, 1, 0}, {9, 1, 0}, -1));

    Character& hero = course.start();
    std::vector<std::pair<int, Rigids::Body>> entries;
    for (int tick = 1; tick <= 100; ++tick) {
        hero.tick({6, 0});
        for (const Rigids::Body trigger : hero.entered()) {
            entries.emplace_back(tick, trigger);
        }
    }
    EXPECT_THAT(entries, testing::ElementsAre(std::pair(15, coin), std::pair(47, room)));
    EXPECT_NEAR(hero.feet().x, 10, 1e-3);
    ASSERT_EQ(hero.triggers().size(), 1);
    course.rigids.remove(hero.triggers().front());
    hero.tick({});
    EXPECT_TRUE(hero.triggers().empty());
}

TEST(Trigger, NoticesALooseBodyThatFallsThroughIt) {
    Rigids rigids;
    const Rigids::Body hoop = rigids.add({.corners = cube_corners(vec3{1}), .is_trigger = true});
    const Rigids::Body ball = rigids.add({.stance = {{0, 3, 0}}, .mass = 1});
    rigids.set_velocity(ball, {0, -6, 0});
    std::vector<Rigids::Overlap> entries;
    int ticks_inside = 0;
    for (int tick = 0; tick < 60; ++tick) {
        rigids.step(seconds_per_tick);
        entries.insert(entries.end(), rigids.entered().begin(), rigids.entered().end());
        ticks_inside += static_cast<int>(rigids.triggers_around(ball).size());
        EXPECT_TRUE(rigids.touches().empty());
    }
    EXPECT_THAT(entries, testing::ElementsAre(Rigids::Overlap{hoop, ball}));
    EXPECT_EQ(ticks_inside, 31);
    EXPECT_EQ(rigids.velocity(ball), vec3(0, -6, 0));
}

TEST(Removal, TakesABodysJointsAndMeshAndLeavesOtherNumbersAlone) {
    Rigids rigids;
    MeshBuilder builder;
    builder.box({.at = {9, 0, 0}});
    const MeshRef mesh = builder.build();
    const Rigids::Body terrain = rigids.add({.terrain = mesh});
    const Rigids::Body door = rigids.add({.mass = 1, .gravity = 10});
    const Rigids::Body weight = rigids.add({.stance = {{0, -2, 0}}, .mass = 1, .gravity = 10});
    const std::size_t lines_of_a_ball = rigids.wireframe().size() / 2;
    rigids.hinge(door, {0, 1, 0}, {1, 0, 0}, {-1, 1});
    rigids.join(door, weight, {0, -1, 0}, 1);
    rigids.step(seconds_per_tick);
    EXPECT_NEAR(rigids.velocity(weight).y, 0, 0.01);

    rigids.remove(door);
    rigids.remove(terrain);
    EXPECT_FALSE(rigids.contains(door));
    EXPECT_EQ(mesh.use_count(), 1);
    EXPECT_EQ(rigids.wireframe().size(), lines_of_a_ball);
    EXPECT_FALSE(rigids.cast({9, 5, 0}, {9, -5, 0}, -1));
    rigids.step(0.1f);
    EXPECT_NEAR(rigids.velocity(weight).y, -1, 0.01);
    EXPECT_GT(rigids.add({}), weight);
}

TEST(Removal, OfAnyBodiesOfAJoinedHeapLeavesTheRestOnTheFloor) {
    for_all([] {
        Rigids rigids;
        rigids.add({.stance = {{0, -5, 0}}, .corners = cube_corners({20, 5, 20})});
        std::vector<Rigids::Body> heap;
        for (int ball = 0; ball < 6; ++ball) {
            heap.push_back(rigids.add({.stance = {{0, 0.5f + ball, 0}}, .mass = 1, .gravity = 10}));
            if (ball > 0 && any_int(0, 1) == 1) {
                rigids.join(heap[ball - 1], heap[ball], {0, ball, 0}, 1);
            }
        }
        while (!heap.empty()) {
            for (int tick = 0; tick < 5; ++tick) {
                rigids.step(seconds_per_tick);
            }
            for (const Rigids::Touch& touch : rigids.touches()) {
                require(rigids.contains(touch.one) && rigids.contains(touch.other), "both exist");
            }
            require(rigids.stance(heap.front()).at.y > 0.4f, "the floor holds");
            const auto leaving = heap.begin() + any_int(0, static_cast<int>(heap.size()) - 1);
            rigids.remove(*leaving);
            heap.erase(leaving);
        }
    });
}

} // namespace
} // namespace benday
