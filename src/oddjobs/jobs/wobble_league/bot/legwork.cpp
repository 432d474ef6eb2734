#include "oddjobs/jobs/wobble_league/bot/legwork.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {

void Legwork::steer(const Field& field, const Animal& self, vec2 stick,
                    benday::Controls& controls) {
    constexpr int jumps_after = 10;
    constexpr int veers_after = 40;
    constexpr int veers_for = 20; // Far enough to get round a tree.
    const vec2 velocity = on_ground(field.world.velocity(self.body));
    const bool is_held_up = glm::length(stick) > 0.5f && glm::length(velocity) < 2 &&
                            !field.is_held && self.doing == Doing::running &&
                            field.conditions.grip >= 1;
    stuck_ticks_ = is_held_up ? stuck_ticks_ + 1 : std::max(stuck_ticks_ - 4, 0);
    veering_ticks_ = stuck_ticks_ > veers_after ? veers_for : std::max(veering_ticks_ - 1, 0);
    if (stuck_ticks_ > jumps_after && field.tick % 4 == 0) {
        controls.buttons.add(jump_button);
    }
    if (veering_ticks_ > 0) {
        constexpr int ticks_each_way = 120;
        stick = benday::right_of(stick) * (field.tick / ticks_each_way % 2 == 0 ? 1.0f : -1.0f);
    }
    controls.x = static_cast<int>(std::round(stick.x * 10)) * 10;
    controls.y = static_cast<int>(std::round(stick.y * -10)) * 10;
}

} // namespace oddjobs::wobble_league
