#include "benday/roads/road_grid.hpp"

#include "benday/core/assert.hpp"

namespace benday {

Heading turned(Heading heading, int quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters % 4 + 4) % 4);
}

Heading opposite(Heading heading) {
    return turned(heading, 2);
}

Tile step(Heading heading) {
    static constexpr std::array<Tile, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(heading)];
}

vec2 direction(Heading heading) {
    return step(heading);
}

RoadGrid::RoadGrid(ivec2 size, float tile_metres)
    : size_(size), tile_metres_(tile_metres), roads_(tile_count()) {
    BENDAY_ASSERT(size.x >= 0 && size.y >= 0);
    BENDAY_ASSERT(tile_metres > 0);
}

RoadGrid::RoadGrid(const std::vector<std::string>& rows, float tile_metres)
    : RoadGrid(ivec2{rows.at(0).size(), rows.size()}, tile_metres) {
    for (int row = 0; row < size_.y; ++row) {
        for (int column = 0; column < size_.x; ++column) {
            set_road({column, row}, rows[row].at(column) == '#');
        }
    }
}

ivec2 RoadGrid::size() const {
    return size_;
}

float RoadGrid::tile_metres() const {
    return tile_metres_;
}

bool RoadGrid::contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < size_.x && tile.y < size_.y;
}

int RoadGrid::index_of(Tile tile) const {
    return tile.y * size_.x + tile.x;
}

int RoadGrid::tile_count() const {
    return size_.x * size_.y;
}

void RoadGrid::set_road(Tile tile, bool road) {
    BENDAY_ASSERT(contains(tile));
    roads_[index_of(tile)] = road ? 1 : 0;
}

bool RoadGrid::is_road(Tile tile) const {
    return contains(tile) && roads_[index_of(tile)] != 0;
}

bool RoadGrid::leads(Tile tile, Heading heading) const {
    return is_road(tile + step(heading));
}

int RoadGrid::road_neighbours(Tile tile) const {
    int count = 0;
    for (const Heading heading : all_headings) {
        count += leads(tile, heading) ? 1 : 0;
    }
    return count;
}

RoadShape RoadGrid::shape(Tile tile) const {
    if (!is_road(tile)) {
        return RoadShape::none;
    }
    switch (road_neighbours(tile)) {
    case 2:
        if (leads(tile, Heading::north) == leads(tile, Heading::south)) {
            return RoadShape::straight;
        }
        return RoadShape::bend;
    case 3:
        return RoadShape::t_junction;
    case 4:
        return RoadShape::crossroads;
    default:
        return RoadShape::dead_end;
    }
}

bool RoadGrid::is_junction(Tile tile) const {
    return is_road(tile) && road_neighbours(tile) > 2;
}

std::vector<Tile> RoadGrid::road_tiles() const {
    std::vector<Tile> tiles;
    for (int row = 0; row < size_.y; ++row) {
        for (int column = 0; column < size_.x; ++column) {
            if (is_road({column, row})) {
                tiles.emplace_back(column, row);
            }
        }
    }
    return tiles;
}

std::vector<std::string> RoadGrid::rows() const {
    std::vector<std::string> text(size_.y, std::string(size_.x, '.'));
    for (const Tile tile : road_tiles()) {
        text[tile.y][tile.x] = '#';
    }
    return text;
}

vec2 RoadGrid::centre(Tile tile) const {
    return (vec2{tile} + 0.5f) * tile_metres_;
}

Tile RoadGrid::tile_at(vec2 point) const {
    return glm::floor(point / tile_metres_);
}

} // namespace benday
