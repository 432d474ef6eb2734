#include "oddjobs/jobs/bin_day/art/spills.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/strewing.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

namespace oddjobs::bin_day {
namespace {

// Nobody can stop or turn quickly, and whoever runs onto a sheet of ice falls. Plan a line, and let
// throws do the travelling.

constexpr int sheets_per_street = 4;
constexpr float sheet_radius = 1.4f;

struct IceArt {
    explicit IceArt(Place /*place*/) {}

    benday::MeshRef sheet = art::make_ice_patch();
};

class BlackIce : public DayVariant<std::vector<vec2>, IceArt> {
    void lay_out(Level& level, const std::string& seed) override {
        benday::Random random(seed, "ice");
        level.is_frozen = true;
        mine() = strew_road(level, sheets_per_street, random);
    }

    void play(State& state) override {
        Conditions& conditions = state.world.conditions;
        conditions.grip = state.tuning().twists.ice_grip;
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
