#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace oddjobs::bin_day {

enum class PowerUp {
    wide_hopper,
    grabber_arm,
    water_cannon,
    anchor,
    klaxon,
    piggy_bank,
    cab_key,
    time_machine,
    skates,
    spring_gloves,
    hose_pack,
    mallet,
    helmet,
    lifting_belt,
};

struct PowerUpFacts {
    PowerUp which = PowerUp::wide_hopper;
    std::string_view name;    ///< In saves, recordings and icons.
    bool is_personal = false; ///< Worn by one player, and not fitted to the truck.
    int most = 1;             ///< How many of it stack.
};

constexpr std::array power_ups{
    PowerUpFacts{PowerUp::wide_hopper, "wide_hopper"},
    PowerUpFacts{PowerUp::grabber_arm, "grabber_arm", false, 2},
    PowerUpFacts{PowerUp::water_cannon, "water_cannon"},
    PowerUpFacts{PowerUp::anchor, "anchor", false, 2},
    PowerUpFacts{PowerUp::klaxon, "klaxon"},
    PowerUpFacts{PowerUp::piggy_bank, "piggy_bank", false, 3},
    PowerUpFacts{PowerUp::cab_key, "cab_key"},
    PowerUpFacts{PowerUp::time_machine, "time_machine"},
    PowerUpFacts{PowerUp::skates, "skates", true, 3},
    PowerUpFacts{PowerUp::spring_gloves, "spring_gloves", true},
    PowerUpFacts{PowerUp::hose_pack, "hose_pack", true},
    PowerUpFacts{PowerUp::mallet, "mallet", true},
    PowerUpFacts{PowerUp::helmet, "helmet", true, 2},
    PowerUpFacts{PowerUp::lifting_belt, "lifting_belt", true},
};

const PowerUpFacts& facts_of(PowerUp power_up);

/// The power-ups of the truck or of one player.
class Gear {
public:
    /// From names with spaces or commas between, where one that stacks is repeated. Throws
    /// `benday::Error` for a name that is unknown, of the other kind, or given too often.
    static Gear parse(std::string_view names, bool is_personal);

    bool has(PowerUp power_up) const;
    int count(PowerUp power_up) const;
    bool has_room_for(PowerUp power_up) const;

    /// Does nothing if there is no room for it.
    void add(PowerUp power_up);

    /// In the form that `parse` reads.
    std::string names() const;

    bool operator==(const Gear&) const = default;

private:
    static constexpr std::size_t tallest_stack = 3;

    std::bitset<power_ups.size() * tallest_stack> bits_; ///< A run of bits for each power-up.
};

} // namespace oddjobs::bin_day
