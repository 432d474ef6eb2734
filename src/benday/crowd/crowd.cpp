#include "benday/crowd/crowd.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/crowd/internal/navmesh.hpp"

#include <recastnavigation/DetourCrowd.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace benday {
namespace {

constexpr float elbow_room = 0.6f; ///< The radius that a walker keeps to itself.
constexpr float fringe = 12; ///< The width of the ring, just out of sight, where walkers come in.

constexpr int longest_corridor = 200; ///< Polygons. Detour's crowd holds up to 255.
constexpr int search_nodes = 4096;

struct Stroll {
    vec2 goal{};
    float speed = 0;
    int ticks_left = 0; ///< After which it gives up, or has lingered long enough at the goal.
    bool is_fleeing = false;
};

const Footprint* hazard_at(std::span<const Footprint> hazards, vec2 point) {
    const auto found = std::ranges::find_if(
        hazards, [&](const Footprint& hazard) { return hazard.contains(point); });
    return found == hazards.end() ? nullptr : &*found;
}

} // namespace

class Crowd::Agents {
public:
    Agents(const GroundPlan& plan, Settings settings, vec2 focus, Random random)
        : walkers(settings.walkers), settings_(std::move(settings)), random_(random),
          mesh_(navmesh_for(plan)), strolls_(settings_.walkers) {
        query_->init(mesh_.get(), search_nodes);
        crowd_->init(settings_.walkers, elbow_room, mesh_.get());
        for (int surface = 0; surface < std::ssize(plan.costs); ++surface) {
            crowd_->getEditableFilter(0)->setAreaCost(area_of(surface), plan.costs[surface]);
        }
        for (int index = 0; index < settings_.walkers; ++index) {
            enter(index, place_between(focus, 0, settings_.out_of_sight));
        }
    }

    void advance(vec2 focus, std::span<const Footprint> hazards) {
        const float sight = settings_.out_of_sight;
        for (int index = 0; index < settings_.walkers; ++index) {
            if (!within(walkers[index].position, focus, sight + 1.5f * fringe)) {
                crowd_->removeAgent(index);
                enter(index, place_between(focus, sight, sight + fringe));
            }
            steer(index, hazards);
        }
        crowd_->update(seconds_per_tick, nullptr);
        for (int index = 0; index < settings_.walkers; ++index) {
            const dtCrowdAgent& agent = *crowd_->getAgent(index);
            walkers[index].position = {agent.npos[0], agent.npos[2]};
            walkers[index].velocity = {agent.vel[0], agent.vel[2]};
            ++walkers[index].ticks_here;
        }
    }

    std::vector<Patch> navmesh() const {
        const dtMeshTile& tile = *std::as_const(*mesh_).getTile(0);
        std::vector<Patch> patches;
        for (const dtPoly& polygon : std::span(tile.polys, tile.header->polyCount)) {
            Patch patch{.cost = crowd_->getFilter(0)->getAreaCost(polygon.getArea())};
            for (const std::size_t corner : std::span(polygon.verts).first(polygon.vertCount)) {
                patch.corners.emplace_back(tile.verts[3 * corner], tile.verts[3 * corner + 2]);
            }
            patches.push_back(std::move(patch));
        }
        return patches;
    }

    void put_back(std::span<const Walker> earlier) {
        for (int index = 0; index < settings_.walkers; ++index) {
            crowd_->removeAgent(index);
            enter(index, earlier[index].position);
            walkers[index] = earlier[index];
        }
    }

    std::vector<Walker> walkers;

private:
    bool is_taken(vec2 place) const {
        return std::ranges::any_of(
            walkers, [&](const Walker& walker) { return within(walker.position, place, 2); });
    }

    /// One where nobody is, or any of the places if no such one lies in that ring.
    vec2 place_between(vec2 centre, float nearest, float farthest) {
        std::vector<vec2> fitting = settings_.places;
        std::erase_if(fitting, [&](vec2 place) {
            return within(place, centre, nearest) || !within(place, centre, farthest) ||
                   is_taken(place);
        });
        return random_.pick(fitting.empty() ? settings_.places : fitting);
    }

    /// Detour takes its first free slot, which is this walker's.
    void enter(int index, vec2 place) {
        dtCrowdAgentParams parameters{};
        parameters.radius = elbow_room;
        parameters.height = 2;
        parameters.maxAcceleration = 8;
        parameters.collisionQueryRange = 4 * elbow_room;
        // Detour's short cuts by line of sight stay off: they take no notice of costs.
        parameters.updateFlags =
            DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
        parameters.separationWeight = 1;
        const vec3 position = raised(place);
        crowd_->addAgent(&position.x, &parameters);
        walkers[index] = {.position = place};
        strolls_[index] = {.speed = settings_.speed * random_.uniform(0.8f, 1.2f)};
    }

    /// The whole path is searched here. Left to itself, Detour's crowd starts with a short search
    /// that heads straight for the goal, over dear ground as well.
    void head_for_goal(int index) {
        const dtQueryFilter* filter = crowd_->getFilter(0);
        const vec3 wanted = raised(strolls_[index].goal);
        vec3 goal{};
        dtPolyRef last = 0;
        query_->findNearestPoly(&wanted.x, crowd_->getQueryExtents(), filter, &last, &goal.x);

        dtCrowdAgent& agent = *crowd_->getEditableAgent(index);
        std::array<dtPolyRef, longest_corridor> polygons{};
        int count = 0;
        query_->findPath(agent.corridor.getFirstPoly(), last, agent.npos, &goal.x, filter,
                         polygons.data(), &count, longest_corridor);
        if (count == 0 || polygons.at(count - 1) != last) {
            strolls_[index].ticks_left = to_ticks(1);
            crowd_->resetMoveTarget(index);
            return;
        }
        crowd_->requestMoveTarget(index, last, &goal.x);
        agent.corridor.setCorridor(&goal.x, polygons.data(), count);
        agent.targetState = DT_CROWDAGENT_TARGET_VALID;
    }

    void steer(int index, std::span<const Footprint> hazards) {
        constexpr float shortest_stroll = 10;
        constexpr float fleeing_speed = 3.5f;
        const Walker& walker = walkers[index];
        Stroll& stroll = strolls_[index];
        dtCrowdAgent& agent = *crowd_->getEditableAgent(index);

        if (const Footprint* hazard = hazard_at(hazards, walker.position)) {
            const float side = std::copysign(fleeing_speed, hazard->to_local(walker.position).y);
            const vec3 away = raised(right_of(hazard->forward) * side);
            agent.params.maxSpeed = fleeing_speed;
            crowd_->requestMoveVelocity(index, &away.x);
            stroll.is_fleeing = true;
            return;
        }
        if (--stroll.ticks_left <= 0) {
            stroll.goal = place_between(walker.position, shortest_stroll, settings_.longest_stroll);
            stroll.ticks_left = to_ticks(3 * settings_.longest_stroll / stroll.speed);
            head_for_goal(index);
        } else if (stroll.is_fleeing) {
            head_for_goal(index);
        } else if (within(walker.position, stroll.goal, 1)) {
            stroll.ticks_left = std::min(stroll.ticks_left, to_ticks(2));
        }
        stroll.is_fleeing = false;

        // A speed of exactly 0 would have Detour divide by it.
        constexpr float standing = 0.01f;
        const vec2 corner{agent.cornerVerts[0], agent.cornerVerts[2]};
        const vec2 next_step = walker.position + direction_of(corner - walker.position);
        agent.params.maxSpeed = hazard_at(hazards, next_step) ? standing : stroll.speed;
    }

    Settings settings_;
    Random random_;
    NavMesh mesh_;
    std::unique_ptr<dtNavMeshQuery, decltype(&dtFreeNavMeshQuery)> query_{dtAllocNavMeshQuery(),
                                                                          dtFreeNavMeshQuery};
    std::unique_ptr<dtCrowd, decltype(&dtFreeCrowd)> crowd_{dtAllocCrowd(), dtFreeCrowd};
    std::vector<Stroll> strolls_;
};

Crowd::Crowd(const GroundPlan& plan, Settings settings, vec2 focus, Random random) {
    constexpr std::size_t most_surfaces = 62;
    const auto has_cost = [&](const GroundPlan::Patch& patch) {
        return patch.surface >= 0 && patch.surface < std::ssize(plan.costs);
    };
    BENDAY_ASSERT(plan.costs.size() <= most_surfaces);
    BENDAY_ASSERT(std::ranges::all_of(plan.costs, [](float cost) { return cost >= 1; }));
    BENDAY_ASSERT(std::ranges::all_of(plan.patches, has_cost));
    BENDAY_ASSERT(settings.walkers >= 0);
    BENDAY_ASSERT(!settings.places.empty());
    agents_ = std::make_unique<Agents>(plan, std::move(settings), focus, random);
}

Crowd::~Crowd() = default;

void Crowd::advance(vec2 focus, std::span<const Footprint> hazards) {
    agents_->advance(focus, hazards);
}

void Crowd::put_back(std::span<const Walker> earlier) {
    BENDAY_ASSERT(earlier.size() >= agents_->walkers.size());
    agents_->put_back(earlier);
}

std::vector<Crowd::Patch> Crowd::navmesh() const {
    return agents_->navmesh();
}

const std::vector<Walker>& Crowd::walkers() const {
    return agents_->walkers;
}

} // namespace benday
