#include "oddjobs/art/catalogue.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/carts.hpp"
#include "oddjobs/art/heap.hpp"
#include "oddjobs/art/ice_cream_truck.hpp"
#include "oddjobs/art/lorry.hpp"
#include "oddjobs/art/rubbish.hpp"
#include "oddjobs/art/village.hpp"

#include <functional>

namespace oddjobs::art {
namespace {

using Parts = std::vector<benday::ModelPart>;
using Makers = std::map<std::string_view, std::function<Parts(Random&)>>;

constexpr std::array all_props{&village::haystack,
                               &village::woodpile,
                               &village::beehives,
                               &village::sacks,
                               &village::midden,
                               &village::scarecrow,
                               &village::wheat_strip,
                               &village::cabbage_strip,
                               &village::pumpkin_strip,
                               &village::lavender_strip,
                               &props::washing_line,
                               &props::shed,
                               &props::kennel,
                               &props::gnome,
                               &props::bird_bath,
                               &props::swing,
                               &props::sandpit,
                               &props::paddling_pool,
                               &props::parasol,
                               &props::picnic,
                               &props::fountain,
                               &props::pond,
                               &heap_litter,
                               &village::sheep,
                               &village::cow,
                               &village::hens,
                               &village::pig_pen,
                               &props::tree,
                               &props::street_tree,
                               &props::pine,
                               &props::bush,
                               &props::flower_bed,
                               &props::vegetable_patch,
                               &props::rocks,
                               &village::reeds,
                               &village::water_weed,
                               &village::fish,
                               &village::lily_pads,
                               &village::rowing_boat,
                               &props::lamp,
                               &props::hydrant,
                               &props::postbox,
                               &props::bench,
                               &props::sign,
                               &village::torch,
                               &village::well,
                               &village::wayside_cross,
                               &village::log_bench,
                               &village::fingerpost,
                               &village::maypole,
                               &village::stocks,
                               &village::archery_butt,
                               &village::pavilion,
                               &village::gravestone,
                               &props::container,
                               &props::crates,
                               &props::drums,
                               &props::cones,
                               &props::market_stall};

constexpr std::array all_buildings{&buildings::cottage,        &buildings::bungalow,
                                   &buildings::l_shaped_house, &buildings::gabled_house,
                                   &buildings::town_house,     &buildings::villa,
                                   &buildings::terrace,        &buildings::apartments,
                                   &buildings::chapel,         &buildings::works_shed,
                                   &buildings::corner_shop,    &buildings::gabled_shop,
                                   &buildings::cafe,           &buildings::bakery,
                                   &buildings::greengrocer,    &buildings::ice_cream_parlour,
                                   &village::cottage,          &village::longhouse,
                                   &village::round_hut,        &village::jettied_house,
                                   &village::tavern,           &village::bakehouse,
                                   &village::smithy,           &village::barn,
                                   &village::chapel,           &village::tower,
                                   &village::windmill,         &village::water_mill};

Parts as_parts(std::string_view name, MeshRef mesh) {
    return {{.name = std::string(name), .mesh = std::move(mesh)}};
}

template <typename Add>
void list(Makers& makers, std::string_view name, const Add& add) {
    makers[name] = [name, add](Random& random) {
        MeshBuilder mesh;
        add(mesh, random);
        return as_parts(name, mesh.build());
    };
}

Parts parts_in(const Scene& scene, const MeshRef& wheel) {
    Parts parts;
    for (const Thing& thing : scene.things) {
        const std::string number = std::to_string(parts.size() + 1);
        parts.push_back(
            {(thing.mesh == wheel ? "wheel-" : "body-") + number, thing.mesh, thing.transform});
    }
    return parts;
}

/// The levers are left out, since the game adds them to any lorry.
Parts lorry_parts(Random& /*random*/) {
    const Lorry lorry = make_lorry();
    Scene scene;
    add_lorry(scene, lorry, {});
    std::erase_if(scene.things, [&](const Thing& thing) {
        return thing.mesh == lorry.way_lever || thing.mesh == lorry.brake_lever;
    });
    return parts_in(scene, lorry.wheel);
}

Parts ice_cream_truck_parts(Random& /*random*/) {
    const IceCreamTruck truck = make_ice_cream_truck(liveries.front());
    Scene scene;
    add_ice_cream_truck(scene, truck, {.awning = 1});
    return parts_in(scene, truck.wheel);
}

Makers list_all() {
    Makers makers{{"lorry", lorry_parts}, {"ice-cream-truck", ice_cream_truck_parts}};
    list(makers, add_car.name, add_car);
    list(makers, add_cart.name, add_cart);
    for (const Prop* prop : all_props) {
        list(makers, prop->add.name, prop->add);
    }
    for (const Building* plan : all_buildings) {
        list(makers, plan->add.name,
             [plan](MeshBuilder& mesh, Random& random) { plan->add(mesh, *plan, random); });
    }
    const auto list_rubbish = [&](std::string_view name, auto make, auto state) {
        makers[name] = [=](Random& /*random*/) {
            return as_parts(name, make(state));
        };
    };
    list_rubbish("bin", make_bin, BinLook::full);
    list_rubbish("bin-emptied", make_bin, BinLook::emptied);
    list_rubbish("bin-spilled", make_bin, BinLook::spilled);
    list_rubbish("skip", make_skip, true);
    list_rubbish("skip-emptied", make_skip, false);
    return makers;
}

const Makers& makers() {
    static const Makers all = list_all();
    return all;
}

} // namespace

std::vector<std::string_view> model_names() {
    std::vector<std::string_view> names;
    for (const auto& entry : makers()) {
        names.push_back(entry.first);
    }
    return names;
}

Parts make_model(std::string_view name, Random& random) {
    const std::vector<std::string_view> names = model_names();
    return makers().at(names.at(benday::require_name("the model", name, names)))(random);
}

} // namespace oddjobs::art
