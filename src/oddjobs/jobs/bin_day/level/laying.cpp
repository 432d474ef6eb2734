#include "oddjobs/jobs/bin_day/level/laying.hpp"

#include "oddjobs/jobs/bin_day/level/scatter.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

bool is_late(const Level& level, Work work) {
    const std::optional<Piece> piece = piece_for(work);
    return piece && level.pieces.comes_late(*piece);
}

int count_on_round(const Level& level, const Tuning::Difficulty& difficulty, Work work) {
    const std::optional<Piece> piece = piece_for(work);
    if ((piece && !level.pieces.has(*piece)) || (work == Work::skip && level.seats < 2)) {
        return 0;
    }
    return (difficulty.hundredths_per_seat[work] * level.seats + 99) / 100;
}

std::vector<Tile> side_streets(const Level& level, const Route& intended,
                               std::span<const Tile> cut_off) {
    std::vector<Tile> tiles = level.town->roads.road_tiles();
    std::erase_if(tiles, [&](Tile tile) {
        const bool in_district =
            glm::clamp(tile, level.district.first, level.district.last) == tile;
        return !in_district || passes(intended, tile) || std::ranges::count(cut_off, tile) > 0;
    });
    return tiles;
}

/// Ticking bins are spread along the round, and any other bin may hold glass or paper.
void fill_bins(Level& level, benday::Random& random) {
    std::vector<Spot*> bins;
    for (Spot& spot : level.spots) {
        if (spot.work == Work::bin && spot.contents == Contents::rubbish) {
            bins.push_back(&spot);
        }
    }
    for (Spot* bin : bins) {
        if (level.pieces.has(Piece::sorting) && random.percent(level.tuning.sorting_percent)) {
            bin->contents = random.percent(50) ? Contents::glass : Contents::paper;
        }
    }
    const int total = static_cast<int>(bins.size());
    const int wanted =
        level.pieces.has(Piece::ticking) ? std::min(level.tuning.ticking.bins, total) : 0;
    for (int index = 0; index < wanted; ++index) {
        bins[(2 * index + 1) * total / (2 * wanted)]->contents = Contents::ticking;
    }
}

/// A skip takes two to lift, so a lone seat finds bins there.
void lay_placed_work(Level& level, std::span<const Tile> cut_off, benday::Random& random) {
    constexpr int bins_to_a_mark = 3;
    constexpr std::array work_by_mark{Work::bin, Work::bin, Work::skip, Work::fire, Work::pest};
    level.pieces = {};
    level.spots.clear();
    for (const auto& [tile, mark] : level.town->marks) {
        if (mark == Mark::finish || std::ranges::count(cut_off, tile) > 0) {
            continue;
        }
        const Work wanted = work_by_mark.at(static_cast<std::size_t>(mark));
        const Work work = wanted == Work::skip && level.seats < 2 ? Work::bin : wanted;
        WorkCount count;
        count[work] = work == Work::bin ? bins_to_a_mark : 1;
        level.spots =
            scatter_work(*level.town, std::array{tile}, count, random, std::move(level.spots));
        if (const std::optional<Piece> piece = piece_for(work)) {
            level.pieces.add(*piece);
        }
    }
}

} // namespace

void lay_work(Level& level, const Route& intended, std::span<const Tile> cut_off,
              const Tuning::Difficulty& difficulty, benday::Random& random) {
    if (level.town->has_placed_work()) {
        lay_placed_work(level, cut_off, random);
        return;
    }
    // The level ends at the goal, so work just before it could not be done.
    constexpr std::size_t bare_legs = 2;
    std::vector<Tile> round_tiles;
    for (std::size_t index = 1; index + bare_legs < intended.size(); ++index) {
        round_tiles.push_back(intended[index].tile);
    }
    const std::vector<Tile> side_tiles = side_streets(level, intended, cut_off);
    WorkCount throughout;
    WorkCount late;
    WorkCount on_sides;
    for (const Work work : all_work) {
        const int count = count_on_round(level, difficulty, work);
        (is_late(level, work) ? late : throughout)[work] = count;
        on_sides[work] = throughout[work] * level.tuning.route.side_street_percent *
                         static_cast<int>(side_tiles.size()) /
                         static_cast<int>(100 * intended.size());
    }

    const Town& town = *level.town;
    std::vector<Spot>& spots = level.spots;
    // On the first day the prize waits until the bins have been learnt.
    const std::size_t first_yard = level.pieces.has(Piece::pests) ? 0 : intended.size() / 3;
    spots =
        lay_yards(level, std::span(intended).subspan(first_yard), throughout[Work::sofa], random);
    const std::span second_half = std::span(round_tiles).subspan(round_tiles.size() / 2);
    spots = scatter_work(town, second_half, late, random, std::move(spots));
    spots = scatter_work(town, round_tiles, throughout, random, std::move(spots));
    fill_bins(level, random);
    spots = scatter_work(town, side_tiles, on_sides, random, std::move(spots));
}

} // namespace oddjobs::bin_day
