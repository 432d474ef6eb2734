#include "benday/render/internal/thing_table.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace benday {
namespace {

// thing.glsl and mesh_deformers.glsl read this layout.
constexpr std::size_t table_width = 1024;
constexpr std::size_t texels_per_row = 7;

enum Trait : unsigned { unlit = 1, sheltered = 2, undotted = 4, rim_lit = 8 };

float traits_of(const Thing& thing) {
    const bool is_unlit =
        thing.surface == Surface::glowing || (thing.optics && thing.optics->is_unlit);
    unsigned traits = is_unlit ? unlit : 0U;
    traits |= thing.silhouette.alpha > 0 ? sheltered : 0U;
    traits |= thing.has_dots ? 0U : undotted;
    traits |= thing.has_rim ? rim_lit : 0U;
    return static_cast<float>(traits);
}

/// Short beside the mesh's features, yet long enough that rounding does not show in the normals.
float derivative_step(const Mesh& mesh) {
    constexpr float steps_across = 200;
    constexpr float shortest = 1e-5f;
    constexpr float longest = 0.02f;
    return std::clamp(glm::length(mesh.bounds.size()) / steps_across, shortest, longest);
}

/// The last row of a transform is always the same, and is left out.
void write_transform(std::span<glm::vec4> texels, const mat4& transform) {
    const mat4 rows = glm::transpose(transform);
    std::ranges::copy(std::array{rows[0], rows[1], rows[2]}, texels.begin());
}

} // namespace

void ThingTable::fill(const Capabilities& limits, const Scene& scene,
                      std::span<const Drawable> items) {
    std::size_t rows = 0;
    for (const Drawable& item : items) {
        rows = std::max(rows, item.copy.row + 1);
    }
    texels_.resize(rows * texels_per_row);
    for (const Drawable& item : items) {
        write_row(scene, item);
    }
    const std::size_t lines = (texels_.size() + table_width - 1) / table_width;
    if (lines == 0) {
        return;
    }
    if (std::cmp_greater(lines, limits.largest_texture)) {
        throw Error(fmt::format("OpenGL cannot draw {} things at once here", items.size()));
    }
    texels_.resize(lines * table_width);
    if (texture_.size().x == 1 || std::cmp_greater(lines, texture_.size().y)) {
        texture_ = GpuTexture(TexelFormat::floats, {table_width, std::bit_ceil(lines)});
    }
    texture_.write({.size = {table_width, lines}}, texels_.data());
}

void ThingTable::write_row(const Scene& scene, const Drawable& item) {
    const Thing& thing = *item.thing;
    const auto deformers_at = static_cast<float>(texels_.size());
    if (item.material.deform.is_flexible) {
        add_deformers(scene, thing);
    }
    const std::span row = std::span(texels_).subspan(item.copy.row * texels_per_row);
    write_transform(row, thing.transform);
    row[3] = to_vector(thing.flash);
    row[4] = {transform_point(thing.transform, thing.mesh->bounds.centre()), traits_of(thing)};
    row[5] = to_vector(thing.silhouette);
    row[6] = {deformers_at, thing.vertex_shader ? derivative_step(*thing.mesh) : 0, 0, 0};
}

/// A deformer that the thing lacks gets values that leave every vertex where it is.
void ThingTable::add_deformers(const Scene& scene, const Thing& thing) {
    static const Bend straight{{mat4{1}, Placement{.at = {0, 1, 0}}.matrix()}};
    const Deformers active = Deformers::of(scene, thing);
    const mat4 to_mesh = active.smear || active.smush ? glm::inverse(thing.transform) : mat4{1};
    const Belly belly = active.belly ? thing.belly : Belly{};
    const Bend& bend = active.bend ? *thing.bend : straight;
    const std::size_t joints = std::min(bend.joints.size(), Bend::most_joints);
    const vec3 drag = active.smear ? glm::mat3{to_mesh} * thing.smear.drag : vec3{};
    const vec3 pane =
        active.smush ? glm::normalize(glm::mat3{to_mesh} * thing.smush.normal) : vec3{};

    texels_.emplace_back(belly.centre, belly.swell);
    texels_.emplace_back(drag, belly.reach);
    texels_.emplace_back(thing.smear.centre, joints - 1);
    texels_.emplace_back(transform_point(to_mesh, thing.smush.centre), thing.smush.spread);
    texels_.emplace_back(pane, bend.spacing);
    for (const mat4& joint : std::span(bend.joints).first(joints)) {
        texels_.resize(texels_.size() + 3);
        write_transform(std::span(texels_).last(3), joint);
    }
}

void ThingTable::bind(Device& device) const {
    device.bind("thing_table", texture_);
}

} // namespace benday
