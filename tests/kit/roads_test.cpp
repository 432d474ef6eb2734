#include "benday/roads/lane_track.hpp"
#include "support/support.hpp"

#include <cmath>
#include <fstream>
#include <numbers>

namespace benday {
namespace {

TEST(Dijkstra, AgreesWithRelaxingEveryEdge) {
    for_all([] {
        const int nodes = any_int(1, 12);
        Graph graph(nodes);
        for (int left = any_int(0, 30); left > 0; --left) {
            const int from = any_int(0, nodes - 1);
            const int to = any_int(0, nodes - 1);
            graph.add_edge(from, to, any_int(0, 9));
        }
        std::vector<double> costs(nodes, INFINITY);
        costs[0] = 0;
        for (int visit = 0; visit < nodes * nodes; ++visit) {
            for (const Graph::Edge& edge : graph.edges_from(visit % nodes)) {
                costs[edge.to] = std::min(costs[edge.to], costs[visit % nodes] + edge.cost);
            }
        }
        require(dijkstra(graph, std::array{0}).costs == costs, "the same costs");
    });
}

/// A Moving AI map: eight neighbours, and no cutting of corners.
Graph read_street_map(const std::filesystem::path& file, int& width) {
    std::ifstream text(file);
    std::string word;
    int height = 0;
    text >> word >> word >> word >> height >> word >> width >> word;
    std::vector<std::string> rows(height);
    for (std::string& row : rows) {
        text >> row;
        std::ranges::replace(row, '.', '#');
    }
    const RoadGrid grid(rows, 1);
    Graph graph(grid.tile_count());
    for (const Tile tile : grid.road_tiles()) {
        for (const Heading heading : all_headings) {
            const Tile ahead = tile + step(heading);
            const Tile diagonal = ahead + step(turned(heading, 1));
            if (grid.is_road(ahead)) {
                graph.add_edge(grid.index_of(tile), grid.index_of(ahead), 1);
            }
            if (grid.is_road(ahead) && grid.leads(tile, turned(heading, 1)) &&
                grid.is_road(diagonal)) {
                graph.add_edge(grid.index_of(tile), grid.index_of(diagonal), std::numbers::sqrt2);
            }
        }
    }
    return graph;
}

class PublishedMap : public testing::TestWithParam<const char*> {};

TEST_P(PublishedMap, DijkstraFindsEveryPublishedLength) {
    const std::filesystem::path file = project_folder() / "../shared/data/maps" / GetParam();
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP() << file << " is not here";
    }
    int width = 0;
    const Graph graph = read_street_map(file, width);
    std::ifstream problems(file.string() + ".scen");
    std::string word;
    problems >> word >> word;

    int solved = 0;
    ivec2 start{};
    ivec2 goal{};
    double length = 0;
    while (problems >> word >> word >> word >> word >> start.x >> start.y >> goal.x >> goal.y >>
           length) {
        const int target = goal.y * width + goal.x;
        ASSERT_NEAR(dijkstra(graph, std::array{start.y * width + start.x}, target).costs[target],
                    length, 1e-6);
        ++solved;
    }
    EXPECT_GT(solved, 900);
}

INSTANTIATE_TEST_SUITE_P(Cities, PublishedMap,
                         testing::Values("Berlin_1_256.map", "Boston_0_256.map",
                                         "Paris_1_256.map"));

TEST(Router, TurnsBackOnlyInADeadEnd) {
    const RoadGrid street({"#####"}, 15);
    std::vector<int> columns;
    for (const Leg leg : Router(street, {1, 0}).route_from({{2, 0}, Heading::east})) {
        columns.push_back(leg.tile.x);
    }
    EXPECT_THAT(columns, testing::ElementsAre(2, 3, 4, 3, 2, 1));
}

TEST(Router, SaysWhenThereIsNoWay) {
    const Router router(RoadGrid({"##.##"}, 15), {0, 0});
    EXPECT_FALSE(router.cost_from({{3, 0}, Heading::east}));
    EXPECT_TRUE(router.route_from({{3, 0}, Heading::east}).empty());
}

/// How far to the right of the middle an eastbound track on row 0 is, at some x.
float offset_at(const Path& track, float x) {
    const auto gap = [&](vec2 point) {
        return std::abs(point.x - x);
    };
    return std::ranges::min(track.points(), {}, gap).y - 7.5f;
}

TEST(LaneTrack, KeepsRightAndSwingsOutRoundAParkedCar) {
    const RoadGrid street({"########"}, 15);
    const Route route = Router(street, {7, 0}).route_from({{0, 0}, Heading::east});
    const std::array cars{Footprint{.centre = {60, 10.9f}, .half_size = {2.1f, 0.95f}}};
    const Path track = lay_lane_track(street, route, {{7.5f, 7.5f}}, cars);
    EXPECT_NEAR(offset_at(track, 30), 2, 0.01);
    EXPECT_LT(offset_at(track, 60), 0.6);
    EXPECT_NEAR(offset_at(track, 90), 2, 0.01);
}

TEST(LaneTrack, TakesTheMiddleInARightTurnButNotInALeftOne) {
    const RoadGrid roads({"###", "..#", "..#"}, 15);
    const Route right = Router(roads, {2, 2}).route_from({{0, 0}, Heading::east});
    EXPECT_LT(offset_at(lay_lane_track(roads, right, {{7.5f, 9.5f}}, {}), 30), 0.4);

    const Route left = Router(roads, {0, 0}).route_from({{2, 2}, Heading::north});
    EXPECT_NEAR(offset_at(lay_lane_track(roads, left, {{39.5f, 37.5f}, {0, -1}}, {}), 29), -2, 0.1);
}

} // namespace
} // namespace benday
