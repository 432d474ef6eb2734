#include "oddjobs/jobs/bin_day/art/drawbridge.hpp"

#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// A moat cuts the lane, and the winch for its bridge is on the far side. Someone must dash over or
// be thrown over, and wind the bridge down before the truck gets there.

constexpr int moats_a_day = 3;
constexpr float moat_half_width = 1.1f;
constexpr float leaf_half_width = 2.8f;
constexpr vec2 winch_place{3.2f, 5.6f};

struct Moat {
    Footprint water;
    float lowered = 0; ///< From 0 to 1. Until it is 1, the bridge creeps back up when left.
    int cranked_at = 0;

    vec2 winch() const {
        return water.to_world(winch_place);
    }

    /// The stretches with no bridge over them.
    std::array<Footprint, 2> open_water() const {
        const float bridged = lowered < 1 ? 0 : leaf_half_width;
        const vec2 half_size{moat_half_width, (water.half_size.y - bridged) / 2};
        const float middle = bridged + half_size.y;
        return {{{water.to_world({0, -middle}), water.forward, half_size},
                 {water.to_world({0, middle}), water.forward, half_size}}};
    }

    BENDAY_FIELDS(water, lowered, cranked_at);
};

struct DrawbridgeArt : art::Drawbridge {
    explicit DrawbridgeArt(Place /*place*/) : art::Drawbridge(art::make_drawbridge()) {}
};

void wind_winch(State& state, Moat& moat) {
    constexpr int holds_ticks = benday::to_ticks(1.2f);
    constexpr float creep_per_tick = 0.003f;
    World& world = state.world;
    // Someone who is alone has the bins to see to as well.
    const int turns = state.tuning().twists.winch_turns / (state.level->seats == 1 ? 2 : 1);
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        if (world.crew[seat].has_just_begun(Doing::cranking, world.clock) &&
            benday::within(world.crew[seat].position, moat.winch(), reach::crank + 0.5f)) {
            moat.lowered += 1.001f / static_cast<float>(std::max(turns, 1));
            moat.cranked_at = world.clock;
            state.announce({Happening::cranked, moat.winch(), seat});
        }
    }
    if (moat.lowered >= 1) {
        moat.lowered = 1;
        state.announce({Happening::bridge_fell, moat.water.centre});
        return;
    }
    if (world.clock > moat.cranked_at + holds_ticks) {
        moat.lowered = std::max(moat.lowered - creep_per_tick, 0.0f);
    }
    if (is_truck_before(world, moat.water, 2.5f)) {
        hold_truck(world, 0);
    }
    if (is_truck_before(world, moat.water, tile_size) || moat.lowered > 0) {
        world.conditions.calls.push_back({Task::crank, moat.winch(), 34});
    }
}

/// A dash that has only just ended still carries a worker over.
void meet_water(State& state, const Footprint& water, int seat) {
    constexpr int grace_ticks = benday::to_ticks(0.25f);
    constexpr float onto_bank = moat_half_width + 1.2f;
    const Worker& worker = state.world.crew[seat];
    const Load* held = load_held(state.world, seat);
    if (!worker.is_up() || !water.contains(worker.position) ||
        (held != nullptr && held->is_heavy())) {
        return;
    }
    const vec2 local = water.to_local(worker.position);
    const vec2 bank{std::copysign(onto_bank, local.x), local.y};
    if (state.world.clock < worker.dash.end + grace_ticks) {
        leap(state, seat, {.position = water.to_world({-bank.x, bank.y})});
    } else {
        swallow(state, seat, worker.position, water.to_world(bank));
    }
}

void guard_water(State& state, const Footprint& water) {
    state.world.conditions.zones.push_back({.kind = ZoneKind::ditch, .area = water});
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        meet_water(state, water, seat);
    }
    // What falls in bobs to the bank.
    for (Load& load : state.world.loads) {
        vec2 local = water.to_local(load.position);
        if (load.lies() && !load.is_heavy() && water.contains(load.position)) {
            local.x = std::copysign(moat_half_width + 1, local.x);
            load.position = water.to_world(local);
        }
    }
}

class Drawbridge : public DayVariant<std::vector<Moat>, DrawbridgeArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr int seconds_lost = 3;
        benday::Random random(seed, "moats");
        for (const Leg site : claim_sites(level, level.round, moats_a_day, random)) {
            const Footprint water =
                lay_strip(level, site, moat_half_width, winch_place.x, seconds_lost);
            mine().push_back({.water = water});
            edit_town(level, [&](Town& town) {
                Plot& plot = town.plots[town.roads.index_of(site.tile)];
                for (const float side : art::both_sides) {
                    plot.walls.push_back(
                        {water.to_world({1.8f, 3.6f * side}), water.forward, vec2{0.6f}});
                }
            });
        }
    }

    void play(State& state) override {
        for (Moat& moat : mine()) {
            if (!play_area(state.world.truck.pose).grown(tile_size).contains(moat.water.centre)) {
                continue;
            }
            if (moat.lowered < 1) {
                wind_winch(state, moat);
            }
            for (const Footprint& water : moat.open_water()) {
                guard_water(state, water);
            }
        }
    }

    void show(const Easel& easel, const DrawbridgeArt& meshes) const override {
        for (const Moat& moat : mine()) {
            if (!easel.is_near(moat.water.centre)) {
                continue;
            }
            const auto at = [&](vec2 local) {
                return Easel::facing(moat.water.to_world(local), moat.water.forward);
            };
            easel.put(meshes.moat, at({}).matrix());
            easel.put(meshes.towers, at({1.8f, 0}).matrix());
            benday::Placement leaf = at({1.6f, 0});
            leaf.pitch = 80 * (1 - moat.lowered);
            easel.put(meshes.leaf, leaf.matrix());
            easel.put(meshes.winch, at(winch_place).matrix());
            benday::Placement crank = at(winch_place);
            crank.at.y = 1;
            crank.pitch = 700 * moat.lowered;
            easel.put(meshes.crank, crank.matrix());
        }
    }
};

} // namespace

VariantPointer make_drawbridge() {
    return std::make_unique<Drawbridge>();
}

} // namespace oddjobs::bin_day
