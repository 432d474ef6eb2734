#include "oddjobs/jobs/dust_up/rules/tubes.hpp"

#include "oddjobs/jobs/dust_up/rules/footwork.hpp"

namespace oddjobs::dust_up {

int tube_at(const State& state, const Alien& alien) {
    constexpr int half_mouth = 850;
    for (int tube = 0; tube < std::ssize(state.house.tubes); ++tube) {
        const ivec2 mouth = state.house.tubes[tube];
        if (alien.at.y == mouth.y && state.house.are_within(alien.at, mouth, half_mouth)) {
            return tube;
        }
    }
    return nothing;
}

void use_tube(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    const int tube = tube_at(state, alien);
    if (controls.y < firm_push) {
        alien.has_just_left_tube = false;
    } else if (tube != nothing && alien.is_free() && !alien.has_just_left_tube) {
        alien.begin(Act::in_tube, tube_ticks);
        alien.target = 1 - tube;
        alien.velocity = {};
        state.report({Happening::entered_tube, alien.at, seat});
    }
}

void ride_tube(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    const benday::Ring& ring = state.house.ring;
    const ivec2 exit = state.house.tubes.at(alien.target);
    const ivec2 step =
        ivec2{ring.gap(alien.at.x, exit.x), exit.y - alien.at.y} / (alien.act_ticks_left() + 1);
    alien.at = {ring.wrap(alien.at.x + step.x), alien.at.y + step.y};
    alien.has_just_left_tube = true;
}

} // namespace oddjobs::dust_up
