#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {

Knack knack_for(benday::Skill skill) {
    using benday::to_ticks;
    constexpr std::array knacks{Knack{8, to_ticks(1.4f), to_ticks(0.35f), 15, to_ticks(25)},
                                Knack{10.5f, to_ticks(0.6f), to_ticks(0.2f), 3, to_ticks(16)},
                                Knack{13, to_ticks(0.2f), to_ticks(0.1f), 0, to_ticks(10)}};
    return knacks.at(static_cast<std::size_t>(skill));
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
