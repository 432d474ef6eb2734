#include "oddjobs/jobs/bin_day/art/models.hpp"

#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/heap.hpp"
#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

#include <array>

namespace oddjobs::art {
namespace {

constexpr std::array own_props{&village::haystack,
                               &village::woodpile,
                               &village::beehives,
                               &village::sacks,
                               &village::midden,
                               &village::scarecrow,
                               &village::wheat_strip,
                               &village::cabbage_strip,
                               &village::pumpkin_strip,
                               &village::lavender_strip,
                               &heap_litter,
                               &village::sheep,
                               &village::cow,
                               &village::hens,
                               &village::pig_pen,
                               &village::reeds,
                               &village::water_weed,
                               &village::fish,
                               &village::lily_pads,
                               &village::rowing_boat,
                               &village::torch,
                               &village::well,
                               &village::wayside_cross,
                               &village::log_bench,
                               &village::fingerpost,
                               &village::maypole,
                               &village::stocks,
                               &village::archery_butt,
                               &village::pavilion,
                               &village::gravestone};

constexpr std::array own_buildings{
    &village::cottage, &village::longhouse, &village::round_hut, &village::jettied_house,
    &village::tavern,  &village::bakehouse, &village::smithy,    &village::barn,
    &village::chapel,  &village::tower,     &village::windmill,  &village::water_mill};

/// The levers are left out, since the game adds them to any lorry.
ModelParts lorry_parts(Random& /*random*/) {
    const Lorry lorry = make_lorry();
    Scene scene;
    add_lorry(scene, lorry, {});
    std::erase_if(scene.things, [&](const Thing& thing) {
        return thing.mesh == lorry.way_lever || thing.mesh == lorry.brake_lever;
    });
    return vehicle_parts_in(scene, lorry.wheel);
}

template <typename Make, typename Look>
ModelEntry rubbish_entry(std::string_view name, Make make, Look look) {
    return mesh_entry(name, [make, look](Random& /*random*/) { return make(look); });
}

} // namespace

std::vector<ModelEntry> bin_day_models() {
    std::vector<ModelEntry> models{{"lorry", lorry_parts, true},
                                   built_entry(add_cart.name, add_cart),
                                   rubbish_entry("bin", make_bin, BinLook::full),
                                   rubbish_entry("bin-emptied", make_bin, BinLook::emptied),
                                   rubbish_entry("bin-spilled", make_bin, BinLook::spilled),
                                   rubbish_entry("skip", make_skip, true),
                                   rubbish_entry("skip-emptied", make_skip, false)};
    for (const Prop* prop : own_props) {
        models.push_back(entry_for(*prop));
    }
    for (const Building* building : own_buildings) {
        models.push_back(entry_for(*building));
    }
    return models;
}

} // namespace oddjobs::art
