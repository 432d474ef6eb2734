#include "benday/core/clock.hpp"
#include "benday/physics/belts.hpp"
#include "support/support.hpp"

#include <set>

namespace benday {
namespace {

/// The unit lengths that walls cover, each by its doubled middle and its slope.
std::set<std::array<int, 4>> covered_by(const std::vector<Wall>& walls) {
    std::set<std::array<int, 4>> covered;
    for (const Wall& wall : walls) {
        const ivec2 step = glm::sign(wall.to - wall.from);
        for (ivec2 at = wall.from; at != wall.to; at += step) {
            const ivec2 middle = 2 * at + step;
            covered.insert({middle.x, middle.y, step.x * step.y, std::abs(step.x)});
        }
    }
    return covered;
}

TEST(Walls, MergeAcrossAndDownButNotOverAGap) {
    const std::vector<Wall> merged = merge_walls(
        {{{0, 0}, {1, 0}}, {{2, 0}, {1, 0}}, {{3, 0}, {4, 0}}, {{0, 1}, {0, 2}}, {{0, 0}, {0, 1}}});
    EXPECT_THAT(merged, testing::UnorderedElementsAre(Wall{{0, 0}, {2, 0}}, Wall{{3, 0}, {4, 0}},
                                                      Wall{{0, 0}, {0, 2}}));
}

TEST(Walls, CoverTheSameWithNoSeamLeft) {
    for_all([] {
        std::vector<Wall> walls(any_int(0, 40));
        for (Wall& wall : walls) {
            wall.from = {any_int(-3, 3), any_int(-3, 3)};
            wall.to = wall.from + ivec2{any_int(-1, 1), any_int(-1, 1)} * any_int(0, 3);
        }
        const std::vector<Wall> merged = merge_walls(walls);
        require(covered_by(merged) == covered_by(walls), "they cover the same");
        for (const Wall& one : merged) {
            for (const Wall& other : merged) {
                const bool is_in_line =
                    glm::sign(one.to - one.from) == glm::sign(other.to - other.from);
                require(!is_in_line || one.to != other.from, "none ends where another goes on");
            }
        }
    });
}

TEST(Belts, ABoxTakesOnTheFloorsSpeed) {
    Belts belts({}, {});
    belts.put(7, {});
    for (int step = 0; step < 30; ++step) {
        belts.step(seconds_per_tick, [](int, vec2) { return vec2{2, -1}; });
    }
    EXPECT_LT(glm::distance(belts.pose(7).velocity, {2, -1}), 0.001f);
    EXPECT_LT(glm::distance(belts.pose(7).facing, {1, 0}), 0.001f);
}

TEST(Belts, ABoxAcrossTwoBeltsSwingsRound) {
    Belts belts({}, {});
    belts.put(0, {});
    for (int step = 0; step < 10; ++step) {
        belts.step(seconds_per_tick, [](int, vec2 point) { return vec2{0, point.x > 0 ? 1 : 0}; });
    }
    EXPECT_GT(belts.pose(0).facing.y, 0.2f);
}

TEST(Belts, ABoxPressedAgainstAMergedWallSlidesWithNoKick) {
    std::vector<Wall> tiles;
    tiles.reserve(40);
    for (int tile = 0; tile < 40; ++tile) {
        tiles.push_back({{tile, 0}, {tile + 1, 0}});
    }
    Belts belts(merge_walls(tiles), {});
    belts.put(0, {.position = {1, -0.3f}});
    for (int step = 0; step < 600; ++step) {
        belts.step(seconds_per_tick, [](int, vec2) { return vec2{2.5f, 1}; });
        if (step > 60) {
            ASSERT_LT(glm::distance(belts.pose(0).velocity, {2.5f, 0}), 0.03f) << step;
            ASSERT_NEAR(belts.pose(0).facing.y, 0, 0.001f) << step;
        }
    }
    EXPECT_GT(belts.pose(0).position.x, 25);
}

TEST(Belts, APinnedBoxAndAPassingWallStopBoxesOfAnyBuild) {
    Belts belts({}, {});
    belts.put(0, {.position = {2, 0}});
    belts.pin(0);
    belts.put(1, {}, {.size = {1, 0.3f}, .grip = 0.2f});
    belts.put(2, {.position = {0, 2}});
    const std::array walls{Wall{{1, 1}, {1, 3}}};
    for (int tick = 0; tick < 200; ++tick) {
        belts.step(1.0f / 60, [](int, vec2) { return vec2{2, 0}; }, walls);
    }
    EXPECT_EQ(belts.pose(0).position, vec2(2, 0));
    EXPECT_NEAR(belts.pose(1).position.x, 2 - 0.28f - 0.5f, 0.03f);
    EXPECT_NEAR(belts.pose(2).position.x, 1 - 0.28f, 0.03f);
}

TEST(Belts, BoxesThatMeetKnockAndDoNotPassThrough) {
    Belts belts({}, {});
    belts.put(0, {.position = {-1, 0}});
    belts.put(1, {.position = {1, 0}});
    std::size_t knocks = 0;
    for (int step = 0; step < 60; ++step) {
        knocks +=
            belts.step(seconds_per_tick, [](int box, vec2) { return vec2{box == 0 ? 2 : -2, 0}; })
                .size();
    }
    EXPECT_GE(knocks, 1U);
    EXPECT_NEAR(belts.pose(1).position.x - belts.pose(0).position.x, 0.56f, 0.03f);
}

} // namespace
} // namespace benday
