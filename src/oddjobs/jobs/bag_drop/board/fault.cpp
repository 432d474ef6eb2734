#include "oddjobs/jobs/bag_drop/board/board.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using Cause = Fault::Cause;

/// How many pieces of each kind have been met so far.
struct Census {
    int add(Kind kind) {
        return ++counts.at(static_cast<std::size_t>(kind));
    }

    bool has(Kind kind) const {
        return counts.at(static_cast<std::size_t>(kind)) > 0;
    }

    std::array<int, kind_count> counts{};
    std::set<Hue> pads;
    int gates = 0;
};

std::optional<Cause> surplus(Census& census, const Piece& piece) {
    const int count = census.add(piece.kind);
    if (piece.is_feeder() && count > 1) {
        return Cause::second_feeder;
    }
    if (piece.kind == Kind::pad && !census.pads.insert(piece.hue).second) {
        return Cause::second_pad;
    }
    if (piece.is_gate() && ++census.gates > most_gates) {
        return Cause::too_many_gates;
    }
    if (piece.kind == Kind::dock && count > highest_number) {
        return Cause::too_many_docks;
    }
    if (piece.kind == Kind::ordered_flight && count > most_ordered_flights) {
        return Cause::too_many_orders;
    }
    return std::nullopt;
}

/// Whatever a player builds from the tray must be a board too.
std::optional<Fault> find_tray_fault(const Sheet& sheet, int gates) {
    Tray left = sheet.tray;
    for (const auto& [tile, piece] : sheet.laid()) {
        if (!can_be_laid(piece)) {
            return Fault{Cause::cannot_be_laid, tile};
        }
        if (count_in(left, piece) == 0) {
            return Fault{Cause::not_in_tray, tile};
        }
        add_to(left, piece, -1);
    }
    for (const Stock& stock : left) {
        gates += stock.part.is_gate() ? stock.count : 0;
    }
    if (gates > most_gates || sheet.tray.size() > most_tray_parts) {
        return Fault{Cause::large_tray};
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> find_fault(const Sheet& sheet) {
    Census census;
    for (const auto& [tile, piece] : sheet.pieces) {
        if (const std::optional<Cause> cause = surplus(census, piece)) {
            return Fault{*cause, tile};
        }
    }
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.kind == Kind::teleport && !census.pads.contains(piece.hue)) {
            return Fault{Cause::no_pad, tile};
        }
        if (piece.kind == Kind::aimed_teleport && !census.has(Kind::dock)) {
            return Fault{Cause::no_dock, tile};
        }
    }
    if (!census.has(Kind::feeder)) {
        return Fault{Cause::no_feeder};
    }
    if (sheet.bags.empty()) {
        return Fault{Cause::no_bags};
    }
    if (std::ranges::count(sheet.bags, 1, &Booking::feeder) > 0 &&
        !census.has(Kind::second_feeder)) {
        return Fault{Cause::no_second_feeder};
    }
    return find_tray_fault(sheet, census.gates);
}

} // namespace oddjobs::bag_drop
