#include "benday/core/clock.hpp"
#include "benday/physics/floppy_chain.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

struct Neck {
    void step(const FloppyChain::Pull& pull, int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            chain.pull(pull, seconds_per_tick);
            world.step(seconds_per_tick);
            chain.rein_in();
        }
    }

    vec3 reach() const {
        return chain.points().back() - chain.points().front();
    }

    Rigids world;
    FloppyChain chain{world, {}, {}};
};

TEST(FloppyChain, LagsBehindAJerkOvershootsAndSettlesUpright) {
    Neck neck;
    FloppyChain::Pull pull;
    for (int tick = 0; tick < 8; ++tick) {
        pull.root.x += 0.1f;
        neck.step(pull);
    }
    EXPECT_LT(neck.reach().x, -0.2f);
    neck.step(pull, 14);
    EXPECT_GT(neck.reach().x, 0.05f);
    neck.step(pull, 240);
    EXPECT_LT(glm::distance(neck.reach(), {0, 1.6f, 0}), 0.1f);
    EXPECT_LT(glm::length(neck.world.velocity(neck.chain.tip())), 0.05f);
}

TEST(FloppyChain, ItsTipHitsThings) {
    Neck neck;
    const Rigids::Body ball = neck.world.add({.stance = {{1.3f, 1, 0}}, .mass = 1});
    neck.step({.from_root = {1, 0, 0}, .at_tip = {1, 0, 0}, .stiffness = 600}, 20);
    EXPECT_GT(glm::length(neck.world.velocity(ball)), 2);
}

TEST(FloppyChain, KeepsItsLengthHoweverItIsYankedAmongWalls) {
    for_all([] {
        Neck neck;
        neck.world.add({.stance = {{1, 1.5f, 0}}, .radius = 0.6f});
        FloppyChain::Pull pull;
        for (int yank = 0; yank < 40; ++yank) {
            pull.root[any_int(0, 2)] = any_float(-3, 3);
            pull.stiffness = any_float(0, 1000);
            neck.step(pull, 2);
            const std::vector<vec3> points = neck.chain.points();
            for (std::size_t link = 1; link < points.size(); ++link) {
                const float length = glm::distance(points[link - 1], points[link]);
                require(std::abs(length - 0.4f) < 0.07f, "a link keeps its length");
            }
        }
    });
}

TEST(Rigids, AHingeStopsAtItsLimits) {
    Rigids world;
    const Rigids::Body door = world.add({.stance = {{1, 0, 0}}, .mass = 5});
    world.hinge(door, {}, {0, 1, 0}, {0, 1});
    for (const float push : {1.0f, -1.0f}) {
        for (int tick = 0; tick < 120; ++tick) {
            world.set_velocity(door, glm::cross({0, push, 0}, world.stance(door).at));
            world.step(seconds_per_tick);
        }
        const vec3 at = world.stance(door).at;
        EXPECT_NEAR(std::atan2(-at.z, at.x), std::max(push, 0.0f), 0.06f);
        EXPECT_NEAR(glm::length(at), 1, 0.02f);
    }
}

} // namespace
} // namespace benday
