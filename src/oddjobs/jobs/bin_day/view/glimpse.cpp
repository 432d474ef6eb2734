#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

#include <cmath>

namespace oddjobs::bin_day {

const World& Glimpse::now() const {
    return state.world;
}

float Glimpse::clock() const {
    return std::lerp(static_cast<float>(before.clock), static_cast<float>(now().clock), blend);
}

vec2 Glimpse::between(vec2 earlier, vec2 later) const {
    return glm::mix(earlier, later, blend);
}

vec3 Glimpse::standing(vec2 point) const {
    return benday::raised(point, ground_height(state.town(), point));
}

benday::Pose Glimpse::truck() const {
    return {.position = between(before.truck.pose.position, now().truck.pose.position),
            .forward =
                glm::normalize(between(before.truck.pose.forward, now().truck.pose.forward))};
}

vec3 Glimpse::worker(int seat) const {
    constexpr float flight_height = 7;
    constexpr float carried_height = 1.9f;
    const Worker& later = now().crew[seat];
    vec3 feet = standing(between(before.crew[seat].position, later.position));
    if (later.doing == Doing::returning) {
        feet.y += flight_height * benday::hop(later.busy.progress(clock()));
    }
    if (later.doing == Doing::carried) {
        feet.y += carried_height;
    } else if (later.doing == Doing::flying) {
        const float progress = later.busy.progress(clock());
        const float arch = 0.9f + glm::distance(later.flown_from, later.landing.position) / 4;
        const float end = later.landing.kind == TargetKind::hopper ? 1.2f : 0;
        feet.y += std::lerp(arch / 3, end, progress) + arch * benday::hop(progress);
    } else if (later.doing == Doing::swallowed) {
        feet.y +=
            later.landing.kind == TargetKind::hopper ? 1.2f : -2.4f * later.busy.progress(clock());
    }
    if (later.doing == Doing::driving) {
        // The driver sticks out of the cab's roof.
        feet.y = 2.3f;
    }
    if (gathered > 0) {
        const vec3 in_line = standing(place_beside_truck(state.town(), now().truck.pose, seat));
        const float leap = benday::hop(gathered) * glm::distance(feet, in_line) / 3;
        feet = glm::mix(feet, in_line, gathered) + vec3{0, leap, 0};
    }
    return feet;
}

vec3 Glimpse::raccoon(int index) const {
    const vec2 later = now().raccoons[index].position;
    const bool is_new = index >= std::ssize(before.raccoons);
    return standing(is_new ? later : between(before.raccoons[index].position, later));
}

Colour silhouette_of(Colour colour) {
    return with_opacity(colour, 0.7f);
}

float turn_between(float from, float to) {
    return std::remainder(to - from, 360.0f);
}

void carry(Scene& scene, std::size_t first, const benday::mat4& matrix) {
    for (benday::Thing& thing : std::span(scene.things).subspan(first)) {
        thing.transform = matrix * thing.transform;
    }
}

} // namespace oddjobs::bin_day
