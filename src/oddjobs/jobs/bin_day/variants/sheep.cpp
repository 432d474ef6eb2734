#include "oddjobs/jobs/bin_day/art/beasts.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Sheep stand in the lane, and the truck stops for them. They shy away from the crew, so someone
// must go ahead and walk them to the verge. A whack only panics them, and their ram hates bins.

constexpr int flocks_a_day = 3;
constexpr float sheep_radius = 0.55f;
constexpr float verge = 4.2f; ///< From the lane's middle.

enum class Mood { grazing, pawing, charging };

struct Sheep {
    Footprint lane;
    vec2 position{};
    vec2 velocity{};
    vec2 facing{0, 1};
    float metres_walked = 0;
    int settled_until = 0; ///< Until then it stays where it has been herded to.
    bool is_ram = false;
    Mood mood = Mood::grazing;
    Timer temper;

    float aside() const {
        return lane.to_local(position).y;
    }

    /// Toward the nearer verge.
    vec2 outward() const {
        return benday::right_of(lane.forward) * std::copysign(1.0f, aside());
    }

    BENDAY_FIELDS(lane, position, velocity, facing, metres_walked, settled_until, is_ram, mood,
                  temper);
};

struct SheepArt {
    explicit SheepArt(Place /*place*/) {}

    art::Sheep ewe = art::make_sheep(false);
    art::Sheep ram = art::make_sheep(true);
};

void graze(State& state, Sheep& sheep) {
    constexpr float shies_within = 2.8f;
    constexpr float trot = 3.4f;
    constexpr float amble = 1.1f;
    constexpr int settled_ticks = benday::to_ticks(14);
    const World& world = state.world;
    const int herder = nearest_of(world.crew, sheep.position, shies_within,
                                  [](const Worker& worker) { return worker.is_up(); });
    sheep.velocity = {};
    if (sheep.temper.is_running(world.clock) && !sheep.is_ram) {
        sheep.velocity = std::abs(sheep.aside()) > 0.8f ? -sheep.outward() * trot : vec2{};
    } else if (herder != none && std::abs(sheep.aside()) < verge) {
        const vec2 away = benday::direction_of(sheep.position - world.crew[herder].position);
        sheep.velocity = benday::direction_of(away + sheep.outward() * 0.8f) * trot;
        if (world.clock > sheep.settled_until) {
            state.announce({Happening::bleated, sheep.position});
        }
        sheep.settled_until = world.clock + settled_ticks;
    } else if (world.clock > sheep.settled_until && std::abs(sheep.aside()) > 1.6f) {
        sheep.velocity = -sheep.outward() * amble;
    }
}

/// A ram paws the ground at whoever carries a bin near it, and then charges in a straight line.
void mind_bins(State& state, Sheep& ram) {
    constexpr float sees_within = 7;
    constexpr float charging_speed = 9;
    constexpr float horns = 1;
    World& world = state.world;
    const bool is_due = !ram.temper.is_running(world.clock);
    if (ram.mood == Mood::grazing && is_due) {
        const int seat =
            nearest_of(world.crew, ram.position, sees_within, [](const Worker& worker) {
                return worker.is_up() && worker.holding != none;
            });
        if (seat != none) {
            ram.facing = benday::direction_of(world.crew[seat].position - ram.position);
            ram.mood = Mood::pawing;
            ram.temper = state.timer(benday::to_ticks(0.8f));
        }
    } else if (ram.mood != Mood::grazing && is_due) {
        ram.mood = ram.mood == Mood::pawing ? Mood::charging : Mood::grazing;
        ram.temper = state.timer(benday::to_ticks(ram.mood == Mood::charging ? 0.8f : 3));
    }
    if (ram.mood == Mood::grazing) {
        return;
    }
    ram.velocity = ram.mood == Mood::charging ? ram.facing * charging_speed : vec2{};
    world.conditions.zones.push_back(
        {ZoneKind::danger, {ram.position, ram.facing}, horns / 2, ram.facing * charging_speed});
    if (ram.mood == Mood::charging) {
        knock_over_all_near(state, ram.position, horns, Happening::butted);
    }
}

void walk_sheep(const State& state, Sheep& sheep) {
    const vec2 step = sheep.velocity * benday::seconds_per_tick;
    sheep.position = clear_place(state, sheep.position, sheep.position + step, sheep_radius);
    sheep.metres_walked += glm::length(step);
    sheep.facing = benday::direction_of(sheep.velocity, sheep.facing);
}

/// The truck stops for a sheep at its nose. The nearest one in its way calls for a shepherd.
void mind_truck(World& world, const std::vector<Sheep>& flock) {
    constexpr float stops_within = 2.6f;
    constexpr float calls_within = 12;
    const Footprint body = truck_body(world.truck.pose);
    const int nearest =
        nearest_of(flock, body.centre, body.half_size.x + calls_within, [&](const Sheep& sheep) {
            const vec2 local = body.to_local(sheep.position);
            return local.x > body.half_size.x &&
                   std::abs(local.y) < body.half_size.y + sheep_radius;
        });
    if (nearest == none) {
        return;
    }
    const Sheep& sheep = flock[nearest];
    world.conditions.calls.push_back({Task::herd, sheep.position - sheep.outward(), 24});
    if (body.distance_to(sheep.position) < stops_within) {
        hold_truck(world, 0);
    }
}

class Flocks : public DayVariant<std::vector<Sheep>, SheepArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr int seconds_lost = 4;
        benday::Random random(seed, "flocks");
        const int count = level.tuning.twists.flock_sheep;
        for (const Leg site : claim_sites(level, level.round, flocks_a_day, random)) {
            const Footprint lane = area_of(level, site);
            for (int index = 0; index < count; ++index) {
                const float along =
                    (static_cast<float>(index) / static_cast<float>(count) - 0.5f) * 12;
                const float aside = random.uniform(-1.5f, 1.5f);
                const float askew = random.uniform(-1, 1);
                mine().push_back({.lane = lane,
                                  .position = lane.to_world({along, aside}),
                                  .facing = glm::normalize(vec2{askew, 0.5f}),
                                  .is_ram = index == count - 1});
            }
            allow_time(level, seconds_lost);
        }
    }

    void play(State& state) override {
        constexpr int panic_ticks = benday::to_ticks(1.5f);
        const Footprint awake = play_area(state.world.truck.pose).grown(5);
        for (Sheep& sheep : mine()) {
            if (!awake.contains(sheep.position)) {
                sheep.velocity = {};
                continue;
            }
            if (!sheep.is_ram && whacker_near(state, sheep.position, 1.5f) != none) {
                sheep.temper = state.timer(panic_ticks);
                sheep.settled_until = 0;
            }
            graze(state, sheep);
            if (sheep.is_ram) {
                mind_bins(state, sheep);
            }
            walk_sheep(state, sheep);
        }
        mind_truck(state.world, mine());
    }

    void show(const Easel& easel, const SheepArt& meshes) const override {
        for (const Sheep& sheep : mine()) {
            if (!easel.is_near(sheep.position)) {
                continue;
            }
            const float fury = sheep.mood == Mood::grazing ? 0 : 1;
            const art::PestPose pose{
                .at = easel.standing(easel.between(sheep.position, sheep.velocity)),
                .yaw = benday::yaw_toward(sheep.facing),
                .metres_walked = sheep.metres_walked,
                .rear_up = fury,
                .seconds = easel.seconds() + sheep.position.x};
            art::add_sheep(easel.scene, sheep.is_ram ? meshes.ram : meshes.ewe, pose,
                           {.flash = with_opacity(palette::red, 0.4f * fury)});
            easel.scene.blobs.push_back({pose.at, 0.8f});
        }
    }
};

} // namespace

VariantPointer make_sheep() {
    return std::make_unique<Flocks>();
}

} // namespace oddjobs::bin_day
