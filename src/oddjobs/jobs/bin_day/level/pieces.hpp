#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/level/work.hpp"

#include <bitset>

namespace oddjobs::bin_day {

/// The parts of the job that come in one at a time, in their order. The first day has bins alone.
enum class Piece { pests, fires, crusher, skips, ticking, sorting, sofas };

inline constexpr std::array all_pieces{Piece::pests,   Piece::fires,   Piece::crusher, Piece::skips,
                                       Piece::ticking, Piece::sorting, Piece::sofas};

/// As reports and locales spell it.
std::string_view name_of(Piece piece);

/// The piece that brings a kind of work. Bins need none.
std::optional<Piece> piece_for(Work work);

class Pieces {
public:
    Pieces() = default;
    Pieces(std::initializer_list<Piece> pieces);

    /// A day's pieces. Those that are new at its difficulty are always there, and the village goes
    /// on where the town leaves off.
    static Pieces for_day(Place place, int difficulty, benday::Random random);

    void add(Piece piece);
    bool has(Piece piece) const;
    bool is_new(Piece piece) const;

    /// Where two pieces are new on one day, the second waits for the second half of the round.
    bool comes_late(Piece piece) const;

private:
    std::bitset<all_pieces.size()> present_;
    std::bitset<all_pieces.size()> new_;
};

} // namespace oddjobs::bin_day
