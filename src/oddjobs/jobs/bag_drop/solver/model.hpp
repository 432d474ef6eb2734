#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/jobs/bag_drop/solver/ranks.hpp"

namespace oddjobs::bag_drop {

// The model of a puzzle: at each step, every bag moves one tile, unless a delay holds it.

constexpr int steps_between_bags = 3;
constexpr int last_step = 500;

enum class Mishap {
    fell,
    hit_feeder,
    wrong_flight,
    turned_back,
    bumped,
    late,
    out_of_turn,
    left_short
};

constexpr std::array<std::string_view, 8> mishap_names{"fell",        "hit_feeder", "wrong_flight",
                                                       "turned_back", "bumped",     "late",
                                                       "out_of_turn", "left_short"};

struct Failure {
    Mishap mishap = Mishap::fell;
    int bag = 0; ///< Its place in the order, from 0.
    Tile tile{};
    int other_bag = 0; ///< In a bump.

    /// A flight that is left short is no bag's fault.
    bool involves(int number) const {
        return (number == bag && mishap != Mishap::left_short) ||
               (mishap == Mishap::bumped && number == other_bag);
    }

    BENDAY_FIELDS(mishap, bag, tile, other_bag);
};

std::optional<Mishap> mishap_on_entering(const Piece& piece, Hue hue);

/// A bag on its way.
struct Rider {
    int rank = 0; ///< Of its tile.
    int step = 0; ///< At which it stands there.
    int bag = 0;
    Hue hue = Hue::red;
    Tile tile{};
    Tile left{};    ///< The tile that it came from, or its own if it was fed or teleported.
    int waited = 0; ///< The steps for which a delay has held it.
};

/// The bags that are not yet aboard, and the gates as they have left them. Each bag has its own
/// time, so that those upstream can all move before any further down. Whether a setting wins does
/// not depend on the ranks.
class Procession {
public:
    /// With every bag on its feeder, at its step. If the bags are fewer than the board's own, an
    /// ordered flight leaves places free for those to come. The board must outlive it.
    Procession(const Board& board, std::span<const Booking> bags, std::span<const Gate> gates,
               const Ranks& ranks);

    /// By rank, and then by step.
    const std::vector<Rider>& riders() const;

    /// Those that move next, together: the earliest on the lowest rank.
    std::span<const Rider> due() const;

    /// The gate whose setting decides a rider's next move, if one does.
    std::optional<int> gate_of(const Rider& rider) const;
    Tile next_tile(const Rider& rider) const;

    /// Moves those that are due. After a failure it is of no further use.
    std::optional<Failure> advance(const Ranks& ranks);

    /// Takes a bag that is due off the belts, as it leaves its tile.
    void drop(int bag);

    Gate& gate(int index);
    const Gate& gate(int index) const;

    /// How many places of each ordered flight are taken.
    const std::array<int, most_ordered_flights>& boarded() const;

    /// Whether the riders that wait at ordered flights can still be in turn.
    bool may_board_in_turn() const;

private:
    void work_part(Tile tile);
    bool is_held(const Rider& rider) const;
    std::optional<Failure> move(const Rider& rider, const Ranks& ranks);
    std::optional<Failure> board_in_turn(const Rider& rider);
    std::optional<Failure> find_short_flight() const;

    const Board* board_;
    bool is_partial_;
    std::vector<Rider> riders_;
    std::array<Gate, most_gates> gates_{};
    std::array<int, most_ordered_flights> boarded_{};
};

/// What becomes of bags under one setting.
struct Trial {
    std::optional<Failure> failure;
    int steps = 0;
    std::array<int, most_gates> passes{}; ///< For each gate, the moves that it decided.
    std::vector<Rider> arrivals;          ///< At ordered flights, in the order of time.
};

Trial try_gates(const Board& board, std::span<const Booking> bags, const Gates& gates);

/// Whether the setting delivers the board's own bags.
bool solves(const Board& board, const Gates& gates);

/// A tile on a bag's way, and the bag's colour there.
struct Waypoint {
    Tile tile{};
    Hue hue = Hue::red;
};

/// The way that one bag takes, if every bag that goes wrong is lifted off the belts.
std::vector<Waypoint> way_of(const Board& board, const Gates& gates, int bag);

} // namespace oddjobs::bag_drop
