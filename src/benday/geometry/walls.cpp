#include "benday/geometry/walls.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace benday {
namespace {

/// Orders the points of any one line.
std::pair<int, int> rank_of(ivec2 point) {
    return {point.x, point.y};
}

/// The same for all walls on one line, once they run the same way.
std::tuple<int, int, int> line_of(const Wall& wall) {
    const ivec2 span = wall.to - wall.from;
    const ivec2 slope = span / std::gcd(span.x, span.y);
    return {slope.x, slope.y, slope.x * wall.from.y - slope.y * wall.from.x};
}

} // namespace

std::vector<Wall> merge_walls(std::vector<Wall> walls) {
    std::erase_if(walls, [](const Wall& wall) { return wall.from == wall.to; });
    for (Wall& wall : walls) {
        if (rank_of(wall.to) < rank_of(wall.from)) {
            std::swap(wall.from, wall.to);
        }
    }
    std::ranges::sort(
        walls, {}, [](const Wall& wall) { return std::pair(line_of(wall), rank_of(wall.from)); });

    std::vector<Wall> merged;
    for (const Wall& wall : walls) {
        const bool carries_on = !merged.empty() && line_of(merged.back()) == line_of(wall) &&
                                rank_of(wall.from) <= rank_of(merged.back().to);
        if (!carries_on) {
            merged.push_back(wall);
        } else if (rank_of(wall.to) > rank_of(merged.back().to)) {
            merged.back().to = wall.to;
        }
    }
    return merged;
}

} // namespace benday
