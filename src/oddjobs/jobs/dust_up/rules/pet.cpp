#include "oddjobs/jobs/dust_up/rules/pet.hpp"

#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int nose_reach = 900;
constexpr int meddling_ticks = 50;  ///< For each point.
constexpr int between_turns = 1700; ///< Ticks.

int thing_under_nose(const State& state, const Thing& pet) {
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        const int ahead = state.house.ring.gap(pet.at.x, thing.at.x) * state.pet.direction;
        if (thing.owner != pet.owner && thing.at.y == 0 && ahead > 0 && ahead <= nose_reach &&
            effort_for(state, thing) == Effort::taps && thing.bubble_ticks == 0) {
            return index;
        }
    }
    return nothing;
}

} // namespace

void run_pet(State& state) {
    Pet& pet = state.pet;
    if (pet.thing == nothing) {
        return;
    }
    if (pet.rest_ticks > 0) {
        --pet.rest_ticks;
        return;
    }
    Thing& body = state.things.at(pet.thing);
    if (const int thing = thing_under_nose(state, body); thing != nothing) {
        state.report({Happening::pet_meddled, body.at});
        work_on(state, {.side = body.owner, .direction = pet.direction}, thing, 1);
        pet.rest_ticks = meddling_ticks;
        return;
    }
    pet.direction = state.tick / between_turns % 2 == 0 ? 1 : -1;
    body.at.x = state.house.ring.wrap(body.at.x + pet.direction * state.tuning.pet_speed);
}

} // namespace oddjobs::dust_up
