#include "oddjobs/jobs/bin_day/art/spills.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/strewing.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {
namespace {

// Nobody can stop or turn quickly, and whoever runs onto a sheet of ice falls, as does whoever
// heaves a bin at the truck. But bins slide: get behind one, and whack it in.

constexpr int sheets_per_street = 2;
constexpr float sheet_radius = 1.4f;

struct IceArt {
    explicit IceArt(Place /*place*/) {}

    benday::MeshRef sheet = art::make_ice_patch();
};

/// The thrower lands on its back, and the bin behind it.
void spoil_throws(State& state) {
    constexpr float backward = 3;
    World& world = state.world;
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        const Load& load = world.loads[index];
        if (load.is_bound_for_truck() && load.flight == Flight::thrown &&
            load.timer.start == world.clock &&
            world.crew[load.thrower].has_just_begun(Doing::throwing, world.clock)) {
            const Worker& thrower = world.crew[load.thrower];
            send_flying(state, index, {.position = thrower.position - thrower.facing * backward},
                        benday::to_ticks(0.7f));
            knock_over(state, load.thrower, -thrower.facing, Happening::slipped);
        }
    }
}

class BlackIce : public DayVariant<std::vector<vec2>, IceArt> {
    void lay_out(Level& level, const std::string& seed) override {
        benday::Random random(seed, "ice");
        level.is_frozen = true;
        clear_parked_cars(level);
        mine() = strew_road(level, sheets_per_street, random);
    }

    void play(State& state) override {
        Conditions& conditions = state.world.conditions;
        conditions.grip = state.tuning().twists.ice_grip;
        conditions.bins_slide = true;
        conditions.spoils_throws = true;
        spoil_throws(state);
        for (const vec2 sheet : mine()) {
            if (play_area(state.world.truck.pose).grown(sheet_radius).contains(sheet)) {
                conditions.zones.push_back({ZoneKind::slippery, {sheet}, sheet_radius});
            }
        }
    }

    void show(const Easel& easel, const IceArt& meshes) const override {
        // A sheet is drawn a little larger than it is, so that a graze is forgiven.
        constexpr float generosity = 0.25f;
        for (const vec2 sheet : mine()) {
            if (easel.is_near(sheet)) {
                easel.spread(meshes.sheet, sheet, sheet_radius + generosity);
            }
        }
    }
};

} // namespace

VariantPointer make_black_ice() {
    return std::make_unique<BlackIce>();
}

} // namespace oddjobs::bin_day
