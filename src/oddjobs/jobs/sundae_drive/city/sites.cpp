#include "oddjobs/jobs/sundae_drive/city/sites.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::EndlessRoads;
using benday::floor_divide;
using benday::ivec2;

/// No square has the kind of one that it touches, and any 3 x 2 squares have all six.
Site kind_in(const EndlessRoads& roads, ivec2 square) {
    std::array kinds{Site::park, Site::seafront, Site::bridge,
                     Site::hill, Site::school,   Site::market};
    roads.random({}, "kinds of site").shuffle(kinds);
    const ivec2 place =
        square - ivec2{3, 2} * ivec2{floor_divide(square.x, 3), floor_divide(square.y, 2)};
    return kinds.at(place.x + 3 * place.y);
}

} // namespace

std::optional<Site> site_at(const EndlessRoads& roads, Chunk chunk) {
    const ivec2 square{floor_divide(chunk.x, 2), floor_divide(chunk.y, 2)};
    benday::Random random = roads.random(square, "site");
    const Site kind = kind_in(roads, square);
    std::array corners{ivec2{0, 0}, ivec2{1, 0}, ivec2{0, 1}, ivec2{1, 1}};
    random.shuffle(corners);
    for (const ivec2 corner : corners) {
        // Water leaves no room for a junction.
        const Chunk candidate = 2 * square + corner;
        if ((!is_watery(kind) || roads.sides(candidate).size() == 2) &&
            !has_large_lot(roads, candidate)) {
            return candidate == chunk ? std::optional(kind) : std::nullopt;
        }
    }
    return std::nullopt;
}

bool is_watery(std::optional<Site> site) {
    return site == Site::seafront || site == Site::bridge;
}

int crowd_hour(const EndlessRoads& roads, Chunk chunk, Site site) {
    // The earliest and the latest, in the order of `Site`.
    constexpr std::array hours{ivec2{0, 1}, ivec2{0, 2}, ivec2{1, 3},
                               ivec2{2, 4}, ivec2{0, 1}, ivec2{3, 4}};
    // A first day has a crowd near its start.
    if (chunk == glm::clamp(chunk, 0, 1) || chunk == glm::clamp(chunk, -2, -1)) {
        return 0;
    }
    const ivec2 range = hours.at(static_cast<std::size_t>(site));
    return roads.random(chunk, "crowd").between(range.x, range.y);
}

bool has_large_lot(const EndlessRoads& roads, Chunk chunk) {
    const Region region = make_region(roads, region_at(roads, chunk));
    return chunk == region.depot || chunk == region.landmark;
}

} // namespace oddjobs::sundae_drive
