#include "oddjobs/jobs/bin_day/level/gear.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

namespace oddjobs::bin_day {

const PowerUpFacts& facts_of(PowerUp power_up) {
    return power_ups.at(static_cast<std::size_t>(power_up));
}

Gear Gear::parse(std::string_view names, bool is_personal) {
    std::vector<std::string_view> known;
    std::vector<PowerUp> meant;
    for (const PowerUpFacts& facts : power_ups) {
        if (facts.is_personal == is_personal) {
            known.push_back(facts.name);
            meant.push_back(facts.which);
        }
    }
    Gear gear;
    for (const std::string_view name : benday::split(names, ", ")) {
        const PowerUp power_up = meant[benday::require_name("a power-up", name, known)];
        if (!gear.has_room_for(power_up)) {
            throw benday::Error(
                fmt::format("there can be at most {} of {}", facts_of(power_up).most, name));
        }
        gear.add(power_up);
    }
    return gear;
}

bool Gear::has(PowerUp power_up) const {
    return count(power_up) > 0;
}

int Gear::count(PowerUp power_up) const {
    const std::size_t first = static_cast<std::size_t>(power_up) * tallest_stack;
    int owned = 0;
    for (std::size_t bit = first; bit < first + tallest_stack; ++bit) {
        owned += bits_[bit] ? 1 : 0;
    }
    return owned;
}

bool Gear::has_room_for(PowerUp power_up) const {
    return count(power_up) < facts_of(power_up).most;
}

void Gear::add(PowerUp power_up) {
    if (has_room_for(power_up)) {
        bits_.set(static_cast<std::size_t>(power_up) * tallest_stack + count(power_up));
    }
}

std::string Gear::names() const {
    std::string text;
    for (const PowerUpFacts& facts : power_ups) {
        for (int copy = 0; copy < count(facts.which); ++copy) {
            text.append(text.empty() ? "" : " ").append(facts.name);
        }
    }
    return text;
}

} // namespace oddjobs::bin_day
