#include "oddjobs/jobs/dust_up/rules/traps.hpp"

#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int slide_speed = 150; ///< Millimetres a tick.

bool is_sprung(State& state, const Trap& trap) {
    for (int seat = 0; seat < state.seats(); ++seat) {
        const Alien& alien = state.aliens[seat];
        if (alien.side == state.aliens.at(trap.seat).side || !alien.is_open() ||
            alien.at.y != trap.at.y || !state.house.are_within(alien.at, trap.at, trap_radius)) {
            continue;
        }
        const int ticks = state.tuning.trap_stun_ticks;
        knock_down(state, seat,
                   alien.side == Side::tidy ? Knock{Happening::slimed, trap.seat, Act::stuck, ticks}
                                            : Knock{Happening::slipped, trap.seat, Act::tripped,
                                                    ticks, alien.facing * slide_speed});
        return true;
    }
    return false;
}

} // namespace

bool can_lay_trap(const State& state, const Alien& alien) {
    return state.terms.has(Feature::tricks) && alien.trap_rest_ticks == 0 &&
           alien.lift == nothing && alien.at == state.house.ground_under(alien.at);
}

void lay_trap(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    alien.trap_rest_ticks = state.tuning.trap_rest_ticks;
    std::erase_if(state.traps, [&](const Trap& trap) { return trap.seat == seat; });
    state.traps.push_back({seat, state.house.ground_under(alien.at)});
    state.report({Happening::laid_trap, alien.at, seat});
}

void spring_traps(State& state) {
    std::erase_if(state.traps, [&](const Trap& trap) { return is_sprung(state, trap); });
}

} // namespace oddjobs::dust_up
