#pragma once

#include "benday/play/options.hpp"

#include <optional>

namespace oddjobs::dust_up {

/// The parts of the game, in the order in which the ladder brings them in.
enum class Feature { fighting, heavy_things, chains, tricks, rhythm, pet_and_goodies };

constexpr std::array<std::string_view, 6> feature_names{"fighting", "heavy",  "chains",
                                                        "tricks",   "rhythm", "pet"};

/// What the difficulty and the ladder's rung make of a round.
struct Terms {
    static constexpr bool is_constant = true;

    explicit Terms(const benday::Options& options);

    bool has(Feature feature) const {
        return feature <= newest;
    }

    /// A time that a player has to react in, as the difficulty stretches or cuts it.
    int leeway(int ticks) const {
        return ticks * leeway_percent / 100;
    }

    Feature newest = Feature::pet_and_goodies;
    int leeway_percent = 100;
    /// If set, neither a full meter nor a knockout ends the round, but only the clock.
    std::optional<int> seconds;
};

} // namespace oddjobs::dust_up
