#include "oddjobs/jobs/bin_day/level/scatter.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// The pavements that run the whole length of a tile.
std::vector<Heading> pavement_sides(const RoadGrid& roads, Tile tile) {
    std::vector<Heading> sides;
    if (roads.shape(tile) == RoadShape::dead_end) {
        return sides;
    }
    for (const Heading side : benday::all_headings) {
        if (!roads.leads(tile, side)) {
            sides.push_back(side);
        }
    }
    return sides;
}

/// The radius that a piece of work keeps to itself, in decimetres.
int room_for(const Spot& spot) {
    constexpr WorkCount room{{7, 20, 19, 5, 40}};
    constexpr int with_hedge = 29;
    return spot.contents == Contents::prize ? with_hedge : room[spot.work];
}

class Scatter {
public:
    Scatter(const Town& town, benday::Random& random) : town_(town), random_(random) {}

    /// Tries a few places on the tile.
    bool place(Work work, Tile tile) {
        constexpr int tries = 12;
        constexpr int furthest_along = 56;
        const std::vector<Heading> sides = pavement_sides(town_.roads, tile);
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Heading side = random_.pick(sides);
            const int end = furthest_along - room_for({work});
            const int along = random_.between(-end, end);
            const int out = work == Work::pest ? 68 : random_.between(56, 62);
            const vec2 position = beside_road(town_.roads, tile, side, along, out);
            if (is_free(work, position)) {
                spots.push_back({work, tile, position, opposite(side)});
                return true;
            }
        }
        return false;
    }

    std::vector<Spot> spots;

private:
    bool is_free(Work work, vec2 position) const {
        return std::ranges::none_of(spots, [&](const Spot& other) {
            // Half a decimetre keeps the test away from where rounding could decide it.
            const float apart = (room_for({work}) + room_for(other) + 0.5f) / 10;
            return benday::within(position, other.position, apart);
        });
    }

    const Town& town_;
    benday::Random& random_;
};

} // namespace

std::vector<Spot> scatter_work(const Town& town, std::span<const Tile> tiles,
                               const WorkCount& count, benday::Random& random,
                               std::vector<Spot> laid) {
    // A tile stands in the list once for each of its pavements.
    std::vector<Tile> pavements;
    for (const Tile tile : tiles) {
        pavements.insert(pavements.end(), pavement_sides(town.roads, tile).size(), tile);
    }
    if (pavements.empty()) {
        return laid;
    }

    const int total = static_cast<int>(pavements.size());
    Scatter scatter(town, random);
    scatter.spots = std::move(laid);
    for (const Work work : {Work::skip, Work::fire, Work::pest, Work::bin}) {
        for (int piece = 0; piece < count[work]; ++piece) {
            // Each piece has its own stretch of the way, so that no half is left bare.
            const int pavement = (piece * total + random.below(total)) / count[work];
            if (!scatter.place(work, pavements[pavement])) {
                scatter.place(work, random.pick(pavements));
            }
        }
    }
    return scatter.spots;
}

} // namespace oddjobs::bin_day
