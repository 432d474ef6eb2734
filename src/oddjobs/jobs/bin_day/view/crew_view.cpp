#include "oddjobs/jobs/bin_day/view/crew_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using art::Gesture;
using benday::seconds_per_tick;

bool is_pointing(const World& world, const Worker& worker) {
    return world.clock < worker.pointing_until && glm::length(worker.velocity) < 3 &&
           worker.doing == Doing::nothing && worker.holding == none;
}

bool is_pushing(const World& world, const Worker& worker) {
    return worker.doing == Doing::nothing &&
           std::ranges::any_of(world.conditions.calls, [&](const Call& call) {
               return call.task == Task::push &&
                      benday::within(call.position, worker.position, 1.5f);
           });
}

Gesture gesture_of(const State& state, int seat) {
    const Worker& worker = state.world.crew[seat];
    const Load* held = load_held(state.world, seat);
    const bool has_left_it =
        held != nullptr && held->is_heavy() && state.world.ending != Ending::not_yet;
    if (worker.carrying != none) {
        return Gesture::carry_overhead;
    }
    if (held && !has_left_it && worker.doing != Doing::whacking) {
        return held->kind == LoadKind::bin ? Gesture::carry_overhead : Gesture::carry_front;
    }
    if (is_pushing(state.world, worker)) {
        return Gesture::carry_front;
    }
    if (may_go_on(state) && worker.doing != Doing::knocked_out) {
        return Gesture::cheer;
    }
    switch (worker.doing) {
    case Doing::throwing:
        return Gesture::throw_it;
    case Doing::whacking:
        return Gesture::whack;
    case Doing::helping:
        return Gesture::kneel;
    case Doing::pulling:
    case Doing::cranking:
        return Gesture::pull_lever;
    case Doing::driving:
        return Gesture::carry_front;
    case Doing::flinching:
    case Doing::returning:
        return Gesture::flinch;
    case Doing::carried:
    case Doing::flying:
    case Doing::swallowed:
        return Gesture::cheer;
    case Doing::knocked_out:
    case Doing::tumbling:
    case Doing::flattened:
        return Gesture::knocked_out;
    default:
        return is_pointing(state.world, worker) ? Gesture::point : Gesture::none;
    }
}

/// How hard an event squashes a worker, or with a negative number stretches it.
float squash_from(Happening what) {
    switch (what) {
    case Happening::picked_up:
    case Happening::caught:
    case Happening::filled:
    case Happening::climbed_in:
    case Happening::climbed_out:
    case Happening::landed:
    case Happening::lifted_mate:
        return 0.8f;
    case Happening::thrown:
    case Happening::dashed:
    case Happening::got_up:
        return -0.8f;
    default:
        return 0;
    }
}

/// How an accident turns or squashes the whole of a worker, about its middle.
benday::Placement mishap_of(const Worker& worker, float clock, float seconds) {
    const float progress = worker.busy.progress(clock);
    switch (worker.doing) {
    case Doing::tumbling:
        return {.at = {0, 1.1f * benday::hop(2.2f * progress), 0},
                .pitch = -360 * benday::ease_in_out(2.2f * progress)};
    case Doing::flattened: {
        const float flat = 1 - benday::overshoot((progress - 0.75f) * 4);
        return {.at = {0, -0.85f * flat, 0}, .scale = vec3{1} + vec3{0.6f, -0.9f, 0.4f} * flat};
    }
    case Doing::carried:
        return {.at = {0, -0.5f, 0},
                .roll = worker.holding == none ? 80 + 10 * art::wave(3 * seconds) : 0};
    case Doing::flying:
        return {.pitch = worker.holding == none ? 360 * progress : 0};
    case Doing::swallowed:
        return {.pitch = worker.landing.kind == TargetKind::hopper ? 180.0f : 0.0f};
    default:
        return {};
    }
}

/// A worker who has just been hurt or floored blinks until that can happen again.
Colour hurt_flash(const Worker& worker, int clock, bool may_blink) {
    constexpr int blink_ticks = 7;
    const bool is_immune =
        clock < worker.safe_until || (worker.is_up() && clock < worker.steady_until);
    const bool is_lit = is_immune && (!may_blink || (clock / blink_ticks) % 2 == 0);
    return is_lit ? with_opacity(palette::white, 0.6f) : Colour{};
}

} // namespace

CrewView::CrewView(const World& world) {
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        members_.push_back({.figure = art::make_figure(art::dressed(seat, {})),
                            .ring = make_facing_ring(palette::seats.at(seat)),
                            .yaw = benday::yaw_toward(world.crew[seat].facing)});
    }
}

void CrewView::dress(std::span<const benday::Costume> costumes) {
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        const benday::Costume costume = costumes[seat];
        if (costume != members_[seat].costume) {
            members_[seat].costume = costume;
            members_[seat].figure = art::make_figure(art::dressed(seat, costume));
        }
    }
}

void CrewView::advance(const State& state) {
    constexpr float stiffness = 420;
    constexpr float damping = 18;
    constexpr float most_lean = 16;
    constexpr float rewinding_pace = -3;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        Member& member = members_[seat];
        const Worker& worker = state.world.crew[seat];
        const bool has_ended = state.world.ending != Ending::not_yet;
        vec2 facing = is_pointing(state.world, worker) ? direction(worker.pointing) : worker.facing;
        if (has_ended) {
            facing = direction(Heading::south);
        }
        const float turn = turn_between(member.yaw, benday::yaw_toward(facing));
        member.yaw += turn * benday::closing_share(seconds_per_tick, 0.03f);

        const float speed = has_ended ? 0 : glm::length(worker.velocity);
        const float lean = std::clamp(turn * speed / 10, -most_lean, most_lean);
        member.lean += (lean - member.lean) * benday::closing_share(seconds_per_tick, 0.05f);
        member.metres_walked +=
            speed * seconds_per_tick * (state.ledger.is_rewinding ? rewinding_pace : 1);

        if (worker.doing == Doing::returning && worker.busy.end == state.world.clock + 1) {
            member.squash = 1;
        }
        member.squash_speed -=
            (stiffness * member.squash + damping * member.squash_speed) * seconds_per_tick;
        member.squash += member.squash_speed * seconds_per_tick;
    }
}

void CrewView::react(const Event& event) {
    if (event.seat != none && squash_from(event.what) != 0) {
        members_[event.seat].squash = squash_from(event.what);
    }
}

void CrewView::draw(Scene& scene, const Glimpse& glimpse, benday::SeatSet people) const {
    const World& world = glimpse.now();
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        const Member& member = members_[seat];
        const Worker& worker = world.crew[seat];
        const float speed = world.ending == Ending::not_yet ? glm::length(worker.velocity) : 0;
        const Gear& gear = glimpse.state.level->extras.crew.at(seat);
        const art::FigurePose pose{
            .at = glimpse.worker(seat),
            .yaw = member.yaw,
            .metres_walked = member.metres_walked,
            .pace = std::min(speed / glimpse.state.tuning().crew.carry_speed, 1.0f),
            .lean = member.lean,
            .squash = member.squash,
            .gesture = gesture_of(glimpse.state, seat),
            .progress = worker.busy.progress(glimpse.clock()),
            .seconds = glimpse.seconds + 0.37f * static_cast<float>(seat),
            .has_broom = !gear.has(PowerUp::mallet)};
        const benday::Thing style{.flash = hurt_flash(worker, world.clock, glimpse.flashes),
                                  .silhouette = palette::seats.at(seat)};
        const std::size_t first = scene.things.size();
        art::add_figure(scene, member.figure, pose, style);
        gear_.add_to_figure(scene, gear, member.figure, pose, style);
        if (!worker.is_up() && world.ending == Ending::not_yet) {
            const benday::mat4 middle =
                benday::Placement{.at = pose.at + vec3{0, 1, 0}, .yaw = pose.yaw}.matrix();
            carry(scene, first,
                  middle * mishap_of(worker, glimpse.clock(), glimpse.seconds).matrix() *
                      glm::inverse(middle));
        }

        const vec3 ground = glimpse.standing(benday::on_ground(pose.at));
        scene.blobs.push_back({ground, 0.7f});
        if (people[seat] && worker.doing != Doing::driving) {
            add_ground_mark(scene, member.ring, benday::on_ground(pose.at), member.yaw);
        }
    }
}

float CrewView::yaw(int seat) const {
    return members_[seat].yaw;
}

} // namespace oddjobs::bin_day
