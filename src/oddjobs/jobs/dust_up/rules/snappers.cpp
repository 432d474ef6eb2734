#include "oddjobs/jobs/dust_up/rules/snappers.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int jaw_height = 1200;

bool is_in_jaws(const State& state, const Alien& alien, ivec2 root) {
    return alien.at.y < root.y + jaw_height &&
           state.house.are_within(alien.at, root, snapper_reach);
}

void snap(State& state, int snapper) {
    const ivec2 root = state.house.snappers.at(snapper);
    state.snapper_ticks.at(snapper) = snapper_period(state);
    state.report({Happening::snapped, root});
    for (int seat = 0; seat < state.seats(); ++seat) {
        if (is_in_jaws(state, state.aliens[seat], root)) {
            swallow(state, seat, root, Happening::bitten);
        }
    }
}

bool is_fed(const State& state, int snapper) {
    return std::ranges::any_of(state.aliens, [&](const Alien& alien) {
        return alien.is_down() && alien.act != Act::swallowed &&
               is_in_jaws(state, alien, state.house.snappers.at(snapper));
    });
}

} // namespace

int snapper_period(const State& state) {
    return state.terms.leeway(benday::to_ticks(4));
}

bool is_gaping(const State& state, int snapper) {
    return state.snapper_ticks.at(snapper) <= state.terms.leeway(benday::to_ticks(0.8f));
}

void run_snappers(State& state) {
    for (int snapper = 0; snapper < std::ssize(state.snapper_ticks); ++snapper) {
        int& ticks = state.snapper_ticks[snapper];
        const bool was_gaping = is_gaping(state, snapper);
        const bool is_chewing = snapper_period(state) - ticks < chewing_ticks;
        if (runs_out(ticks) || (!is_chewing && is_fed(state, snapper))) {
            snap(state, snapper);
        } else if (!was_gaping && is_gaping(state, snapper)) {
            state.report({Happening::snapper_gaped, state.house.snappers.at(snapper)});
        }
    }
}

} // namespace oddjobs::dust_up
