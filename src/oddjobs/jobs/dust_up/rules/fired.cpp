#include "oddjobs/jobs/dust_up/rules/fired.hpp"

namespace oddjobs::dust_up {

void fire_events(State& state, const benday::Input& input) {
    constexpr std::array goodies{Goody::whirl, Goody::bubbles, Goody::coffee, Goody::treat};
    const Alien& first = state.aliens.front();
    for (std::size_t index = 0; index < goodies.size(); ++index) {
        if (input.fires(event_names.at(index))) {
            const ivec2 at{state.house.ring.wrap(first.at.x + first.facing * cell_width),
                           floor_of(first.at)};
            state.pickups.push_back({goodies.at(index), at});
            state.report({Happening::goody_came, at});
        }
    }
    if (input.fires("tidy-wins")) {
        state.meters.at(index_of(Side::tidy)) = state.full_meter();
    }
    if (input.fires("mess-wins")) {
        state.meters.at(index_of(Side::mess)) = state.full_meter();
    }
}

} // namespace oddjobs::dust_up
