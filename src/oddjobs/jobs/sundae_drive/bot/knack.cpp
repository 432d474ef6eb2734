#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {

Knack knack_for(benday::Skill skill) {
    using benday::to_ticks;
    constexpr std::array knacks{Knack{.cruise = 9,
                                      .nerve = 3.5f,
                                      .reaction_ticks = to_ticks(1.2f),
                                      .press_ticks = to_ticks(0.5f),
                                      .slip_percent = 14,
                                      .rash_percent = 35,
                                      .throw_rest_ticks = to_ticks(20)},
                                Knack{.cruise = 12,
                                      .nerve = 5,
                                      .slide_error = 3.0f,
                                      .takes_short_cuts = true,
                                      .planning = Planning::market,
                                      .reaction_ticks = to_ticks(0.7f),
                                      .press_ticks = to_ticks(0.3f),
                                      .slip_percent = 4,
                                      .rash_percent = 12,
                                      .throw_rest_ticks = to_ticks(13)},
                                Knack{.cruise = 15,
                                      .nerve = 7.5f,
                                      .slide_error = 1.0f,
                                      .takes_short_cuts = true,
                                      .is_pushy = true,
                                      .planning = Planning::market,
                                      .reaction_ticks = to_ticks(0.3f),
                                      .press_ticks = to_ticks(0.12f),
                                      .throw_rest_ticks = to_ticks(8)}};
    return knacks.at(static_cast<std::size_t>(skill));
}

Knack in_company(Knack knack) {
    knack.slide_error.reset();
    knack.planning = Planning::suggested;
    knack.uses_gadgets = false;
    knack.reaction_ticks = benday::to_ticks(1.8f);
    knack.press_ticks = benday::to_ticks(0.9f);
    knack.throw_rest_ticks *= 2;
    return knack;
}

void lean(benday::Controls& controls, vec2 stick) {
    constexpr int step = 5;
    const vec2 steps = glm::clamp(stick, -1.0f, 1.0f) * float{benday::full_stick} / float{step};
    controls.x = step * static_cast<int>(std::lround(steps.x));
    controls.y = step * static_cast<int>(std::lround(steps.y));
}

void tap(benday::Controls& controls, const Hand& hand, benday::Button button) {
    if (!hand.held.has(button)) {
        controls.buttons.add(button);
    }
}

vec2 stick_toward(const State& state, vec2 offset) {
    const vec2 ahead = driver_pose(state).forward;
    const vec2 way = benday::direction_of(offset, {});
    return {glm::dot(way, benday::right_of(ahead)), glm::dot(way, ahead)};
}

} // namespace oddjobs::sundae_drive
