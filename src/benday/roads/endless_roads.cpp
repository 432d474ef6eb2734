#include "benday/roads/endless_roads.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/hash.hpp"
#include "benday/roads/dijkstra.hpp"

#include <algorithm>

namespace benday {
namespace {

/// From 0, on a through road, to `through_every` - 1.
int past_through_road(int place) {
    return place - floor_divide(place, EndlessRoads::through_every) * EndlessRoads::through_every;
}

bool is_vertical(Heading side) {
    return side == Heading::north || side == Heading::south;
}

} // namespace

int floor_divide(int value, int divisor) {
    BENDAY_ASSERT(divisor > 0);
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

EndlessRoads::EndlessRoads(std::string_view seed) : seed_(hash_digits(hash_text(seed))) {}

bool EndlessRoads::leads(Chunk chunk, Heading side) const {
    return is_linked(chunk, side) || adds(chunk, side) || adds(chunk + step(side), opposite(side));
}

std::vector<Heading> EndlessRoads::sides(Chunk chunk) const {
    std::vector<Heading> open;
    for (const Heading side : all_headings) {
        if (leads(chunk, side)) {
            open.push_back(side);
        }
    }
    return open;
}

Random EndlessRoads::random(Chunk chunk, std::string_view purpose) const {
    constexpr std::int64_t row = std::int64_t{1} << 32U;
    return {seed_, purpose, chunk.y * row + chunk.x};
}

std::vector<Heading> EndlessRoads::route(Chunk from, Chunk to) const {
    // With this margin the rectangle holds both chunks' through roads, and so always a way.
    const Chunk corner = glm::min(from, to) - through_every;
    const RoadGrid area(glm::abs(to - from) + 2 * through_every + 1, 1);
    const auto tile_of = [&](int node) {
        return Tile{node % area.size().x, node / area.size().x};
    };
    Graph graph(area.tile_count());
    for (int node = 0; node < area.tile_count(); ++node) {
        for (const Heading side : {Heading::east, Heading::south}) {
            const Tile next = tile_of(node) + step(side);
            if (area.contains(next) && leads(corner + tile_of(node), side)) {
                graph.add_edge(node, area.index_of(next), 1);
                graph.add_edge(area.index_of(next), node, 1);
            }
        }
    }
    const int goal = area.index_of(to - corner);
    const std::vector<int> nodes =
        dijkstra(graph, std::array{area.index_of(from - corner)}, goal).path_to(goal);

    std::vector<Heading> way;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const Tile move = tile_of(nodes[index]) - tile_of(nodes[index - 1]);
        way.push_back(*std::ranges::find(all_headings, move, step));
    }
    return way;
}

/// Links are the roads that keep the city in one piece.
bool EndlessRoads::is_linked(Chunk chunk, Heading side) const {
    return links(chunk, side) || links(chunk + step(side), opposite(side));
}

/// A chunk on a through road links along it, and any other toward the nearest row or column of
/// them.
bool EndlessRoads::links(Chunk chunk, Heading side) const {
    const ivec2 past{past_through_road(chunk.x), past_through_road(chunk.y)};
    if (past.x == 0 || past.y == 0) {
        return is_vertical(side) ? past.x == 0 : past.y == 0;
    }
    if (random(chunk, "link").percent(50)) {
        return side == (2 * past.x < through_every ? Heading::west : Heading::east);
    }
    return side == (2 * past.y < through_every ? Heading::north : Heading::south);
}

/// A chunk that links would leave as a dead end adds one more road.
bool EndlessRoads::adds(Chunk chunk, Heading side) const {
    std::vector<Heading> closed;
    for (const Heading each : all_headings) {
        if (!is_linked(chunk, each)) {
            closed.push_back(each);
        }
    }
    return closed.size() == 3 && random(chunk, "way out").pick(closed) == side;
}

} // namespace benday
