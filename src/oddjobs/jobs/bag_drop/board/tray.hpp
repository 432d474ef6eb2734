#pragma once

#include "oddjobs/jobs/bag_drop/board/piece.hpp"

namespace oddjobs::bag_drop {

constexpr int most_of_a_part = 999;
constexpr std::size_t most_tray_parts = 8;

/// So many pieces of one sort, which may be laid to point any way.
struct Stock {
    Piece part;
    int count = 0;

    bool operator==(const Stock& other) const {
        return part.is_like(other.part) && count == other.count;
    }
};

/// The pieces that a player may lay on open floor. No sort is listed twice.
using Tray = std::vector<Stock>;

/// Feeders, flights and the parts of teleports are always fixed.
bool can_be_laid(const Piece& piece);

int count_in(const Tray& tray, const Piece& part);

/// Adds so many, or takes them away. Belts stay first, and a sort that runs out leaves the list.
void add_to(Tray& tray, const Piece& part, int count);

/// Such as "belt x12 flip x1 scan R x2".
std::string format_tray(const Tray& tray);

/// Throws a `benday::Error` that gives the cause.
Tray parse_tray(std::string_view text);

} // namespace oddjobs::bag_drop
