#pragma once

#include <compare>
#include <span>
#include <string_view>
#include <vector>

namespace oddjobs {

struct Save;

/// One kind of thing that the outfitters sell, such as hats.
struct Rack {
    std::string_view name; ///< In the save, in tuning/wallet.toml and in the locale's keys.
    std::span<const std::string_view> wares; ///< All of its kind, whether for sale or not.
    std::string_view key_prefix;             ///< Starts its wares' keys in the locale.
    int shelf = 0;                           ///< Racks are shown in this order.

    /// Whether a ware is there from the start, or has been earned by play.
    bool (*is_earned)(const Save& save, int ware) = nullptr;

    /// Dresses the first seat, or its vehicle.
    void (*put_on)(Save& save, int ware) = nullptr;
};

/// The name of the rack that belongs to no job: the crew's skins.
constexpr std::string_view skins_rack = "skins";

/// The crew's skins and the jobs' racks, by shelf.
const std::vector<Rack>& all_racks();

/// There must be a rack of that name.
const Rack& rack_named(std::string_view name);

struct Ware {
    std::string_view name() const;

    auto operator<=>(const Ware&) const = default;

    std::string_view rack = skins_rack;
    int index = 0; ///< Among the rack's wares.
};

} // namespace oddjobs
