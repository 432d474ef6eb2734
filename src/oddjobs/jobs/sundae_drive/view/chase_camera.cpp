#include "oddjobs/jobs/sundae_drive/view/chase_camera.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::raised;
using benday::right_of;

constexpr float lens = 52;

/// Metres from a wall. The eye needs room for its near plane.
constexpr float eye_clearance = 1;
constexpr float sight_clearance = 0.1f;

/// Lifts a height smoothly to `top`, as what is `gap` away comes within `radius`.
float lifted(float height, float gap, float radius, float top) {
    constexpr float run_up = 1.6f;
    const float share = 1 - glm::smoothstep(radius, radius + run_up, gap);
    return glm::mix(height, std::max(height, top), share);
}

/// Slides the eye round a corner that would hide the subject, and if that fails draws it nearer.
vec2 with_clear_sight(const Neighbourhood& city, vec2 subject, vec2 eye) {
    constexpr int samples = 16;
    eye = city.keep_in_bounds(eye, eye_clearance);
    for (const float share : {0.75f, 0.5f, 0.3f}) {
        const vec2 point = glm::mix(subject, eye, share);
        const vec2 push = city.keep_in_bounds(point, eye_clearance / 2) - point;
        eye = city.keep_in_bounds(eye + push / share, eye_clearance);
    }
    for (int sample = 2; sample < samples; ++sample) {
        const vec2 point = glm::mix(subject, eye, static_cast<float>(sample) / samples);
        if (city.keep_in_bounds(point, sight_clearance) != point) {
            const vec2 last = glm::mix(subject, eye, static_cast<float>(sample - 1) / samples);
            return city.keep_in_bounds(last, eye_clearance);
        }
    }
    return eye;
}

} // namespace

void ChaseCamera::Shot::ease_to(const Shot& wanted) {
    constexpr float half_life = 0.35f;
    ease(back, wanted.back, half_life);
    ease(aside, wanted.aside, half_life);
    ease(height, wanted.height, half_life);
    ease(ahead, wanted.ahead, half_life);
    ease(aim, wanted.aim, half_life);
    ease(swing, wanted.swing, half_life);
    ease(field_of_view, wanted.field_of_view, half_life);
}

ChaseCamera::ChaseCamera(const State& state)
    : heading_(driver_pose(state).forward), subject_(driver_pose(state).position),
      is_on_foot_(state.walker.has_value()), ground_(state.city.height(subject_)),
      shot_(wanted_shot(state)) {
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
    ease(ground_, state.city.height(subject_) + 0.5f * state.truck.lift, 0.06f);
    shot_.ease_to(wanted_shot(state));
    place(state);
    if (gaze_) {
        for (vec3* point : {&gaze_->eye, &gaze_->target, &gaze_->last_target}) {
            *point += raised(step.shift);
        }
        ++gaze_->ticks;
        look_away();
    }
}

void ChaseCamera::react(const State& state, const Event& event) {
    const vec2 truck = state.truck.body.position;
    if (event.what == Happening::found_landmark) {
        const vec2 away = benday::direction_of(truck - event.at);
        const vec3 middle = over_ground(state, event.at, 17);
        gaze_ = Gaze{over_ground(state, event.at + away * 52.0f, 21), middle - vec3{0, 5, 0},
                     middle, 0, landmark_ticks + 20};
    } else if (event.what == Happening::saw_view) {
        const vec2 ahead = state.truck.body.forward;
        const vec3 eye = over_ground(state, truck - ahead * 12.0f, 17);
        const auto toward = [&](float degrees) {
            return eye + raised(turned(ahead, degrees) * 40.0f, -10);
        };
        gaze_ = Gaze{eye, toward(-35), toward(40), 0, landmark_ticks + 20};
    }
}

vec2 ChaseCamera::subject() const {
    return subject_;
}

void ChaseCamera::look_away() {
    constexpr float moving_ticks = 45;
    constexpr float wide_lens = 60;
    if (!gaze_ || gaze_->ticks >= gaze_->length) {
        gaze_.reset();
        return;
    }
    const auto ticks = static_cast<float>(gaze_->ticks);
    const float share = benday::ease_in_out(std::min(ticks, gaze_->length - ticks) / moving_ticks);
    // It climbs before it moves off, so as to clear the roofs.
    const float height = glm::mix(now_.eye.y, gaze_->eye.y, std::min(2 * share, 1.0f));
    now_.eye = raised(benday::on_ground(glm::mix(now_.eye, gaze_->eye, share * share)), height);
    now_.target = glm::mix(
        now_.target, glm::mix(gaze_->target, gaze_->last_target, ticks / gaze_->length), share);
    now_.field_of_view = glm::mix(now_.field_of_view, wide_lens, share);
}

benday::Camera ChaseCamera::camera(float blend) const {
    benday::Camera between = now_;
    between.eye = glm::mix(before_.eye, now_.eye, blend);
    between.target = glm::mix(before_.target, now_.target, blend);
    between.field_of_view = glm::mix(before_.field_of_view, now_.field_of_view, blend);
    return between;
}

/// The widest swing that the walls leave room for. It looks low, which lifts the hatch clear of the
/// counter's close-up.
ChaseCamera::Shot ChaseCamera::best_hatch_shot(const State& state) {
    const benday::Vehicle& truck = state.truck.body;
    Shot shot{.back = 10.5f,
              .aside = 0.4f,
              .height = 4.2f,
              .ahead = 1.5f,
              .aim = 0.4f,
              .field_of_view = lens};
    for (const float swing : {46.0f, 36.0f, 27.0f, 18.0f}) {
        const vec2 along = turned(truck.forward, -swing);
        const vec2 eye = truck.position + right_of(along) * shot.aside - along * shot.back;
        shot.swing = swing;
        if (state.city.keep_in_bounds(
                eye, state.city.middle().site == Site::bridge ? 2.5f : 0.5f) == eye) {
            return shot;
        }
    }
    // Hard by a wall, it looks over the roof instead.
    return {.back = 12,
            .aside = -1,
            .height = 8,
            .ahead = 1,
            .aim = 0,
            .swing = -14,
            .field_of_view = lens};
}

ChaseCamera::Shot ChaseCamera::wanted_shot(const State& state) const {
    if (state.ticks_closed) {
        return {.back = 15,
                .aside = -4.5f,
                .height = 3.4f,
                .aim = 5.2f,
                .swing = -12,
                .field_of_view = 58};
    }
    if (state.parade) {
        // It looks down on the roof, and on both pavements.
        return {.back = 12.5f,
                .aside = -1.5f,
                .height = 9.5f,
                .ahead = 5,
                .aim = 1.2f,
                .field_of_view = 58};
    }
    if (state.walker) { // It keeps toward the road, where no tree stands.
        const vec2 to_road = state.city.nearest_street(subject_).pose.position - subject_;
        return {.back = 10,
                .aside = std::clamp(0.55f * glm::dot(to_road, right_of(heading_)), -4.0f, 4.0f),
                .height = 4,
                .ahead = -0.5f,
                .aim = 2.3f,
                .field_of_view = lens};
    }
    if (hatch_shot_) {
        return *hatch_shot_;
    }
    const float pace = state.truck.body.speed() / state.tuning.truck.top_speed;
    const float forward = std::clamp(pace, 0.0f, 1.8f);
    const float backward = std::max(-pace, 0.0f);

    // It rides left of the truck, to see past it. In reverse it backs off to show the road behind.
    return {.back = 13 + 10 * backward,
            .aside = -1.9f,
            .height = 6.4f + 4 * backward,
            .ahead = 12 - 26 * backward,
            .aim = 1.7f,
            .field_of_view = lens + 6 * forward * forward};
}

/// The angle is chosen once a stop, so that the camera does not hunt.
void ChaseCamera::watch_hatch(const State& state) {
    constexpr int settling_ticks = 20;
    ticks_standing_ = is_parked(state) ? ticks_standing_ + 1 : 0;
    const int driver = seat_at(state, Post::wheel);
    const bool is_serving = driver != nobody && state.hands[driver].is_at_counter;
    if (ticks_standing_ < settling_ticks) {
        hatch_shot_.reset();
    } else if (!hatch_shot_ &&
               (is_serving || std::ranges::any_of(state.customers, is_asking_truck))) {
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
    const float height = std::max(ground_, state.city.height(eye) - 1) +
                         lifted(shot_.height, to_truck, 1, truck_top);
    const vec2 onward = benday::direction_of(anchor - eye, along);
    const float nearness = std::min(glm::distance(anchor, eye) / shot_.back, 1.0f);
    const vec2 aim = anchor + onward * (shot_.ahead * nearness * nearness);
    now_ = {.eye = raised(eye, height),
            .target = raised(aim, glm::mix(ground_, state.city.height(aim), 0.4f) + shot_.aim),
            .field_of_view = shot_.field_of_view,
            .nearest = 0.6f,
            .farthest = sight_metres};
}

} // namespace oddjobs::sundae_drive
