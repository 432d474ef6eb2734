#include "oddjobs/jobs/bag_drop/rules/puzzle/answer.hpp"

#include "oddjobs/jobs/bag_drop/solver/model.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

int distance_from_feeder(const Board& board, Tile tile) {
    const Tile offset = glm::abs(tile - board.feeders().front());
    return offset.x + offset.y;
}

/// The open tiles that lack the answer's piece. Machines come first, then belts, and then what the
/// answer leaves bare.
std::vector<Tile> wrong_tiles(const Sheet& built, const Answer& answer) {
    std::vector<Tile> tiles(built.open.begin(), built.open.end());
    std::erase_if(tiles, [&](Tile tile) { return built.at(tile) == answer.board.at(tile); });
    std::ranges::sort(tiles, {}, [&](Tile tile) {
        const Kind kind = answer.board.at(tile).kind;
        return std::tuple(kind == Kind::floor, kind == Kind::belt,
                          distance_from_feeder(answer.board, tile), tile.y, tile.x);
    });
    return tiles;
}

/// One machine, one stretch of belt, or all that is left over.
std::vector<Tile> next_stretch(const std::vector<Tile>& wrong, const Board& answer) {
    if (answer.at(wrong.front()).kind == Kind::floor) {
        return wrong;
    }
    std::vector stretch{wrong.front()};
    while (answer.at(stretch.back()).kind == Kind::belt) {
        const Tile next = stretch.back() + step(answer.at(stretch.back()).ways[0]);
        if (answer.at(next).kind != Kind::belt || std::ranges::count(wrong, next) == 0 ||
            std::ranges::count(stretch, next) > 0) {
            break;
        }
        stretch.push_back(next);
    }
    return stretch;
}

/// Where the tray is short, it takes up pieces that lie where the answer has none like them.
std::vector<Tile> lay_hint(Planner& planner, const Answer& answer, const std::vector<Tile>& wrong) {
    std::vector<Tile> stretch = next_stretch(wrong, answer.board);
    const Piece& part = answer.board.at(stretch.front());
    Sheet sheet = planner.board().sheet();
    for (const Tile tile : stretch) {
        sheet.pieces.erase(tile);
    }
    planner.build_as(sheet);
    int lacking = part.kind == Kind::floor
                      ? 0
                      : static_cast<int>(stretch.size()) - planner.board().sheet().spare(part);
    for (auto tile = wrong.rbegin(); tile != wrong.rend() && lacking > 0; ++tile) {
        if (sheet.at(*tile).is_like(part) && !answer.board.at(*tile).is_like(part)) {
            sheet.pieces.erase(*tile);
            --lacking;
        }
    }
    for (const Tile tile : stretch) {
        sheet.put(tile, answer.board.at(tile));
    }
    planner.build_as(sheet);
    return stretch;
}

} // namespace

Answer::Answer(Board built, std::optional<Gates> setting)
    : board(std::move(built)), gates(std::move(setting)),
      pieces(static_cast<int>(board.sheet().laid().size())),
      steps(gates ? try_gates(board, board.bags(), *gates).steps : 0) {}

std::vector<Tile> give_hint(Planner& planner, const Answer& answer) {
    const std::vector<Tile> wrong = wrong_tiles(planner.board().sheet(), answer);
    if (!wrong.empty()) {
        return lay_hint(planner, answer, wrong);
    }
    const Gates right = answer.gates.value_or(planner.gates());
    const std::vector<Tile>& tiles = answer.board.gates();
    std::optional<std::size_t> nearest;
    for (std::size_t gate = 0; gate < tiles.size(); ++gate) {
        const bool is_nearer = !nearest || distance_from_feeder(answer.board, tiles[gate]) <
                                               distance_from_feeder(answer.board, tiles[*nearest]);
        if (planner.gates()[gate] != right[gate] && is_nearer) {
            nearest = gate;
        }
    }
    if (!nearest) {
        return {};
    }
    planner.set_gate(tiles[*nearest], right[*nearest]);
    return {tiles[*nearest]};
}

} // namespace oddjobs::bag_drop
