#pragma once

#include <array>
#include <compare>
#include <span>
#include <string_view>

namespace oddjobs {

/// The crew's skins, the animals' hats, and the paint of the ice-cream truck.
enum class Rack { skins, hats, paints };

inline constexpr std::array racks{Rack::skins, Rack::hats, Rack::paints};

std::string_view name_of(Rack rack);

/// Of all that there is of its kind, whether it is for sale or not.
std::span<const std::string_view> names_on(Rack rack);

struct Ware {
    std::string_view name() const;

    auto operator<=>(const Ware&) const = default;

    Rack rack = Rack::skins;
    int index = 0; ///< Among the names on that rack.
};

} // namespace oddjobs
