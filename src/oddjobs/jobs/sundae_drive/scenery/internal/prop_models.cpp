#include "oddjobs/jobs/sundae_drive/scenery/internal/prop_models.hpp"

#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/bridge.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/hill.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/market.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/park.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/school.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/seafront.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/short_cuts.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::Sketch;
using art::city::Style;
using benday::Random;

using Modeller = void (*)(Sketch&, const Style&, Random&);

/// For the props that other jobs have too.
template <const auto& Shared>
void add_shared(Sketch& sketch, const Style& /*style*/, Random& random) {
    Shared.add(sketch.solid, random);
}

/// In the order of `PropKind`.
constexpr auto modellers = std::to_array<Modeller>({
    add_shared<art::props::postbox>,
    [](Sketch& sketch, const Style& style, Random& random) {
        add_bike_rack(sketch.solid, style, random);
    },
    add_shared<art::props::hydrant>,
    [](Sketch& sketch, const Style& style, Random& /*random*/) { add_street_lamp(sketch, style); },
    add_shared<art::props::sign>,
    add_shared<art::props::bench>,
    [](Sketch& sketch, const Style& /*style*/, Random& random) {
        art::add_car(sketch.solid, random);
    },
    [](Sketch& sketch, const Style& style, Random& random) {
        add_planter(sketch.solid, style, random);
    },
    art::city::add_pitch_sign,
    art::city::add_dustbins,
    art::city::add_park_tree,
    art::city::add_bandstand,
    art::city::add_fountain,
    art::city::add_flower_bed,
    art::city::add_picnic_table,
    art::city::add_swings,
    art::city::add_beach_hut,
    art::city::add_parasol,
    art::city::add_sandcastle,
    art::city::add_lifeguard_tower,
    art::city::add_sailing_boat,
    art::city::add_harbour_light,
    art::city::add_rocks,
    art::city::add_reeds,
    art::city::add_pine,
    art::city::add_boulder,
    art::city::add_telescope,
    art::city::add_observatory,
    art::city::add_schoolhouse,
    art::city::add_climbing_frame,
    art::city::add_slide,
    art::city::add_goal,
    art::city::add_stall,
    art::city::add_crates,
    art::city::add_market_hall,
    art::city::add_dairy_stall,
});
static_assert(modellers.size() == static_cast<std::size_t>(PropKind::dairy_stall) + 1);

} // namespace

void sketch_prop(Sketch& sketch, PropKind kind, const Style& style, Random& random) {
    modellers.at(static_cast<std::size_t>(kind))(sketch, style, random);
}

float gone_at(PropKind kind) {
    constexpr float small = 80;
    constexpr float middling = 120;
    const PropFacts facts = facts_of(kind);
    if (facts.height > 6.5f || kind == PropKind::rocks) {
        return sight_metres;
    }
    return facts.height * std::max(facts.width, 2.0f) > 10 ? middling : small;
}

} // namespace oddjobs::sundae_drive
