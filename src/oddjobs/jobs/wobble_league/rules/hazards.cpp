#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using benday::seconds_per_tick;

constexpr int bursting_ticks = 22;
constexpr int rattling_ticks = 45;
constexpr Rigids::Kinds players = kind::bodies | kind::ball | kind::head;

/// Ticks since a flap last flew open, and until it next does. Mirrored flaps go together.
std::pair<int, int> flap_times(const State& state, std::size_t flap) {
    const int period = benday::to_ticks(7 / state.liveliness());
    const int since = (state.arena_clock + static_cast<int>(flap % 2) * period / 2) % period;
    return {since, period - since};
}

vec3 shut_direction(const FlapPlan& plan) {
    return glm::normalize(raised(on_ground(plan.block.at)));
}

/// An animal that is wedged behind a flap could wrench it off its hinge, so it is hung up again
/// after each step, at the angle that it has reached.
void rehang(State& state, std::size_t flap) {
    const FlapPlan& plan = state.pitch->plan.flaps[flap];
    const vec3 shut = shut_direction(plan);
    const vec3 now = state.world.stance(state.movers[flap]).turn * shut;
    const vec2 angle =
        glm::max(vec2{glm::dot(now, shut), glm::dot(glm::cross(shut, now), plan.axis)}, 0.0f);
    const vec2 halved = benday::direction_of(benday::direction_of(angle) + vec2{1, 0});
    const glm::quat turn{halved.x, plan.axis * halved.y};
    state.world.put(state.movers[flap], {plan.hinge + turn * middle_of(plan.block), turn});
}

/// A spring holds it ajar. It pulls shut and rattles before it bursts, as a warning.
void swing_flap(State& state, std::size_t flap) {
    const FlapPlan& plan = state.pitch->plan.flaps[flap];
    const Rigids::Body body = state.movers[flap];
    const benday::Stance stance = state.world.stance(body);
    const vec3 shut = shut_direction(plan);
    const float open = glm::dot(glm::cross(shut, stance.turn * shut), plan.axis);
    const auto [since, until] = flap_times(state, flap);

    float spin = glm::dot(state.world.spin(body), plan.axis);
    if (since < bursting_ticks / 2) {
        spin = 9;
    } else if (until < rattling_ticks) {
        spin = 14 * ((until / 4 % 2 == 0 ? 0.14f : 0) - open);
    } else {
        spin += (14 * (plan.ajar - open) - 1.2f * spin) * seconds_per_tick;
    }
    state.world.set_spin(body, plan.axis * spin);
    state.world.set_velocity(body, glm::cross(plan.axis * spin, stance.at - plan.hinge));
    if (since == 0) {
        state.report({Happening::flap_burst, stance.at});
    }
}

benday::Stance carriage_stance(const State& state, const benday::Path& railway,
                               std::size_t carriage) {
    constexpr float spacing = 2.15f;
    constexpr float speed = 3.2f;
    const float travelled =
        static_cast<float>(state.arena_clock) * seconds_per_tick * speed * state.liveliness();
    const float along = travelled + railway.length() - spacing * static_cast<float>(carriage);
    const benday::Pose pose = railway.at(std::fmod(along, railway.length()));
    return {raised(pose.position), benday::turn_toward(pose.forward)};
}

/// What a hazard does to a thing that it touches at a point. `away` is out of the hazard.
std::optional<Knock> knock_from(const State& state, Rigids::Body hazard, vec3 at, vec3 away) {
    const Plan& plan = state.pitch->plan;
    const vec2 to_middle = benday::direction_of(-on_ground(at));
    if (std::ranges::count(state.bumpers, hazard) > 0) {
        return Knock{benday::direction_of(on_ground(away), to_middle), 9 * state.rowdiness};
    }
    const auto mover =
        static_cast<std::size_t>(std::ranges::find(state.movers, hazard) - state.movers.begin());
    if (mover < plan.flaps.size() && flap_times(state, mover).first < bursting_ticks) {
        return Knock{benday::direction_of(on_ground(away) + to_middle), 11 * state.rowdiness};
    }
    if (mover != plan.flaps.size() || plan.carriages.empty()) {
        return std::nullopt;
    }
    // The engine's nose throws things off the line.
    const benday::Stance engine = state.world.stance(hazard);
    const vec3 local = glm::conjugate(engine.turn) * away;
    if (local.z < 0.5f) {
        return std::nullopt;
    }
    const vec3 aside{std::copysign(1.0f, engine.to_local(at).x), 0, 0.6f};
    return Knock{benday::direction_of(on_ground(engine.turn * aside)), 9 * state.rowdiness};
}

void settle_touch(State& state, Rigids::Body hazard, Rigids::Body body, vec3 at, vec3 away) {
    const std::optional<Knock> knock = knock_from(state, hazard, at, away);
    if (!knock) {
        return;
    }
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        if (state.animals[seat].body == body && state.animals[seat].guard == 0) {
            knock_animal(state, seat, *knock);
            state.report({Happening::bumped, at});
        }
    }
    if (state.ball && state.ball->body == body) {
        knock_ball(state, {knock->direction, 1.4f * knock->speed});
        state.report({Happening::bumped, at});
    }
}

} // namespace

vec3 middle_of(const Block& block) {
    return block.at + up * (block.size.y / 2);
}

void add_hazards(State& state) {
    constexpr float widest_swing = 1.4f;
    const Plan& plan = state.pitch->plan;
    for (const FlapPlan& flap : plan.flaps) {
        const Block centred{.at = -up * (flap.block.size.y / 2), .size = flap.block.size};
        state.movers.push_back(state.world.add({.stance = {flap.hinge + middle_of(flap.block)},
                                                .corners = centred.corners(),
                                                .mass = 12,
                                                .bounce = 0.6f,
                                                .kind = kind::mover,
                                                .meets = players}));
        state.world.hinge(state.movers.back(), flap.hinge, flap.axis, {0, widest_swing});
    }
    for (std::size_t carriage = 0; plan.railway && carriage < plan.carriages.size(); ++carriage) {
        state.movers.push_back(
            state.world.add({.stance = carriage_stance(state, *plan.railway, carriage),
                             .corners = plan.carriages[carriage].corners(),
                             .is_steered = true,
                             .bounce = 0.8f,
                             .kind = kind::mover,
                             .meets = players}));
    }
    for (const vec3 root : plan.tentacles) {
        state.tentacles.push_back({.root = root, .tip = resting_tip(root)});
    }
    for (const Bumper& bumper : plan.bumpers) {
        state.bumpers.push_back(state.world.add({.stance = {bumper.centre},
                                                 .radius = bumper.radius,
                                                 .kind = kind::scenery,
                                                 .meets = players}));
    }
}

void run_hazards(State& state) {
    const Plan& plan = state.pitch->plan;
    ++state.arena_clock;
    run_tentacles(state);
    for (std::size_t flap = 0; flap < plan.flaps.size(); ++flap) {
        swing_flap(state, flap);
    }
    for (std::size_t carriage = 0; plan.railway && carriage < plan.carriages.size(); ++carriage) {
        state.world.steer(state.movers[plan.flaps.size() + carriage],
                          carriage_stance(state, *plan.railway, carriage));
    }
}

void settle_hazards(State& state) {
    for (std::size_t flap = 0; flap < state.pitch->plan.flaps.size(); ++flap) {
        rehang(state, flap);
    }
    for (const Rigids::Touch& touch : state.world.touches()) {
        settle_touch(state, touch.other, touch.one, touch.at, touch.normal);
        settle_touch(state, touch.one, touch.other, touch.at, -touch.normal);
    }
}

} // namespace oddjobs::wobble_league
