#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/run.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

constexpr std::string_view sorter = "name: Sorter\n"
                                    "bags: G P G O G O\n"
                                    ",,>,>,out G\n"
                                    "in >,>,flip v^,,,# a note\n"
                                    ",,count >v,>,out P\n"
                                    ",,>,>,switch ^>,out O\n";

inline Board board_of(std::string_view text) {
    return Board(parse_sheet(text, "level.csv"), "level.csv");
}

inline std::vector<Gates> all_settings(const Board& board) {
    std::vector<Gates> settings{{}};
    for (const Tile tile : board.gates()) {
        std::vector<Gates> longer;
        for (const Gates& start : settings) {
            for (const Gate setting : settings_of(board, board.at(tile))) {
                longer.push_back(start);
                longer.back().push_back(setting);
            }
        }
        settings = std::move(longer);
    }
    return settings;
}

/// Lays a winding belt onward from a tile, until it meets another or ends in a flight.
inline void wind_on(Sheet& sheet, Tile from, Heading way, benday::Random& random, int& gates_left) {
    constexpr int side = 9;
    for (Tile tile = from + step(way); !sheet.pieces.contains(tile); tile += step(way)) {
        const auto hue = static_cast<Hue>(random.below(2));
        if (std::min(tile.x, tile.y) <= 0 || std::max(tile.x, tile.y) >= side ||
            random.percent(6)) {
            if (random.percent(96)) {
                sheet.pieces[tile] = {.kind = Kind::flight,
                                      .hue = random.percent(75) ? Hue::red : hue};
            }
            return;
        }
        std::array ways{way, turned(way, 1), turned(way, -1)};
        random.shuffle(ways);
        way = ways[0];
        sheet.pieces[tile] = {random.percent(7) ? Kind::teleport : Kind::belt, {way}, hue};
        if (gates_left > 0 && random.percent(35)) {
            --gates_left;
            const Kind kind =
                random.pick(std::array{Kind::switch_gate, Kind::flip_gate, Kind::count_gate});
            sheet.pieces[tile] = {kind, {way, ways[1]}};
            wind_on(sheet, tile, ways[1], random, gates_left);
        }
    }
}

/// A cramped sheet full of bends, merges, loops, teleports and belts that meet head on.
inline Sheet tangle(int seed) {
    benday::Random random("tangle", "sheet", seed);
    const Tile feeder{3, 4};
    Sheet sheet{.pieces = {{feeder, {Kind::feeder, {Heading::east}}}}};
    int gates_left = 4;
    wind_on(sheet, feeder, Heading::east, random, gates_left);
    for (const Hue hue : {Hue::red, Hue::green}) {
        Tile pad = feeder;
        while (sheet.at(pad).kind > Kind::belt) {
            pad.x = random.between(1, 8);
            pad.y = random.between(1, 8);
        }
        const bool is_on_belt = sheet.at(pad).kind == Kind::belt;
        const Heading way = is_on_belt ? sheet.at(pad).ways[0] : random.pick(benday::all_headings);
        sheet.pieces[pad] = {Kind::pad, {way}, hue};
        wind_on(sheet, pad, way, random, gates_left);
    }
    sheet.bags.resize(random.between(1, 7));
    for (Booking& bag : sheet.bags) {
        bag.hue = random.percent(88) ? Hue::red : Hue::green;
    }
    return sheet;
}

/// Makes some of a tangle's belts, gates and flights into each of the other parts.
inline void furnish(Sheet& sheet, benday::Random& random) {
    int gates_left = 2;
    int docks_left = 2;
    for (auto& [tile, piece] : sheet.pieces) {
        piece.wire = random.below(2);
        piece.new_hue = piece.hue == Hue::red ? Hue::green : Hue::red;
        if (piece.is_fork() && random.percent(55)) {
            piece.kind = random.pick(std::array{Kind::scanner, Kind::wired_gate, Kind::wired_gate});
        } else if (piece.kind == Kind::belt && random.percent(30)) {
            const Kind kind = random.pick(std::array{Kind::tagger, Kind::plate, Kind::plate,
                                                     Kind::delay, Kind::crossing, Kind::dock});
            const bool is_spent = (kind == Kind::delay && gates_left-- <= 0) ||
                                  (kind == Kind::dock && docks_left-- <= 0);
            piece.kind = is_spent ? Kind::belt : kind;
        } else if (piece.kind == Kind::teleport && docks_left < 2 && gates_left-- > 0) {
            piece.kind = Kind::aimed_teleport;
        }
    }
}

/// A tangle with every kind of part. Its ordered flights fit some setting, as far as that gets.
inline Sheet furnished_tangle(int seed) {
    benday::Random random("tangle", "parts", seed);
    Sheet sheet = tangle(seed);
    const Tile second{random.between(1, 8), random.between(1, 8)};
    if (!sheet.pieces.contains(second)) {
        const Heading way = random.pick(benday::all_headings);
        int gates_left = 0;
        sheet.put(second, {Kind::second_feeder, {way}});
        wind_on(sheet, second, way, random, gates_left);
        for (Booking& bag : sheet.bags) {
            bag.feeder = random.below(2);
        }
    }
    furnish(sheet, random);
    int orders_left = 2;
    for (auto& [tile, piece] : sheet.pieces) {
        if (piece.is_flight() && random.percent(40) && orders_left-- > 0) {
            piece.kind = Kind::ordered_flight;
        }
    }
    const Board open(sheet);
    for (const Rider& arrival : try_gates(open, sheet.bags, random_gates(open, random)).arrivals) {
        sheet.pieces[arrival.tile].order.push_back(arrival.hue);
    }
    for (auto& [tile, piece] : sheet.pieces) {
        piece.kind = piece.is_flight() && piece.order.empty() ? Kind::flight : piece.kind;
    }
    return sheet;
}

/// Every second one has only the plainer parts.
inline Sheet any_tangle(int seed) {
    return seed % 2 == 0 ? tangle(seed) : furnished_tangle(seed);
}

inline Board level_board(std::string_view name) {
    return Board(read_sheet(project_folder() / "data/puzzles" / (std::string(name) + ".csv")));
}

struct Ridden {
    std::optional<Failure> failure;
    int ticks = 0; ///< Until it was decided.
    int knocks = 0;
};

inline Ridden ride(const Board& board, const Gates& gates) {
    const Track track(board);
    Run run(track, gates);
    Ridden ridden;
    Events events;
    while (!run.has_come_to_rest()) {
        ridden.ticks += run.failure() ? 0 : 1;
        run.step(events);
    }
    ridden.failure = run.failure();
    ridden.knocks = static_cast<int>(std::ranges::count(events, Happening::knocked, &Event::what));
    return ridden;
}

} // namespace oddjobs::bag_drop
