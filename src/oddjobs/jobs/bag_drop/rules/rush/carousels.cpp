#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

namespace oddjobs::bag_drop {

Sheet with_colours(Sheet carousel, int colours, benday::Random random) {
    std::vector<Piece*> flights;
    for (auto& [tile, piece] : carousel.pieces) {
        if (piece.is_flight()) {
            flights.push_back(&piece);
        }
    }
    random.shuffle(flights);
    for (int flight = 0; flight < std::ssize(flights); ++flight) {
        flights[flight]->hue = all_hues.at(flight % colours);
    }
    return carousel;
}

Sheet with_mirror_image(Sheet carousel) {
    const int last_column = 2 * corners_of(carousel).second.x + 2;
    for (auto [tile, piece] : ByTile<Piece>(carousel.pieces)) {
        for (Heading& way : piece.ways) {
            way = step(way).x == 0 ? way : opposite(way);
        }
        piece.kind = piece.is_feeder() ? Kind::second_feeder : piece.kind;
        carousel.put({last_column - tile.x, tile.y}, piece);
    }
    return carousel;
}

int side_at(const Board& board, vec2 point) {
    const std::vector<Tile>& feeders = board.feeders();
    return feeders.size() > 1 && 2 * point.x > static_cast<float>(feeders[0].x + feeders[1].x) ? 1
                                                                                               : 0;
}

std::vector<Tile> flights_of(const Board& board, int side) {
    std::vector<Tile> flights;
    for (const auto& [tile, piece] : board.sheet().pieces) {
        if (piece.is_flight() && side_at(board, tile) == side) {
            flights.push_back(tile);
        }
    }
    return flights;
}

} // namespace oddjobs::bag_drop
