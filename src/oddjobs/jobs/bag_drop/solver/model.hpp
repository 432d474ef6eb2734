#pragma once

#include "oddjobs/jobs/bag_drop/board/gate.hpp"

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
};

std::optional<Mishap> mishap_on_entering(const Piece& piece, Hue hue);

/// A bag on its way.
struct Rider {
    int bag = 0;
    Tile tile{};
    Tile left{}; ///< The tile that it came from, or its own if it was fed or teleported.
};

/// Which way each gate sends the bag that stands on it.
using Ways = std::array<int, most_gates>;

/// Where all bags are at one step.
struct Procession {
    /// At step 0, with the first bag on the feeder.
    explicit Procession(const Board& board);

    /// Moves on by a step. After a failure it is of no further use.
    std::optional<Failure> advance(const Board& board, std::span<const Hue> bags, const Ways& ways);

    bool is_done(std::span<const Hue> bags) const;

    int step = 0;
    int fed = 1;
    std::vector<Rider> riders;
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
