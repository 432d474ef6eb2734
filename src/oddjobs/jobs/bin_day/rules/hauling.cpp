#include "oddjobs/jobs/bin_day/rules/hauling.hpp"

#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::seconds_per_tick;

constexpr float sofa_half_length = 1.2f;

void haul_skip(const State& state, Load& skip) {
    constexpr float skip_radius = 0.9f;
    // One who pushes alone drags the other along, fast enough to catch the truck.
    constexpr float lone_share = 0.75f;
    vec2 push{};
    for (const int seat : skip.carriers) {
        if (seat != none && skip.state == LoadState::carried) {
            const float share = wears(*state.level, seat, PowerUp::lifting_belt) ? 1 : lone_share;
            push += state.world.crew[seat].stick * share;
        }
    }
    const vec2 velocity = benday::limited(push, 1) * state.tuning().crew.skip_speed;
    skip.position =
        clear_place(state, skip.position, skip.position + velocity * seconds_per_tick, skip_radius);
}

/// Pushes the sofa's line out of whatever it touches, as a row of discs.
void clear_sofa(const State& state, vec2 from, std::array<vec2, 2>& ends) {
    constexpr float half_width = 0.42f;
    for (const float share : {0.0f, 1.0f, 0.25f, 0.75f, 0.5f}) {
        const vec2 disc = glm::mix(ends[0], ends[1], share);
        const vec2 push = clear_place(state, from, disc, half_width) - disc;
        const float weight = 1 / (share * share + (1 - share) * (1 - share));
        ends[0] += push * ((1 - share) * weight);
        ends[1] += push * (share * weight);
    }
}

void haul_sofa(const State& state, Load& sofa) {
    // An end that nobody steers is dragged, which takes half of the pull.
    constexpr float lone_boost = 1.7f;
    const auto stick_at = [&](int end) {
        const bool is_held = sofa.carriers[end] != none && sofa.state == LoadState::carried;
        return is_held ? state.world.crew[sofa.carriers[end]].stick : vec2{};
    };
    const bool is_lone = stick_at(0) == vec2{} || stick_at(1) == vec2{};
    const float step =
        state.tuning().crew.skip_speed * seconds_per_tick * (is_lone ? lone_boost : 1);
    const vec2 half = sofa.axis * sofa_half_length;
    std::array ends{sofa.position - half + stick_at(0) * step,
                    sofa.position + half + stick_at(1) * step};
    clear_sofa(state, sofa.position, ends);
    sofa.position = (ends[0] + ends[1]) / 2.0f;
    sofa.axis = benday::direction_of(ends[1] - ends[0], sofa.axis);
}

} // namespace

vec2 handle_of(const Load& load, int end) {
    return load.position + load.axis * (end == 0 ? -handle_distance : handle_distance);
}

LoadState state_of_heavy(const Level& level, const Load& load) {
    int strength = load.kind == LoadKind::sofa && level.seats == 1 ? 1 : 0;
    for (const int seat : load.carriers) {
        if (seat != none) {
            strength += wears(level, seat, PowerUp::lifting_belt) ? 2 : 1;
        }
    }
    return strength >= 2 ? LoadState::carried : LoadState::standing;
}

void haul(State& state, Load& load) {
    constexpr float most_step = 0.2f;
    const vec2 before = load.position;
    (load.kind == LoadKind::sofa ? haul_sofa : haul_skip)(state, load);
    for (int end = 0; end < 2; ++end) {
        if (load.carriers[end] == none) {
            continue;
        }
        Worker& worker = state.world.crew[load.carriers[end]];
        const vec2 to_handle = handle_of(load, end) - worker.position;
        const vec2 stepped = worker.position + benday::limited(to_handle, most_step);
        // A sofa's carrier squeezes past any hedge, or could be left on its wrong side.
        const bool squeezes = load.kind == LoadKind::sofa &&
                              state.town().roads.is_road(state.town().roads.tile_at(stepped));
        worker.position =
            squeezes ? stepped : state.town().keep_clear(worker.position, stepped, 0.1f);
        worker.velocity = (load.position - before) / seconds_per_tick;
        worker.facing = end == 0 ? load.axis : -load.axis;
    }
}

} // namespace oddjobs::bin_day
