#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {

Outlook::Outlook(const State& seen, int own_seat, float lead_seconds)
    : state(seen), seat(own_seat), self(seen.animals.at(own_seat)),
      here(on_ground(seen.centre_of(self))), foresight(lead_seconds) {}

vec2 Outlook::heading_of(Rigids::Body body) const {
    const vec2 now = on_ground(state.world.stance(body).at);
    const float seconds = foresight * std::min(glm::distance(now, here) / 3, 1.5f);
    const vec2 then = now + on_ground(state.world.velocity(body)) * seconds;
    return is_on_pitch(then, body_radius) ? then : now;
}

const Animal* Outlook::nearest_rival() const {
    const Animal* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Animal& other : state.animals) {
        const float distance = glm::distance(on_ground(state.centre_of(other)), here);
        if (other.team != self.team && other.guard == 0 && distance < least) {
            nearest = &other;
            least = distance;
        }
    }
    return is_spoiling ? nearest : nullptr;
}

bool Outlook::is_mate_nearer(vec2 point) const {
    return std::ranges::any_of(state.animals, [&](const Animal& mate) {
        const bool is_moving = glm::length(state.world.velocity(mate.body)) > 1;
        return mate.team == self.team && is_moving && mate.tumble == 0 &&
               glm::distance(on_ground(state.centre_of(mate)), point) < glm::distance(here, point);
    });
}

Intent play_ball(const Outlook& outlook, const Ball& ball, vec2 aim) {
    constexpr float run_up = 1.9f;
    constexpr float lined_up = 0.78f;
    const vec2 centre = outlook.heading_of(ball.body);
    const vec2 shot = benday::direction_of(aim - centre);
    const vec2 approach = benday::direction_of(centre - outlook.here);
    const float distance = glm::distance(centre, outlook.here);
    const vec2 behind = centre - shot * run_up;

    // A ball by the wall cannot be got behind, so any blow that is not backward will do.
    const float alignment = glm::dot(approach, shot);
    if (alignment < (is_on_pitch(behind, body_radius) ? lined_up : -0.2f)) {
        const vec2 aside = benday::right_of(shot);
        vec2 round = aside * std::copysign(run_up, glm::dot(outlook.here - centre, aside));
        round = is_on_pitch(centre + round, body_radius) ? round : -round;
        return {.toward = alignment < 0 ? centre + round - shot : behind};
    }
    const float height = outlook.state.world.stance(ball.body).at.y;
    const bool is_in_range = distance < 3.6f && height < 3;
    // Its own run bends the shot, so close in it runs partly the way that the ball should go.
    const vec2 way = distance < 2.6f ? approach + shot : approach;
    return {.toward = outlook.here + way * 3.0f,
            .dashes = is_in_range,
            .swings = is_in_range && distance < 2.6f && outlook.self.dash_rest > 0,
            .jumps = distance < 2.5f && height > 2.2f};
}

void Legwork::steer(const Field& field, const Animal& self, vec2 stick,
                    benday::Controls& controls) {
    constexpr int jumps_after = 10;
    constexpr int veers_after = 40;
    constexpr int veers_for = 20; // Far enough to get round a tree.
    const vec2 velocity = on_ground(field.world.velocity(self.body));
    const bool is_held_up = glm::length(stick) > 0.5f && glm::length(velocity) < 2 &&
                            !field.is_held && self.tumble == 0;
    stuck_ticks_ = is_held_up ? stuck_ticks_ + 1 : 0;
    veering_ticks_ = stuck_ticks_ > veers_after ? veers_for : std::max(veering_ticks_ - 1, 0);

    const vec3 centre = field.centre_of(self);
    const bool sees_mover =
        field.world.cast(centre, centre + raised(stick) * 1.8f, kind::mover).has_value();
    if ((sees_mover || stuck_ticks_ > jumps_after) && field.tick % 4 == 0) {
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
