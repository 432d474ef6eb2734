#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {

namespace {

bool reaches(const Roam& roam, const Animal& animal, vec2 place, float radius) {
    constexpr float generosity = 0.5f;
    constexpr float alongside = 0.8f;
    const vec2 gap = place - on_ground(roam.centre_of(animal));
    const float distance = glm::length(gap) - radius;
    if (animal.doing == Doing::swinging) {
        return distance < reach_of_swing(roam, animal.charge) - body_radius &&
               glm::dot(benday::direction_of(gap), sweep_of(animal)) > alongside;
    }
    return animal.doing == Doing::dashing && distance < body_radius + generosity;
}

} // namespace

int Terms::ticks() const {
    return benday::to_ticks(static_cast<float>(seconds));
}

std::span<const Task* const> tasks() {
    static const std::array<const Task*, hidden_names.size()> all{
        &race_task(),    &moles_task(),     &penalties_task(), &lost_balls_task(),
        &stumps_task(),  &lily_pads_task(), &chicks_task(),    &duel_task(),
        &meteors_task(), &rampage_task(),   &hat_thief_task()};
    return all;
}

const Task& task_numbered(int number) {
    BENDAY_ASSERT(number >= 0 && number < std::ssize(tasks()));
    return *tasks()[number];
}

void score(Roam& roam, Attempt& attempt, vec3 at) {
    ++attempt.done;
    roam.tidings.push_back({Occasion::scored, at});
}

bool strike_at(Roam& roam, vec2 place, float radius) {
    const auto striker = std::ranges::find_if(
        roam.animals, [&](const Animal& animal) { return reaches(roam, animal, place, radius); });
    if (striker == roam.animals.end()) {
        return false;
    }
    striker->has_hit = true;
    return true;
}

void spot_ball(Roam& roam, Ball& ball, vec2 place) {
    roam.put(ball, on_terrain(place) + up * ball.radius);
}

vec2 way_round(vec2 here, vec2 thing, vec2 spot) {
    constexpr float nearly_there = 0.6f;
    const vec2 outward = benday::direction_of(here - thing);
    if (glm::dot(outward, benday::direction_of(spot - thing)) > nearly_there) {
        return spot;
    }
    const vec2 aside = benday::right_of(outward);
    const vec2 onward = aside * std::copysign(1.0f, glm::dot(aside, spot - thing));
    return thing + (outward + onward) * (0.85f * glm::distance(spot, thing));
}

const Piece* nearest_piece(const Attempt& attempt, vec2 here, bool (*counts)(const Piece&)) {
    const Piece* nearest = nullptr;
    for (const Piece& piece : attempt.pieces) {
        if (counts(piece) &&
            (nearest == nullptr || glm::distance(on_ground(piece.at), here) <
                                       glm::distance(on_ground(nearest->at), here))) {
            nearest = &piece;
        }
    }
    return nearest;
}

} // namespace oddjobs::wobble_league
