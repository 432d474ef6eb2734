#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/jobs/bag_drop/solver/ranks.hpp"

namespace oddjobs::bag_drop {

// The model of a puzzle: at each step, every bag moves one tile.

constexpr int steps_between_bags = 3;
constexpr int last_step = 500;

enum class Mishap { fell, hit_feeder, wrong_flight, turned_back, bumped, late };

constexpr std::array<std::string_view, 6> mishap_names{"fell",        "hit_feeder", "wrong_flight",
                                                       "turned_back", "bumped",     "late"};

struct Failure {
    Mishap mishap = Mishap::fell;
    int bag = 0; ///< Its place in the order, from 0.
    Tile tile{};
    int other_bag = 0; ///< In a bump.

    bool involves(int number) const {
        return number == bag || (mishap == Mishap::bumped && number == other_bag);
    }

    BENDAY_FIELDS(mishap, bag, tile, other_bag);
};

std::optional<Mishap> mishap_on_entering(const Piece& piece, Hue hue);

/// A bag on its way.
struct Rider {
    int rank = 0; ///< Of its tile.
    int step = 0; ///< At which it stands there.
    int bag = 0;
    Tile tile{};
    Tile left{}; ///< The tile that it came from, or its own if it was fed or teleported.
};

/// Which way each gate sends the bag that stands on it.
using Ways = std::array<int, most_gates>;

/// The bags that are not yet aboard. Each has its own time, so that those upstream can all move
/// before any further down. Whether a setting wins does not depend on the ranks.
class Procession {
public:
    /// With every bag on the feeder, at its step.
    Procession(const Board& board, std::size_t bags);

    /// By rank, and then by step.
    const std::vector<Rider>& riders() const;

    /// Those that move next, together: the earliest on the lowest rank.
    std::span<const Rider> due() const;

    /// Moves those that are due. After a failure it is of no further use.
    std::optional<Failure> advance(const Board& board, std::span<const Hue> bags, const Ways& ways,
                                   const Ranks& ranks);

private:
    std::vector<Rider> riders_;
};

/// What becomes of bags under one setting.
struct Trial {
    std::optional<Failure> failure;
    int steps = 0;
    std::vector<int> passes; ///< For each gate, the bags that it let through.
};

Trial try_gates(const Board& board, std::span<const Hue> bags, Gates gates);

/// Whether the setting delivers the board's own bags.
bool solves(const Board& board, const Gates& gates);

} // namespace oddjobs::bag_drop
