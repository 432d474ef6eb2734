#include "oddjobs/jobs/wobble_league/hazards/train.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr float train_seconds = 10;
constexpr float train_speed = 12 * benday::seconds_per_tick; ///< Metres a step.
constexpr float carriage_spacing = 2.45f;
constexpr auto running_ticks = static_cast<int>(2 * railway_reach / train_speed);

float heading_of(const Cycle& cycle) {
    return cycle.count % 2 == 1 ? 1 : -1;
}

/// It throws what it meets off the line. A well-timed jump clears it.
void hit_with(State& state, const Zone& train, float heading) {
    constexpr float roof = 1.15f;
    const auto knock_at = [&](vec3 centre, float radius) -> std::optional<Knock> {
        if (!train.holds(on_ground(centre), 0.8f * radius) || centre.y - radius > roof ||
            centre.y < 0) {
            return std::nullopt;
        }
        return Knock{glm::normalize(vec2{std::copysign(1.0f, centre.x), 0.4f * heading}),
                     11 * state.rowdiness};
    };
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        Animal& animal = state.animals[seat];
        const std::optional<Knock> knock = knock_at(state.centre_of(animal), body_radius);
        if (knock && animal.doing != Doing::tumbling && !animal.is_out) {
            animal.guard = 0;
            knock_animal(state, seat, *knock);
        }
    }
    for (Ball& ball : state.balls) {
        if (const std::optional<Knock> knock = knock_at(state.centre_of(ball), ball.radius)) {
            knock_ball(state, ball, *knock);
        }
    }
}

} // namespace

benday::Stance carriage_stance(const State& state, std::size_t carriage) {
    const Cycle cycle(state, train_seconds, 0.4f);
    const int ticks = cycle.is_within(running_ticks) ? cycle.since : running_ticks;
    const float along = train_speed * static_cast<float>(ticks) - railway_reach +
                        carriage_spacing * (1 - static_cast<float>(carriage));
    return {{0, 0, along * heading_of(cycle)}, benday::turn_toward({0, heading_of(cycle)})};
}

bool is_train_running(const State& state) {
    return Cycle(state, train_seconds, 0.4f).is_within(running_ticks);
}

void run_train(State& state) {
    const Cycle cycle(state, train_seconds, 0.4f);
    if (cycle.until == 1) {
        state.report({Happening::train_whistled});
    }
    if (!is_train_running(state)) {
        return;
    }
    const Block& carriage = state.plan().carriages.front();
    const float half_length = carriage_spacing + carriage.size.z / 2;
    const Zone train{on_ground(carriage_stance(state, 1).at), {carriage.size.x / 2, half_length}};
    hit_with(state, train, heading_of(cycle));

    // The line is dangerous from the train's tail to the far end of the pitch.
    const float tail = std::max(train.centre.y * heading_of(cycle) - half_length, -half_pitch.y);
    const float to_middle = -train.centre.y * heading_of(cycle) - half_length;
    if (tail < half_pitch.y) {
        const Zone line{{0, (tail + half_pitch.y) / 2 * heading_of(cycle)},
                        {train.half_size.x + 0.4f, (half_pitch.y - tail) / 2}};
        state.dangers.push_back(
            {line, std::max(static_cast<int>((to_middle - 3) / train_speed), 0)});
    }
}

} // namespace oddjobs::wobble_league
