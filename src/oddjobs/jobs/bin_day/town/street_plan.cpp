#include "oddjobs/jobs/bin_day/town/street_plan.hpp"

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Random;

constexpr int lines = 9;
constexpr int dead_ends = 12;
constexpr int closed_streets = 20;

/// The tiles between two neighbouring junctions.
struct Street {
    Tile from{}; ///< The junction at its start.
    Heading heading = Heading::east;
    int length = 0;

    Tile tile(int index) const {
        return from + step(heading) * (index + 1);
    }

    Street reversed() const {
        return {.from = tile(length), .heading = opposite(heading), .length = length};
    }
};

std::vector<int> line_positions(Random& random) {
    std::vector<int> positions{outskirts};
    while (positions.size() < lines) {
        const int block = random.percent(25) ? 3 : 2;
        positions.push_back(positions.back() + block + 1);
    }
    return positions;
}

std::vector<Street> lattice(const std::vector<int>& columns, const std::vector<int>& rows) {
    std::vector<Street> streets;
    for (int row = 0; row < lines; ++row) {
        for (int column = 0; column < lines; ++column) {
            const Tile junction{columns[column], rows[row]};
            if (column + 1 < lines) {
                streets.push_back({junction, Heading::east, columns[column + 1] - junction.x - 1});
            }
            if (row + 1 < lines) {
                streets.push_back({junction, Heading::south, rows[row + 1] - junction.y - 1});
            }
        }
    }
    return streets;
}

void pave(RoadGrid& roads, const Street& street, int first, int end, bool road) {
    for (int index = first; index < end; ++index) {
        roads.set_road(street.tile(index), road);
    }
}

bool is_connected(const RoadGrid& roads) {
    const std::vector<Tile> tiles = roads.road_tiles();
    RoadGrid unvisited = roads;
    std::vector<Tile> reached{tiles.front()};
    unvisited.set_road(tiles.front(), false);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Heading heading : benday::all_headings) {
            const Tile neighbour = reached[next] + step(heading);
            if (unvisited.is_road(neighbour)) {
                unvisited.set_road(neighbour, false);
                reached.push_back(neighbour);
            }
        }
    }
    return reached.size() == tiles.size();
}

/// Takes out all but the street's first `kept` tiles, unless that would cut the town in two or
/// leave a junction with a single street.
bool try_to_close(RoadGrid& roads, const Street& street, int kept) {
    if (!roads.is_junction(street.from) || !roads.is_junction(street.reversed().from)) {
        return false;
    }
    pave(roads, street, kept, street.length, false);
    if (is_connected(roads)) {
        return true;
    }
    pave(roads, street, kept, street.length, true);
    return false;
}

} // namespace

RoadGrid plan_streets(std::string_view seed) {
    Random random(seed, "streets");
    const std::vector<int> columns = line_positions(random);
    const std::vector<int> rows = line_positions(random);
    RoadGrid roads({columns.back() + outskirts + 1, rows.back() + outskirts + 1}, tile_size);

    std::vector<Street> streets = lattice(columns, rows);
    for (const Street& street : streets) {
        pave(roads, street, -1, street.length + 1, true);
    }

    random.shuffle(streets);
    int changed = 0;
    for (const Street& street : streets) {
        const Street from_either_end = random.percent(50) ? street : street.reversed();
        const int kept = changed < dead_ends ? street.length - 1 : 0;
        if (changed < dead_ends + closed_streets && try_to_close(roads, from_either_end, kept)) {
            ++changed;
        }
    }
    return roads;
}

} // namespace oddjobs::bin_day
