#include "oddjobs/jobs/wobble_league/view/acting.hpp"

#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using art::animals::Mood;
using art::animals::Neck;

bool is_threatened(const Field& field, const Animal& animal) {
    return std::ranges::any_of(field.animals, [&](const Animal& rival) {
        return rival.team != animal.team && rival.doing == Doing::charging && rival.charge > 0.2f &&
               glm::distance(field.centre_of(rival), field.centre_of(animal)) <
                   reach_of_swing(field, 1) + 1;
    });
}

Neck knot(const Field& field, const Animal& animal, float seconds) {
    constexpr Neck loop{{{},
                         {0, 0.45f, -0.1f},
                         {0.3f, 0.85f, -0.2f},
                         {0.25f, 1.35f, -0.1f},
                         {-0.25f, 1.35f, 0.05f},
                         {-0.35f, 0.9f, 0.25f},
                         {0.15f, 0.75f, 0.4f},
                         {0.7f, 1.15f, 0.35f}}};
    Neck neck = loop;
    for (vec3& joint : neck) {
        joint = field.neck_root_of(animal) + 1.2f * joint +
                vec3{0.12f * joint.y * art::wave(3 * seconds), 0, 0};
    }
    return neck;
}

} // namespace

Mood mood_of(const Field& field, const Animal& animal) {
    constexpr float plummeting = 13;
    switch (animal.doing) {
    case Doing::ducking:
        return Mood::wincing;
    case Doing::charging:
    case Doing::swinging:
        return Mood::fierce;
    case Doing::dashing:
        return animal.held.has(dash_button) ? Mood::snapping : Mood::fierce;
    case Doing::biting:
        return Mood::snapping;
    case Doing::recoiling:
        return Mood::happy;
    case Doing::open:
    case Doing::tangled:
        return Mood::dizzy;
    case Doing::bitten:
    case Doing::carried:
        return Mood::scared;
    case Doing::running:
        return is_threatened(field, animal) || animal.fall_speed > plummeting ? Mood::scared
                                                                              : Mood::keen;
    default:
        return Mood::dazed;
    }
}

Neck tangled_neck(const Field& field, const Animal& animal, float seconds) {
    if (animal.partner == nobody) {
        return knot(field, animal, seconds);
    }
    Neck neck{field.neck_root_of(animal)};
    const vec3 middle =
        (neck.front() + field.neck_root_of(field.animals.at(animal.partner))) / 2.0f;
    const vec2 home = benday::direction_of(on_ground(neck.front() - middle));
    for (std::size_t joint = 1; joint < neck.size(); ++joint) {
        const auto along = static_cast<float>(joint);
        const float turns = 0.17f * (along - 1);
        const float radius = joint + 1 == neck.size() ? 0.62f : 0.3f;
        const vec2 way =
            home * art::wave(turns + 0.25f) + benday::right_of(home) * art::wave(turns);
        neck.at(joint) = middle + raised(way * radius, 0.36f * along) +
                         vec3{0.05f * along * art::wave(2 * seconds), 0, 0};
    }
    return neck;
}

} // namespace oddjobs::wobble_league
