#include "oddjobs/jobs/sundae_drive/rules/rival.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/routes.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;
using benday::to_ticks;
using benday::within;

/// Metres to the right of his lane.
constexpr float on_the_kerb = 3.3f;
constexpr float other_lane = -2 * lane_offset;

/// He pulls up within so many metres of a pitch.
constexpr float pitch_reach = 30;

vec2 pitch_of(const State& state, const ChunkPlan& site) {
    return state.city.offset_of(site) + site.pitch.value_or(Address{}).pose.position;
}

Stretch stretch_of(const State& state, Chunk goal) {
    const ChunkPlan* plan = state.city.plan(goal);
    return {goal, plan != nullptr && plan->pitch ? plan->pitch->side : Heading::north};
}

/// The fullest crowd for the shortest drive. He likes one that the truck is near.
Chunk choose_site(const State& state, const benday::Pose& from, std::optional<Chunk> but) {
    constexpr float furthest = 3.5f * chunk_metres;
    constexpr float stop_seconds = 15;
    const float speed = state.tuning.rival.speed;
    Chunk best = state.city.origin();
    float most = -1;
    for (const auto& plan : state.city.plans()) {
        if (!plan->site || plan->chunk == but ||
            !within(pitch_of(state, *plan), from.position, furthest)) {
            continue;
        }
        const vec2 pitch = pitch_of(state, *plan);
        const float seconds =
            metres_by_route(state.city, from, stretch_of(state, plan->chunk), Ways::roads) / speed;
        const auto buyers =
            static_cast<float>(buyers_at(state, *plan, hours_open(state, to_ticks(seconds))));
        const float worth =
            (buyers + 0.1f) /
            (stop_seconds + seconds + glm::distance(pitch, state.truck.body.position) / speed);
        if (worth > most) {
            most = worth;
            best = plan->chunk;
        }
    }
    return best;
}

/// Whether the truck lets him move a little to the right, or with a negative `way` to the left.
bool has_room_beside(const State& state, const Rival& rival, float way) {
    constexpr float elbow = 0.3f;
    const Footprint truck = state.truck.body.footprint();
    Footprint van = rival.body.footprint();
    const bool is_that_side = van.to_local(truck.centre).y * way > 0;
    van.centre = van.to_world({0, std::copysign(elbow, way)});
    return !is_that_side || !truck.overlaps(van);
}

void place_van(const State& state, Rival& rival, float speed, float swerve) {
    constexpr float sidestep = 2.6f * seconds_per_tick;
    const float gap = swerve - rival.swerve;
    const float shift =
        has_room_beside(state, rival, gap) ? std::clamp(gap, -sidestep, sidestep) : 0;
    rival.swerve += shift;
    const benday::Pose lane = rival.course.ahead(state.city.origin(), 0);
    const vec2 right = benday::right_of(lane.forward);
    const vec2 wanted = benday::direction_of(lane.forward + right * (0.2f * shift / sidestep));
    rival.body.position = lane.position + right * rival.swerve;
    rival.body.forward = benday::direction_of(glm::mix(rival.body.forward, wanted, 0.2f));
    rival.body.velocity = rival.body.forward * speed;
}

/// The metres to a vehicle that is in his way, if he keeps so far to the right of his lane.
float metres_to(const State& state, const Rival& rival, const benday::Vehicle& other,
                float swerve) {
    Footprint ground = other.footprint();
    ground.centre -= benday::right_of(rival.course.ahead(state.city.origin(), 0).forward) * swerve;
    return clear_metres(state, rival.course, rival.body, ground);
}

/// The metres of his lane that are free of the truck and of cars that go his way.
float metres_free(const State& state, const Rival& rival) {
    float clear = metres_to(state, rival, state.truck.body, 0);
    for (const Car& car : state.cars) {
        if (glm::dot(car.body.forward, rival.body.forward) > 0) {
            clear = std::min(clear, metres_to(state, rival, car.body, 0));
        }
    }
    return clear;
}

/// Once he has pulled out he stops only for the truck, so that he can never lock a street.
void barge_through(State& state, const Rival& rival) {
    constexpr float nudge = 5 * seconds_per_tick;
    const Footprint van = rival.body.footprint();
    for (Car& car : state.cars) {
        if (car.body.footprint().overlaps(van)) {
            const float side = van.to_local(car.body.position).y;
            shove(car, benday::right_of(van.forward) * std::copysign(nudge, side));
        }
    }
}

/// He leaves the marked bay alone, and stops just past it or behind whatever stands there.
bool has_arrived(const State& state, const Rival& rival, bool is_held_up) {
    constexpr float past_the_bay = 7;
    const ChunkPlan* site = state.city.plan(rival.goal);
    if (site == nullptr || !within(pitch_of(state, *site), rival.body.position, pitch_reach)) {
        return false;
    }
    const vec2 pitch = rival.body.footprint().to_local(pitch_of(state, *site));
    return std::abs(pitch.y) < street_edge && (is_held_up || pitch.x < -past_the_bay);
}

void drive_van(State& state, Rival& rival) {
    constexpr float acceleration = 5;
    constexpr float braking = 12;
    constexpr float nerve = 6;

    extend_course(rival.course, state.city, stretch_of(state, rival.goal), Ways::roads);
    rival.passing_ticks = std::max(rival.passing_ticks - 1, 0);
    const float clear = metres_free(state, rival);
    rival.ticks_waiting = clear < 6 && rival.passing_ticks == 0 ? rival.ticks_waiting + 1 : 0;
    if (!rival.is_selling && has_arrived(state, rival, clear < 8)) {
        rival.is_selling = true;
        state.events.push_back({.what = Happening::rival_honked, .at = rival.body.position});
    } else if (rival.ticks_waiting > to_ticks(1)) {
        rival.passing_ticks = to_ticks(4.5f);
    }

    const bool is_passing = rival.passing_ticks > 0;

    float wanted = std::min(state.tuning.rival.speed, bend_speed(state, rival.course, nerve));
    const float to_truck = metres_to(state, rival, state.truck.body, rival.swerve);
    const bool is_out = rival.swerve < other_lane / 2;
    wanted = std::min(wanted, stopping_speed(is_out ? to_truck : std::min(clear, to_truck)));
    wanted = rival.is_selling || rival.splat_ticks > 0 ? 0 : wanted;
    const float before = rival.body.speed();
    const float speed = std::clamp(wanted, before - braking * seconds_per_tick,
                                   before + acceleration * seconds_per_tick);
    rival.course.along += speed * seconds_per_tick;
    rival.course.pass_border();
    const float aside = is_passing ? other_lane : 0;
    place_van(state, rival, speed, rival.is_selling ? on_the_kerb : aside);
    barge_through(state, rival);
}

/// He earns no tips, but his prices are outrageous, and the same everywhere.
void ring_up(State& state, const ChunkPlan& site) {
    const int scoops = usual_scoops(state, site.site.value_or(Site::park));
    const int percent = 100 + state.tuning.rival.markup_percent * state.difficulty;
    count_up(state.tally.rival_takings,
             state.tuning.recipes.front().price * scoops * percent / 1000);
}

/// Near the truck he serves those in his queue. Further off he only thins the site's crowd.
void serve_next(State& state, const ChunkPlan& site) {
    const auto is_his = [](const Customer& customer) {
        return customer.is_rivals && customer.doing == Doing::asking;
    };
    const auto first = std::ranges::find_if(state.customers, is_his);
    if (first != state.customers.end()) {
        ring_up(state, site);
        feed(state, *first, first->favourite());
        count_up(state.progress.today.lost_to_rival, 1, largest_entry);
    } else if (state.city.block(site.chunk) == nullptr) {
        ring_up(state, site);
        ++visit_to(state, site.chunk).taken;
    }
}

void sell_from_van(State& state, Rival& rival) {
    const ChunkPlan* site = state.city.plan(rival.goal);
    const bool is_near = state.city.block(rival.goal) != nullptr;
    const bool has_trade =
        site != nullptr && (is_near ? std::ranges::any_of(state.customers, &Customer::is_rivals)
                                    : buyers_at(state, *site, hours_open(state)) > 0);
    rival.ticks_idle = has_trade ? 0 : rival.ticks_idle + 1;
    // He hangs about for as long as the truck's queue may lose heart.
    const bool is_lurking =
        is_near && std::ranges::count_if(state.customers, is_calling_at_truck) > 3;
    if (rival.ticks_idle > to_ticks(is_lurking ? 9 : 2)) {
        rival.is_selling = false;
        rival.ticks_idle = 0;
        rival.course.passages.resize(1);
        rival.goal = choose_site(state, {rival.body.position, rival.body.forward}, rival.goal);
    }

    if (has_trade && ++rival.ticks_serving >= state.tuning.rival.serve_ticks) {
        rival.ticks_serving = 0;
        serve_next(state, *site);
    }
}

/// A new crew has its first day to itself, and any crew the first hour.
void try_to_bring_rival(State& state) {
    const bool is_due = state.is_race || (state.progress.day > 0 && hours_open(state) >= 1);
    if (!is_due) {
        return;
    }
    const benday::Pose street = draw_street(state).pose;
    if (is_out_of_sight(state, street.position)) {
        bring_rival(state, street);
    }
}

} // namespace

void bring_rival(State& state, const benday::Pose& pose) {
    Rival rival{.body = {.forward = pose.forward, .half_size = truck_half_size},
                .goal = choose_site(state, pose, std::nullopt)};
    rival.course = course_from(state.city, pose, stretch_of(state, rival.goal), Ways::roads);
    place_van(state, rival, 0, 0);
    state.rival = std::move(rival);
    if (!std::exchange(state.has_met_rival, true) && !state.is_race) {
        state.tell(Happening::rival_came);
    }
}

void move_rival(State& state) {
    if (!state.rival) {
        try_to_bring_rival(state);
        return;
    }
    Rival& rival = *state.rival;
    const Passage& passage = rival.course.passages.front();
    if (state.city.plan(passage.chunk) == nullptr || state.city.plan(rival.goal) == nullptr ||
        rival.course.along > passage.lane.length() + 1) {
        // He is off the map, and will turn up again nearer.
        state.rival.reset();
        return;
    }
    rival.splat_ticks = std::max(rival.splat_ticks - 1, 0);
    rival.wary_ticks = std::max(rival.wary_ticks - 1, 0);
    drive_van(state, rival);
    if (rival.is_selling && rival.splat_ticks == 0) {
        sell_from_van(state, rival);
    }
}

void splat_rival(State& state, Rival& rival, int seat) {
    if (rival.wary_ticks == 0) {
        rival.splat_ticks = state.tuning.rival.splat_ticks;
        rival.wary_ticks = 3 * state.tuning.rival.splat_ticks;
        state.events.push_back(
            {.what = Happening::rival_splatted, .at = rival.body.position, .seat = seat});
    }
}

} // namespace oddjobs::sundae_drive
