#include "oddjobs/jobs/sundae_drive/city/region.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::sundae_drive {
namespace {

using benday::EndlessRoads;
using benday::floor_divide;
using benday::Random;

constexpr int region_span = 4;

/// A region is the chunks that lie nearer to its depot than to any other. The first is at 0, 0.
Chunk depot_of(const EndlessRoads& roads, RegionId id) {
    if (id == RegionId{}) {
        return {};
    }
    Random random = roads.random(id, "depot");
    const int east = random.below(region_span - 1);
    const int south = random.below(region_span - 1);
    return id * region_span + Chunk{east, south};
}

Chunk landmark_of(const EndlessRoads& roads, const Region& region, Random& random) {
    std::vector<Chunk> own;
    for (const benday::Heading side : benday::all_headings) {
        if (region_at(roads, region.depot + step(side)) == region.id) {
            own.push_back(region.depot + step(side));
        }
    }
    return random.pick(own);
}

/// The regions round the first love what a new truck sells. Each ring beyond adds two flavours.
int flavours_loved_in(RegionId id) {
    const int ring = std::min(std::max(std::abs(id.x), std::abs(id.y)), flavour_count);
    return std::min(first_flavour_count + 2 * std::max(ring - 1, 0), flavour_count);
}

} // namespace

RegionId region_at(const EndlessRoads& roads, Chunk chunk) {
    const RegionId middle{floor_divide(chunk.x, region_span), floor_divide(chunk.y, region_span)};
    RegionId nearest = middle;
    int least_square = std::numeric_limits<int>::max();
    for (int south = -1; south <= 1; ++south) {
        for (int east = -1; east <= 1; ++east) {
            const RegionId id = middle + RegionId{east, south};
            const Chunk gap = depot_of(roads, id) - chunk;
            const int square = gap.x * gap.x + gap.y * gap.y;
            if (square < least_square) {
                least_square = square;
                nearest = id;
            }
        }
    }
    return nearest;
}

Region make_region(const EndlessRoads& roads, RegionId id) {
    constexpr int words_a_quarter = first_words.size() / quarter_count;
    Random random = roads.random(id, "region");

    // A step in any of the eight directions changes this by 1, 2 or 3.
    const int turn = id.x + 2 * id.y;
    const int quarter = turn - floor_divide(turn, quarter_count) * quarter_count;
    Region region{.id = id, .quarter = static_cast<Quarter>(quarter), .depot = depot_of(roads, id)};
    region.first_word = quarter * words_a_quarter + random.below(words_a_quarter);
    region.second_word = random.below(second_words.size());
    region.variation = random.below(1000);
    region.landmark = landmark_of(roads, region, random);
    region.demand = 5 * random.between(7, 16);
    region.loves = random.below(flavours_loved_in(id));
    region.shuns = (region.loves + random.between(1, flavour_count - 1)) % flavour_count;
    for (int& percent : region.supply) {
        percent = 10 * random.between(6, 14);
    }
    return region;
}

} // namespace oddjobs::sundae_drive
