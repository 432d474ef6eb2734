#include "oddjobs/jobs/sundae_drive/view/chase_camera.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::raised;
using benday::right_of;

constexpr float lens = 52;
constexpr float aim_height = 2.3f;

/// Metres from a wall. The eye needs room for its near plane.
constexpr float eye_clearance = 1;
constexpr float sight_clearance = 0.1f;

/// The trunks of the trees within so many metres.
std::vector<vec2> trees_near(const Neighbourhood& city, vec2 point, float metres) {
    std::vector<vec2> trees;
    for (const auto& block : city.blocks()) {
        const vec2 offset = city.offset_of(*block);
        for (const Prop& prop : block->props) {
            if (prop.kind == PropKind::planter &&
                benday::within(prop.ground.centre + offset, point, metres)) {
                trees.push_back(prop.ground.centre + offset);
            }
        }
    }
    return trees;
}

/// Lifts a height smoothly to `top`, as what is `gap` away comes within `radius`.
float lifted(float height, float gap, float radius, float top) {
    constexpr float run_up = 1.6f;
    const float share = 1 - glm::smoothstep(radius, radius + run_up, gap);
    return glm::mix(height, std::max(height, top), share);
}

float height_over_trees(const Neighbourhood& city, vec2 eye, float height) {
    constexpr float headroom = 0.3f;
    float highest = height;
    for (const vec2 tree : trees_near(city, eye, 3 * crown_radius)) {
        const float gap = glm::distance(tree, eye);
        highest = std::max(highest, lifted(height, gap, crown_radius, crown_top + headroom));
    }
    return highest;
}

/// Slides the eye round a corner that would hide the subject, and if that fails draws it nearer.
vec2 with_clear_sight(const Neighbourhood& city, vec2 subject, vec2 eye) {
    constexpr int samples = 16;
    eye = city.keep_in_street(eye, eye_clearance);
    for (const float share : {0.75f, 0.5f, 0.3f}) {
        const vec2 point = glm::mix(subject, eye, share);
        const vec2 push = city.keep_in_street(point, eye_clearance / 2) - point;
        eye = city.keep_in_street(eye + push / share, eye_clearance);
    }
    for (int sample = 2; sample < samples; ++sample) {
        const vec2 point = glm::mix(subject, eye, static_cast<float>(sample) / samples);
        if (city.keep_in_street(point, sight_clearance) != point) {
            const vec2 last = glm::mix(subject, eye, static_cast<float>(sample - 1) / samples);
            return city.keep_in_street(last, eye_clearance);
        }
    }
    return eye;
}

/// How near a tree comes to the line from an eye to what it looks at. One that stands right by the
/// subject does not count, since no angle is clear of it.
float gap_to_trees(std::span<const vec2> trees, vec2 eye, vec2 subject) {
    constexpr float wide_enough = 3.4f;
    float gap = wide_enough;
    for (const vec2 tree : trees) {
        for (const float share : {0.0f, 0.2f, 0.4f, 0.6f}) {
            gap = std::min(gap, glm::distance(tree, glm::mix(eye, subject, share)) + 2 * share);
        }
    }
    return gap;
}

} // namespace

void ChaseCamera::Shot::ease_to(const Shot& wanted) {
    constexpr float half_life = 0.35f;
    ease(back, wanted.back, half_life);
    ease(aside, wanted.aside, half_life);
    ease(height, wanted.height, half_life);
    ease(ahead, wanted.ahead, half_life);
    ease(swing, wanted.swing, half_life);
    ease(field_of_view, wanted.field_of_view, half_life);
}

ChaseCamera::ChaseCamera(const State& state)
    : heading_(driver_pose(state).forward), subject_(driver_pose(state).position),
      is_on_foot_(state.walker.has_value()), shot_(wanted_shot(state)) {
    place(state);
    before_ = now_;
}

void ChaseCamera::advance(const State& state, const Step& step) {
    constexpr float longest_stride = 2;
    constexpr float longest_lag = 8;
    before_ = now_;
    before_.eye += raised(step.shift);
    before_.target += raised(step.shift);

    const vec2 leap = driver_pose(state).position - (subject_ + step.shift);
    if (is_on_foot_ != state.walker.has_value() || glm::length(leap) > longest_stride) {
        lag_ = benday::limited(lag_ - leap, longest_lag);
    }
    lag_ -= lag_ * benday::closing_share(benday::seconds_per_tick, 0.15f);
    subject_ = driver_pose(state).position;
    is_on_foot_ = state.walker.has_value();

    watch_hatch(state);
    ease_round(heading_, driver_pose(state).forward, 0.17f);
    shot_.ease_to(wanted_shot(state));
    place(state);
}

benday::Camera ChaseCamera::camera(float blend) const {
    benday::Camera between = now_;
    between.eye = glm::mix(before_.eye, now_.eye, blend);
    between.target = glm::mix(before_.target, now_.target, blend);
    between.field_of_view = glm::mix(before_.field_of_view, now_.field_of_view, blend);
    return between;
}

/// The clearest of trees, where a wider swing is worth a narrower gap.
/// The last two look over the truck's roof.
ChaseCamera::Shot ChaseCamera::best_hatch_shot(const State& state) {
    constexpr std::array<Shot, 7> shots{{
        {.back = 10, .aside = 1.2f, .height = 4.4f, .ahead = 1, .swing = 26, .field_of_view = lens},
        {.back = 8, .aside = 0.8f, .height = 4.2f, .ahead = 1, .swing = 40, .field_of_view = 58},
        {.back = 11, .aside = 1.2f, .height = 4.6f, .ahead = 1, .swing = 14, .field_of_view = lens},
        {.back = 8.5f, .aside = 1.2f, .height = 4.4f, .ahead = 1, .swing = 18, .field_of_view = 56},
        {.back = 12, .aside = 1.2f, .height = 5, .ahead = 2, .swing = 2, .field_of_view = lens},
        {.back = 10, .aside = 1.2f, .height = 7, .ahead = -1, .swing = -10, .field_of_view = lens},
        {.back = 10, .aside = 1.2f, .height = 8, .ahead = -1, .swing = -20, .field_of_view = lens},
    }};
    constexpr float looked_about = 18;
    constexpr float metres_a_degree = 0.015f;
    const benday::Vehicle& truck = state.truck.body;
    const vec2 hatch = truck.footprint().to_world(hatch_place);
    const std::vector<vec2> trees = trees_near(state.city, hatch, looked_about);
    return std::ranges::max(shots, {}, [&](const Shot& shot) {
        const vec2 along = turned(truck.forward, -shot.swing);
        const vec2 eye = truck.position + right_of(along) * shot.aside - along * shot.back;
        const float gap = gap_to_trees(trees, state.city.keep_in_street(eye, eye_clearance), hatch);
        return gap + metres_a_degree * shot.swing;
    });
}

ChaseCamera::Shot ChaseCamera::wanted_shot(const State& state) const {
    if (state.walker) {
        // It keeps toward the road, where no tree stands.
        const vec2 to_road = state.city.nearest_street(subject_).pose.position - subject_;
        return {.back = 10,
                .aside = 0.55f * glm::dot(to_road, right_of(heading_)),
                .height = 4,
                .ahead = -0.5f,
                .field_of_view = lens};
    }
    if (hatch_shot_) {
        return *hatch_shot_;
    }
    const float pace = state.truck.body.speed() / state.tuning.truck.top_speed;
    const float forward = std::max(pace, 0.0f);
    const float backward = std::max(-pace, 0.0f);

    // It rides left of the truck, to see past it. In reverse it backs off to show the road behind.
    return {.back = 12.5f + 10 * backward,
            .aside = -1.9f,
            .height = 5 + 4 * backward,
            .ahead = 12 - 26 * backward,
            .field_of_view = lens + 6 * forward};
}

/// The angle is chosen once a stop, so that the camera does not hunt.
void ChaseCamera::watch_hatch(const State& state) {
    constexpr float standing_speed = 1.2f;
    constexpr int settling_ticks = 20;
    const bool stands = glm::length(state.truck.body.velocity) < standing_speed;
    ticks_standing_ = stands ? ticks_standing_ + 1 : 0;
    if (ticks_standing_ < settling_ticks) {
        hatch_shot_.reset();
    } else if (!hatch_shot_ && std::ranges::any_of(state.customers, is_in_queue)) {
        hatch_shot_ = best_hatch_shot(state);
    }
}

void ChaseCamera::place(const State& state) {
    constexpr float truck_top = 6.2f;
    const vec2 along = turned(heading_, -shot_.swing);
    const vec2 anchor = subject_ + lag_ + right_of(along) * shot_.aside;
    const vec2 wanted = anchor - along * shot_.back;

    // A wall pushes the eye at once, but lets it back gently.
    give_ -= give_ * benday::closing_share(benday::seconds_per_tick, 0.2f);
    const vec2 eye = with_clear_sight(state.city, subject_, wanted + give_);
    give_ = eye - wanted;

    const float to_truck = state.truck.body.footprint().distance_to(eye);
    const float height = std::max(height_over_trees(state.city, eye, shot_.height),
                                  lifted(shot_.height, to_truck, 1, truck_top));
    const vec2 onward = benday::direction_of(anchor - eye, along);
    const float nearness = std::min(glm::distance(anchor, eye) / shot_.back, 1.0f);
    now_ = {.eye = raised(eye, height),
            .target = raised(anchor + onward * (shot_.ahead * nearness * nearness), aim_height),
            .field_of_view = shot_.field_of_view,
            .nearest = 0.6f,
            .farthest = sight_metres};
}

} // namespace oddjobs::sundae_drive
