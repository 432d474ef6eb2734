#include "benday/ui/ring_lens.hpp"
#include "benday/ui/split_screen.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

using testing::ElementsAre;

TEST(Ring, AGapIsTheShortWayThere) {
    for_all([] {
        const Ring ring{any_int(1, 500)};
        const int from = any_int(-2000, 2000);
        const int to = any_int(-2000, 2000);
        const int turn = any_int(-2000, 2000);
        const int gap = ring.gap(from, to);
        require(ring.wrap(from + gap) == ring.wrap(to), "it arrives");
        require(2 * std::abs(gap) <= ring.length, "the other way is no shorter");
        require(ring.gap(from + turn, to + turn) == gap, "the join does not count");
    });
}

TEST(Ring, GapsWithinAReachAreAllThatArrive) {
    for_all([] {
        const Ring ring{any_int(1, 60)};
        const int from = any_int(-200, 200);
        const int to = any_int(-200, 200);
        const int reach = any_int(0, 150);
        std::vector<int> tried;
        for (int way = -reach; way <= reach; ++way) {
            if (ring.wrap(from + way) == ring.wrap(to)) {
                tried.push_back(way);
            }
        }
        require(ring.gaps_within(from, to, reach) == tried, "they match a search");
    });
}

TEST(RingLens, SeesAcrossTheJoinAndShowsAThingAtBothEdges) {
    RingLens lens{.ring = {100}, .area = {.size = {80, 40}}, .scale = 2, .centre = 95};
    EXPECT_THAT(lens.points_of({5, 3}, 0), ElementsAre(vec2{60, 14}));
    EXPECT_THAT(lens.points_of({45, 0}, 5), testing::IsEmpty());
    lens.area.size.x = 200;
    EXPECT_THAT(lens.points_of({45, 0}, 5), ElementsAre(vec2{0, 20}, vec2{200, 20}));
}

TEST(RingLens, AFarLayerPassesSlowlyAndNeverJumps) {
    RingLens lens{.ring = {400}, .area = {.size = {1000, 40}}};
    const auto star_at = [&](int centre) {
        lens.centre = lens.ring.wrap(centre);
        return lens.distant(4, 130).points_of({17, 0}, 0).front().x;
    };
    for (int centre = 0; centre < lens.ring.length; ++centre) {
        // Its copies are a hundred apart.
        ASSERT_EQ(std::fmod(star_at(centre) - star_at(centre + 1) + 200, 100), 0.25f) << centre;
    }
}

TEST(SplitScreen, SharesOutTheWholePictureWithNoOverlap) {
    const Rect whole{{10, 20}, {1280, 720}};
    for (int count = 1; count <= 4; ++count) {
        const SplitScreen split(whole, count);
        ASSERT_EQ(std::ssize(split.views), count);
        EXPECT_EQ(split.spare.has_value(), count == 3);
        std::vector<Rect> parts = split.views;
        if (split.spare) {
            parts.push_back(*split.spare);
        }
        for (const vec2 share :
             {vec2{0.01f, 0.01f}, {0.99f, 0.49f}, {0.49f, 0.51f}, {0.99f, 0.99f}}) {
            const vec2 point = whole.corner + whole.size * share;
            EXPECT_EQ(std::ranges::count_if(parts,
                                            [&](const Rect& part) { return part.contains(point); }),
                      1);
        }
    }
    EXPECT_EQ(SplitScreen(whole, 2).views[1].size, (vec2{1280, 360}));
}

} // namespace
} // namespace benday
