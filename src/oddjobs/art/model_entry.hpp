#pragma once

#include "benday/assets/model.hpp"
#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/props.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace oddjobs::art {

using ModelParts = std::vector<benday::ModelPart>;

/// A built-in model that players can export, replace with their own, and put in a film.
struct ModelEntry {
    std::string_view name;
    std::function<ModelParts(Random&)> make; ///< It stands at the origin.
    bool is_driven = false;                  ///< Its wheels are parts of their own.
};

/// A model of one mesh.
ModelEntry mesh_entry(std::string_view name, const std::function<MeshRef(Random&)>& make);

/// A model that a function adds to a mesh.
ModelEntry built_entry(std::string_view name,
                       const std::function<void(MeshBuilder&, Random&)>& add);

// The prop or the building must outlive the entry.
ModelEntry entry_for(const Prop& prop);
ModelEntry entry_for(const Building& building);

/// The parts of a vehicle that has been drawn into an empty scene.
ModelParts vehicle_parts_in(const Scene& scene, const MeshRef& wheel);

/// The props, buildings and cars that several jobs use.
std::vector<ModelEntry> shared_models();

} // namespace oddjobs::art
