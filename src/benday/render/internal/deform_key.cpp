#include "benday/render/internal/deform_key.hpp"

#include "benday/core/assert.hpp"
#include "benday/render/internal/gpu.hpp"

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

void bind_joints(Gpu& gpu, const Skin& skin) {
    BENDAY_ASSERT(skin.joints.size() <= Skin::most_joints);
    // The last row of a joint is always the same, and is left out.
    std::vector<glm::mat3x4> rows(Skin::most_joints);
    std::ranges::transform(skin.joints, rows.begin(),
                           [](const mat4& joint) { return glm::mat3x4{glm::transpose(joint)}; });
    gpu.joints_block.fill(bytes_in(rows), Usage::every_draw);
    Device::bind(UniformBlock::joints, gpu.joints_block);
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

void bind_trodden(Gpu& gpu, const Trodden& trodden) {
    gpu.textures.bind("trodden_map", trodden.picture);
    gpu.device.program().set("trodden_square", vec3{trodden.corner, 1 / trodden.side});
}

Deformers Deformers::of(const Scene& scene, const Thing& thing) {
    const Look& look = scene.look;
    Deformers active{.bend = is_bent(thing),
                     .smear = look.smear && thing.smear.drag != vec3{},
                     .smush = look.smush && thing.smush.normal != vec3{},
                     .pliant = thing.is_pliant && is_trodden(scene)};
    const bool swells = look.belly && thing.belly.swell != 0 && thing.belly.reach > 0;
    active.belly = swells && !active.bend && !active.smear && !active.smush && !active.pliant;
    return active;
}

DeformKey DeformKey::of(const Scene& scene, const Thing& thing) {
    const Deformers active = Deformers::of(scene, thing);
    return {.is_flexible = active.belly || active.bend || active.smear || active.smush,
            .is_pliant = active.pliant,
            .influence_sets = thing.skin ? thing.mesh->influences.size() : 0,
            .vertex_file = vertex_file_of(thing)};
}

bool DeformKey::is_rigid() const {
    return *this == DeformKey{};
}

void DeformKey::add_to(ShaderVariant& variant) const {
    variant.add_if(is_flexible, "FLEXIBLE");
    variant.add_if(is_pliant, "PLIANT");
    variant.add_if(influence_sets > 0, "SKINNED");
    variant.add_if(influence_sets > 1, "EIGHT_JOINTS");
    variant.vertex_hook = vertex_file;
}

void DeformKey::bind(Gpu& gpu, const Scene& scene, const Thing& first) const {
    gpu.table.bind(gpu.device);
    if (influence_sets > 0) {
        bind_joints(gpu, *first.skin);
    }
    if (!vertex_file.empty()) {
        gpu.device.program().set("seconds", scene.seconds);
        gpu.device.program().set(*first.vertex_shader);
    }
    if (is_pliant) {
        bind_trodden(gpu, scene.trodden);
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
