#include "benday/render/internal/deform_key.hpp"

#include "benday/core/assert.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace benday {
namespace {

bool is_bent(const Thing& thing) {
    return thing.bend && thing.bend->joints.size() > 1;
}

/// Water, glass and the backdrop have programs of their own, which take no hook.
std::string_view vertex_file_of(const Thing& thing) {
    const bool takes_hook = thing.surface != Surface::water && thing.surface != Surface::glass &&
                            thing.surface != Surface::backdrop;
    return thing.vertex_shader && takes_hook ? std::string_view(thing.vertex_shader->file) : "";
}

/// Short beside the mesh's features, yet long enough that rounding does not show in the normals.
float derivative_step(const Mesh& mesh) {
    constexpr float steps_across = 200;
    constexpr float shortest = 1e-5f;
    constexpr float longest = 0.02f;
    return std::clamp(glm::length(mesh.bounds.size()) / steps_across, shortest, longest);
}

Bounds bounds_of_bent(const Bounds& upright, const Bend& bend) {
    BENDAY_ASSERT(bend.spacing > 0);
    const vec2 widest = glm::max(glm::abs(on_ground(upright.low)), on_ground(upright.high));
    const float last_height = bend.spacing * static_cast<float>(bend.joints.size() - 1);
    const float overhang = std::max({bend.spacing, -upright.low.y, upright.high.y - last_height});
    const float reach = glm::length(widest) + overhang;
    Bounds bounds;
    for (const mat4& joint : bend.joints) {
        bounds.low = glm::min(bounds.low, vec3{joint[3]} - reach);
        bounds.high = glm::max(bounds.high, vec3{joint[3]} + reach);
    }
    return bounds;
}

} // namespace

bool is_trodden(const Scene& scene) {
    return scene.look.foliage && scene.trodden.picture != nullptr;
}

void set_trodden(Gpu& gpu, Program& program, const Trodden& trodden) {
    constexpr int unit = 7; // Past the material's units.
    program.set_texture("trodden_map", unit, gpu.texture_of(trodden.picture));
    program.set("trodden_square", vec3{trodden.corner, 1 / trodden.side});
}

DeformKey DeformKey::of(const Scene& scene, const Thing& thing) {
    const Look& look = scene.look;
    DeformKey deform{.bent = is_bent(thing),
                     .smeared = look.smear && thing.smear.drag != vec3{},
                     .smushed = look.smush && thing.smush.normal != vec3{},
                     .pliant = thing.is_pliant && is_trodden(scene),
                     .influence_sets = thing.skin ? thing.mesh->influences.size() : 0,
                     .vertex_file = vertex_file_of(thing)};
    const bool swells = look.belly && thing.belly.swell != 0 && thing.belly.reach > 0;
    deform.belly = swells && !deform.is_flexible();
    return deform;
}

bool DeformKey::is_flexible() const {
    return bent || smeared || smushed || pliant;
}

void DeformKey::add_to(ShaderVariant& variant) const {
    variant.add_if(belly, "BELLY");
    variant.add_if(bent, "BENT");
    variant.add_if(smeared, "SMEARED");
    variant.add_if(smushed, "SMUSHED");
    variant.add_if(pliant, "PLIANT");
    variant.add_if(influence_sets > 0, "SKINNED");
    variant.add_if(influence_sets > 1, "EIGHT_JOINTS");
    variant.vertex_hook = vertex_file;
}

void DeformKey::set(Gpu& gpu, Program& program, const Scene& scene, const Thing& thing) const {
    if (influence_sets > 0) {
        gpu.set_joints(*thing.skin);
    }
    if (!vertex_file.empty()) {
        program.set("seconds", scene.seconds);
        program.set("mesh_to_world", thing.transform);
        program.set("hook_step", derivative_step(*thing.mesh));
        program.set(*thing.vertex_shader);
    }
    if (belly) {
        program.set("belly_swell", thing.belly.swell);
        program.set("belly_centre", thing.belly.centre);
        program.set("belly_reach", thing.belly.reach);
    }
    if (bent) {
        const std::size_t count = std::min(thing.bend->joints.size(), Bend::most_joints);
        program.set("joints", std::span(thing.bend->joints).first(count));
        program.set("last_joint", static_cast<float>(count - 1));
        program.set("joint_spacing", thing.bend->spacing);
    }
    if (smeared) {
        program.set("smear_drag", glm::inverse(glm::mat3{thing.transform}) * thing.smear.drag);
        program.set("smear_centre", thing.smear.centre);
    }
    if (smushed) {
        const mat4 to_mesh = glm::inverse(thing.transform);
        program.set("smush_centre", transform_point(to_mesh, thing.smush.centre));
        program.set("smush_normal", glm::normalize(glm::mat3{to_mesh} * thing.smush.normal));
        program.set("smush_spread", thing.smush.spread);
    }
    if (pliant) {
        set_trodden(gpu, program, scene.trodden);
        program.set("plant_to_world", thing.transform);
    }
}

Bounds bounds_in_world(const Thing& thing) {
    BENDAY_ASSERT(!thing.skin || !thing.mesh->influences.empty());
    BENDAY_ASSERT(thing.bounds_margin >= 0);
    Bounds bounds = thing.skin ? thing.skin->bounds : thing.mesh->bounds;
    bounds = {bounds.low - thing.bounds_margin, bounds.high + thing.bounds_margin};
    const Belly& belly = thing.belly;
    if (is_bent(thing)) {
        bounds = bounds_of_bent(bounds, *thing.bend);
    } else if (belly.swell > 0) {
        const vec3 swell{belly.swell, 0, belly.swell};
        bounds.low += glm::min((bounds.low - belly.centre) * swell, 0.0f);
        bounds.high += glm::max((bounds.high - belly.centre) * swell, 0.0f);
    }
    bounds = transform_bounds(thing.transform, bounds);
    if (thing.is_pliant) {
        const vec3 lean = raised(vec2{bounds.high.y - bounds.low.y});
        bounds = {bounds.low - lean, bounds.high + lean};
    }
    bounds.low += glm::min(thing.smear.drag, 0.0f);
    bounds.high += glm::max(thing.smear.drag, 0.0f);
    return bounds;
}

} // namespace benday
