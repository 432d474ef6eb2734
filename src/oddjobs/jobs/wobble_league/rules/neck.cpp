#include "oddjobs/jobs/wobble_league/rules/neck.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/bites.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

namespace oddjobs::wobble_league {
namespace {

using Pull = benday::FloppyChain::Pull;

Pull shaped(vec3 from_root, vec3 at_tip, float stiffness, float damping) {
    return {.from_root = glm::normalize(from_root),
            .at_tip = glm::normalize(at_tip),
            .stiffness = stiffness,
            .damping = damping};
}

/// It stands like a question mark at rest, and streams out behind at a run. The springs are weak,
/// so it whips over whenever the body turns or stops.
Pull trailing(const Field& field, const Animal& animal) {
    constexpr float streaming = 0.26f;
    const vec3 ahead = raised(animal.facing);
    const vec3 wake =
        -raised(on_ground(field.world.velocity(animal.body)) - animal.drift) * streaming;
    const float weight = (animal.is_burdened ? 1 : 0) + field.conditions.head_size - 1;
    return shaped(up + wake * 0.35f - ahead * 0.15f,
                  up * (0.8f - 0.75f * weight) + ahead * 0.5f + wake, 55, 2.6f);
}

Pull pull_for(const Field& field, const Animal& animal) {
    const vec3 ahead = raised(animal.facing);
    const vec3 aside = raised(benday::right_of(animal.facing)) * animal.swing_side;
    switch (animal.doing) {
    case Doing::ducking: {
        // It lies to the east or the west, since from the camera a neck that lay north would look
        // upright.
        const vec3 back{animal.facing.x > 0 ? -1 : 1, 0, 0};
        return shaped(back - up * 0.1f, back - up * 0.35f, 900, 28);
    }
    case Doing::charging:
        return shaped(up * (1 - 0.5f * animal.charge) - ahead * (0.3f + animal.charge) -
                          aside * 0.5f,
                      -aside - up * (0.4f * animal.charge), 600, 24);
    case Doing::swinging:
        return shaped(raised(sweep_of(animal), 0.2f), raised(sweep_of(animal), -0.15f), 1900, 34);
    case Doing::dashing:
        return animal.held.has(dash_button) ? shaped(up + ahead, ahead - up * 0.7f, 700, 24)
                                            : shaped(up - ahead, -ahead, 200, 8);
    case Doing::biting:
    case Doing::bitten:
        return shaped(up, ahead - up, 500, 20);
    case Doing::open:
    case Doing::flattened:
        return shaped(up * 0.7f + ahead, aside * 0.6f - up, 130, 6);
    case Doing::tumbling:
        return {.stiffness = 14, .damping = 1};
    case Doing::carried:
    case Doing::tangled:
        return {.stiffness = 400, .damping = 16};
    default:
        return trailing(field, animal);
    }
}

/// Where its head is held, if anything holds it.
std::optional<vec3> pin_of(const Field& field, const Animal& animal) {
    if (animal.doing == Doing::biting) {
        return mouth_of(field, animal) - raised(animal.facing) * head_radius;
    }
    if (animal.doing == Doing::bitten) {
        return mouth_of(field, field.animals.at(animal.partner)) + up * 1.1f;
    }
    return std::nullopt;
}

} // namespace

void pull_neck(Field& field, Animal& animal) {
    vec3 velocity = field.world.velocity(animal.body);
    velocity.y = animal.footing > 0 ? 0 : velocity.y;
    Pull pull = pull_for(field, animal);
    pull.root = field.neck_root_of(animal) + velocity * benday::seconds_per_tick;
    animal.neck.pull(pull, benday::seconds_per_tick);
    if (const std::optional<vec3> pin = pin_of(field, animal)) {
        haul(field, animal.neck.tip(), *pin);
    }
}

} // namespace oddjobs::wobble_league
