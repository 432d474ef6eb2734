#include "oddjobs/jobs/sundae_drive/trade/treat.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

int Treat::parts() const {
    return static_cast<int>(scoops.size()) + (topping == Topping::none ? 0 : 1);
}

bool Treat::matches(const Treat& order) const {
    return topping == order.topping && std::ranges::is_permutation(scoops, order.scoops);
}

std::optional<Treat> Treat::rest_of(const Treat& order) const {
    if (topping != Topping::none) {
        // Nothing goes over a topping.
        return matches(order) ? std::optional(Treat{}) : std::nullopt;
    }
    Treat rest = order;
    for (const int flavour : scoops) {
        const auto found = std::ranges::find(rest.scoops, flavour);
        if (found == rest.scoops.end()) {
            return std::nullopt;
        }
        rest.scoops.erase(found);
    }
    return rest;
}

} // namespace oddjobs::sundae_drive
