#include "oddjobs/jobs/bin_day/view/passers_by.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/ui/labels.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/footpaths.hpp"
#include "oddjobs/jobs/bin_day/view/locals.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::closing_share;
using benday::seconds_per_tick;
using benday::to_ticks;
using benday::within;

constexpr int walkers = 24;
constexpr int thought_shows_ticks = to_ticks(2.6f);
constexpr std::array<std::string_view, 7> daydreams{"music",         "fish", "sun", "coin",
                                                    "no_knock_outs", "cone", "tea"};
constexpr std::size_t daydreams_of_any_age = 5;

Footprint truck_hazard(const World& world) {
    constexpr float warning = 2;
    Footprint hazard = truck_body(world.truck.pose).grown(0.7f);
    hazard.centre += hazard.forward * warning;
    hazard.half_size.x += warning;
    return hazard;
}

/// How far to lean off a path so as not to walk through what stands on it.
vec2 sidestep_at(const World& world, const benday::Walker& walker) {
    const vec2 sideways = benday::right_of(benday::direction_of(walker.velocity));
    vec2 push{};
    const auto avoid = [&](vec2 centre, float radius) {
        if (within(walker.position, centre, radius)) {
            const float side = glm::dot(walker.position - centre, sideways) < 0 ? -1 : 1;
            push += sideways * side * (radius - glm::distance(walker.position, centre));
        }
    };
    for (const Load& load : world.loads) {
        if (load.kind != LoadKind::bucket && load.state != LoadState::gone) {
            avoid(load.position, load.is_heavy() ? 2.2f : 1.4f);
        }
    }
    for (const Fire& fire : world.fires) {
        avoid(fire.position, 1.8f);
    }
    for (const Worker& worker : world.crew) {
        avoid(worker.position, 1.4f);
    }
    return benday::limited(push, 2);
}

/// What no thought may cover: the middles of the crew, the lorry and the work that is waiting.
std::vector<vec3> busy_points(const Glimpse& glimpse) {
    const World& world = glimpse.now();
    constexpr std::array along_truck{-3.0f, 0.0f, 3.0f};
    std::vector<vec3> points;
    points.reserve(world.crew.size() + along_truck.size() + world.loads.size());
    for (const Worker& worker : world.crew) {
        points.push_back(benday::raised(worker.position, 1.5f));
    }
    const benday::Pose& truck = world.truck.pose;
    for (const float along : along_truck) {
        points.push_back(benday::raised(truck.position + truck.forward * along, 2));
    }
    for (const Load& load : world.loads) {
        if (load.full) {
            points.push_back(benday::raised(load.position, 1));
        }
    }
    return points;
}

/// How large a thought over that head may be, from 0 to 1. It shrinks away as work comes near.
float room_for_thought(vec2 head, std::span<const vec2> busy) {
    constexpr vec2 to_bubble{16, -26};
    constexpr float gone_within = 105;
    constexpr float whole_beyond = 125;
    float nearest = whole_beyond;
    for (const vec2 point : busy) {
        nearest = std::min(nearest, glm::distance(point, head + to_bubble));
    }
    return glm::smoothstep(gone_within, whole_beyond, nearest);
}

} // namespace

PassersBy::PassersBy(const State& state)
    : level_(*state.level), random_(state.town().seed, "passers-by"),
      crowd_(plan_footpaths(state.town()),
             {.walkers = walkers, .places = strolling_places(state.town())},
             state.world.truck.pose.position, benday::Random(state.town().seed, "strolls")) {
    for (const benday::Walker& walker : crowd_.walkers()) {
        figures_.push_back(
            art::make_figure(art::as_bystander(local_outfit(state.town().place, random_))));
        Person person{.position = walker.position};
        person.thought_ticks = -random_.between(1, to_ticks(24));
        people_.push_back(person);
    }
}

void PassersBy::advance(const State& state) {
    const int clock = state.world.clock;
    const bool is_rewinding = state.ledger.is_rewinding && !past_.empty();
    if (is_rewinding || was_rewinding_) {
        go_back_to(clock);
        if (!is_rewinding) {
            crowd_.put_back(past_.go_back_to(clock).walkers);
        }
    } else {
        stroll(state.world);
        if (rewinds_left(state) > 0) {
            past_.keep(clock, {crowd_.walkers(), people_});
        }
    }
    was_rewinding_ = is_rewinding;
}

void PassersBy::go_back_to(int clock) {
    people_ = past_.go_back_to(clock).people;
    for (Person& person : people_) {
        person.last_step = -person.last_step;
    }
}

void PassersBy::stroll(const World& world) {
    std::vector hazards{truck_hazard(world)};
    for (const Fire& fire : world.fires) {
        if (fire.state == FireState::burning) {
            // It faces the road, so that its sides, which walkers flee by, lie along the pavement.
            hazards.push_back({fire.position, benday::right_of(fire.creeps), {2.2f, 3}});
        }
    }
    for (const Zone& zone : world.conditions.zones) {
        if (zone.kind != ZoneKind::slippery && zone.kind != ZoneKind::boggy) {
            hazards.push_back(zone.area.grown(zone.radius + 0.5f));
        }
    }
    crowd_.advance(world.truck.pose.position, hazards);
    for (std::size_t index = 0; index < people_.size(); ++index) {
        const benday::Walker& walker = crowd_.walkers()[index];
        Person& person = people_[index];
        person.sidestep +=
            (sidestep_at(world, walker) - person.sidestep) * closing_share(seconds_per_tick, 0.15f);
        const vec2 wanted = walker.position + person.sidestep;
        const vec2 position = level_.town->keep_clear(walker.position, wanted, 0.35f);
        person.last_step = walker.ticks_here > 1 ? position - person.position : vec2{};
        person.position = position;
        person.metres_walked += glm::length(person.last_step);
        if (glm::length(walker.velocity) > 0.2f) {
            const float turn = turn_between(person.yaw, benday::yaw_toward(walker.velocity));
            person.yaw += turn * closing_share(seconds_per_tick, 0.1f);
        }
        think(person, world);
    }
}

void PassersBy::think(Person& person, const World& world) {
    constexpr float notices_within = 8;
    constexpr float thoughts_apart = 24;
    ++person.thought_ticks;
    if (person.thought_ticks > thought_shows_ticks) {
        person.thought_ticks = -random_.between(to_ticks(12), to_ticks(30));
    }
    if (person.thought_ticks != 0) {
        return;
    }
    // A thought waits for its neighbours', so that bubbles do not pile up.
    const auto is_thinking_nearby = [&](const Person& other) {
        return other.thought_ticks > 0 && within(other.position, person.position, thoughts_apart);
    };
    if (std::ranges::any_of(people_, is_thinking_nearby)) {
        person.thought_ticks = -thought_shows_ticks;
        return;
    }
    const bool is_village = level_.town->place == Place::village;
    person.thought = random_.pick(
        std::span(daydreams).first(is_village ? daydreams_of_any_age : daydreams.size()));
    for (const Raccoon& raccoon : world.raccoons) {
        if (raccoon.is_at_large() && within(raccoon.position, person.position, notices_within)) {
            person.thought = is_village ? "pests_village" : "pests";
        }
    }
    for (const Fire& fire : world.fires) {
        if (fire.state == FireState::burning &&
            within(fire.position, person.position, notices_within)) {
            person.thought = name_of(Aim::fires);
        }
    }
}

void PassersBy::draw(Scene& scene, const Glimpse& glimpse) const {
    constexpr float running_step = 4 * seconds_per_tick;
    for (std::size_t index = 0; index < people_.size(); ++index) {
        const Person& person = people_[index];
        const art::FigurePose pose{
            .at = glimpse.standing(
                glimpse.between(person.position - person.last_step, person.position)),
            .yaw = person.yaw,
            .metres_walked = person.metres_walked,
            .pace = std::min(glm::length(person.last_step) / running_step, 1.0f),
            .seconds = glimpse.seconds};
        art::add_figure(scene, figures_[index], pose, {});
        scene.blobs.push_back({pose.at, 0.55f});
    }
}

void PassersBy::draw_thoughts(benday::Canvas& canvas, const benday::Viewport& viewport,
                              const Glimpse& glimpse) const {
    constexpr float growing_ticks = 12;
    const benday::Rect screen{.size = canvas.size()};
    std::vector<vec2> busy;
    for (const vec3 point : busy_points(glimpse)) {
        busy.push_back(canvas.project(viewport, point));
    }
    for (const Person& person : people_) {
        const vec2 position = glimpse.between(person.position - person.last_step, person.position);
        const vec2 head = canvas.project(viewport, benday::raised(position, 2.1f));
        if (person.thought_ticks > 0 && screen.contains(head)) {
            const auto age = static_cast<float>(person.thought_ticks);
            const float scale = room_for_thought(head, busy) *
                                benday::overshoot(age / growing_ticks) *
                                benday::ease_in_out((thought_shows_ticks - age) / growing_ticks);
            if (scale > 0) {
                draw_thought(canvas, person.thought, head, scale);
            }
        }
    }
}

} // namespace oddjobs::bin_day
