#include "oddjobs/art/stand_ins.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace {

StandIns& in_use() {
    static StandIns stand_ins;
    return stand_ins;
}

} // namespace

void use_stand_ins(StandIns stand_ins) {
    in_use() = std::move(stand_ins);
}

const StandIn* stand_in_for(std::string_view name) {
    const auto found = in_use().find(name);
    return found == in_use().end() ? nullptr : &found->second;
}

MeshRef or_stand_in(std::string_view name, const MeshRef& built_in) {
    const StandIn* own = stand_in_for(name);
    return own == nullptr ? built_in : own->body;
}

void add_wheels(Scene& scene, const StandIn& vehicle, const mat4& ground, Rolling rolling) {
    for (const auto& [mesh, hub] : vehicle.wheels) {
        const float radius = std::max(mesh->bounds.size().y / 2, 0.05f);
        const Placement turned{.at = hub,
                               .yaw = hub.z > 0 ? rolling.steer : 0,
                               .pitch = glm::degrees(rolling.metres / radius)};
        add_part(scene, mesh, ground * turned.matrix());
    }
}

} // namespace oddjobs::art
