#pragma once

#include "benday/core/fields.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace oddjobs::sundae_drive {

enum class Topping { none, sprinkles, wafer, cherry };

constexpr std::array<std::string_view, 4> topping_names{"none", "sprinkles", "wafer", "cherry"};

constexpr int most_scoops = 3;

/// What is on a cone, or what a customer would like on one.
struct Treat {
    std::vector<int> scoops; ///< Flavours, from the bottom up.
    Topping topping = Topping::none;

    /// Its scoops and its topping.
    int parts() const;

    /// The scoops may be in any order.
    bool matches(const Treat& order) const;

    /// What must still go on to make the order. Empty if something is on that should not be.
    std::optional<Treat> rest_of(const Treat& order) const;

    BENDAY_FIELDS(scoops, topping);
};

} // namespace oddjobs::sundae_drive
