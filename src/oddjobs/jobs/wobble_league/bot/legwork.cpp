#include "oddjobs/jobs/wobble_league/bot/legwork.hpp"

#include <cmath>

namespace oddjobs::wobble_league {

void Legwork::steer(const Field& field, const Animal& self, vec2 stick,
                    benday::Controls& controls) {
    constexpr int jumps_after = 10;
    constexpr int veers_after = 40;
    const vec2 velocity = on_ground(field.world.velocity(self.body));
    const bool is_held_up = glm::length(stick) > 0.5f && glm::length(velocity) < 2 &&
                            !field.is_held && self.tumble == 0;
    // One step aside is not enough to get round a tree, so it calms down slowly.
    stuck_ticks_ =
        is_held_up ? std::min(stuck_ticks_ + 1, 2 * veers_after) : std::max(stuck_ticks_ - 2, 0);
    stuck_ticks_ = stuck_ticks_ == veers_after && is_held_up ? 2 * veers_after : stuck_ticks_;

    const vec3 centre = field.centre_of(self);
    const bool sees_mover =
        field.world.cast(centre, centre + raised(stick) * 1.8f, kind::mover).has_value();
    if ((sees_mover || (is_held_up && stuck_ticks_ > jumps_after)) && field.tick % 4 == 0) {
        controls.buttons.add(jump_button);
    }
    if (stuck_ticks_ > veers_after) {
        constexpr int ticks_each_way = 120;
        stick = benday::right_of(stick) * (field.tick / ticks_each_way % 2 == 0 ? 1.0f : -1.0f);
    }
    controls.x = static_cast<int>(std::round(stick.x * 10)) * 10;
    controls.y = static_cast<int>(std::round(stick.y * -10)) * 10;
}

} // namespace oddjobs::wobble_league
