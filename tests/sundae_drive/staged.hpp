#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"
#include "support/support.hpp"

/// States that are set by hand, for tests of what shows them.
namespace oddjobs::sundae_drive::staged {

/// The truck stands in its lane, in an empty street.
inline State street(std::string_view seed, int seats) {
    const std::array files{project_folder() / "data/tuning/sundae-drive.toml"};
    State state{.tuning = load_tuning(files), .city = Neighbourhood(seed, {})};
    const benday::Pose middle = state.city.middle().streets.arms().back().line.at(24);
    state.truck.body = {.position =
                            middle.position + benday::right_of(middle.forward) * lane_offset,
                        .forward = middle.forward,
                        .half_size = truck_half_size};
    for (int seat = 0; seat < seats; ++seat) {
        const auto post = static_cast<Post>(seat);
        state.hands.push_back({.post = post, .is_at_counter = post == Post::hatch});
    }
    return state;
}

/// Someone who asks for a flavour at the hatch, or queues behind those who do.
inline Customer& join_queue(State& state, int flavour) {
    const int place = static_cast<int>(state.customers.size());
    const vec2 local = hatch_place + vec2{1.5f, 0.1f} * static_cast<float>(place);
    state.customers.push_back({.id = place,
                               .looks = place,
                               .order = {{flavour}},
                               .wants = true,
                               .doing = place == 0 ? Doing::asking : Doing::queueing,
                               .position = state.truck.body.footprint().to_world(local),
                               .facing = -benday::right_of(state.truck.body.forward)});
    return state.customers.back();
}

/// Gives the same world another origin, as the rules do at a border.
inline void move_origin(State& state, Chunk origin) {
    const vec2 shift = offset_between(origin, state.city.origin());
    state.city.move_to(origin);
    state.truck.body.position += shift;
    for (Customer& customer : state.customers) {
        customer.position += shift;
    }
}

} // namespace oddjobs::sundae_drive::staged
