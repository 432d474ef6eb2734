#include "oddjobs/art/model_entry.hpp"

#include "oddjobs/art/cars.hpp"

#include <array>
#include <string>

namespace oddjobs::art {
namespace {

constexpr std::array shared_props{
    &props::washing_line, &props::shed,          &props::kennel,
    &props::gnome,        &props::bird_bath,     &props::swing,
    &props::sandpit,      &props::paddling_pool, &props::parasol,
    &props::picnic,       &props::fountain,      &props::pond,
    &props::tree,         &props::street_tree,   &props::pine,
    &props::bush,         &props::flower_bed,    &props::vegetable_patch,
    &props::rocks,        &props::lamp,          &props::hydrant,
    &props::postbox,      &props::bench,         &props::sign,
    &props::container,    &props::crates,        &props::drums,
    &props::cones,        &props::market_stall};

constexpr std::array shared_buildings{&buildings::cottage,        &buildings::bungalow,
                                      &buildings::l_shaped_house, &buildings::gabled_house,
                                      &buildings::town_house,     &buildings::villa,
                                      &buildings::terrace,        &buildings::apartments,
                                      &buildings::chapel,         &buildings::works_shed,
                                      &buildings::corner_shop,    &buildings::gabled_shop,
                                      &buildings::cafe,           &buildings::bakery,
                                      &buildings::greengrocer,    &buildings::ice_cream_parlour};

} // namespace

ModelEntry mesh_entry(std::string_view name, const std::function<MeshRef(Random&)>& make) {
    return {name, [name, make](Random& random) {
                return ModelParts{{.name = std::string(name), .mesh = make(random)}};
            }};
}

ModelEntry built_entry(std::string_view name,
                       const std::function<void(MeshBuilder&, Random&)>& add) {
    return mesh_entry(name, [add](Random& random) {
        MeshBuilder mesh;
        add(mesh, random);
        return mesh.build();
    });
}

ModelEntry entry_for(const Prop& prop) {
    return built_entry(prop.add.name, prop.add);
}

ModelEntry entry_for(const Building& building) {
    return built_entry(building.add.name, [&building](MeshBuilder& mesh, Random& random) {
        building.add(mesh, building, random);
    });
}

ModelParts vehicle_parts_in(const Scene& scene, const MeshRef& wheel) {
    ModelParts parts;
    for (const Thing& thing : scene.things) {
        const std::string number = std::to_string(parts.size() + 1);
        parts.push_back(
            {(thing.mesh == wheel ? "wheel-" : "body-") + number, thing.mesh, thing.transform});
    }
    return parts;
}

std::vector<ModelEntry> shared_models() {
    std::vector<ModelEntry> models{built_entry(add_car.name, add_car)};
    for (const Prop* prop : shared_props) {
        models.push_back(entry_for(*prop));
    }
    for (const Building* building : shared_buildings) {
        models.push_back(entry_for(*building));
    }
    return models;
}

} // namespace oddjobs::art
