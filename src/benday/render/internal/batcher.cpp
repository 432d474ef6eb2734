#include "benday/render/internal/batcher.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include <cmath>

namespace benday {
namespace {

/// The point from which a projection looks, or with w = 0 the direction toward a parallel one's
/// eye.
glm::vec4 eye_of(const mat4& world_to_clip) {
    const glm::dvec4 eye = -glm::inverse(glm::dmat4{world_to_clip})[2];
    const bool is_parallel = vec3{glm::transpose(world_to_clip)[3]} == vec3{};
    return is_parallel ? glm::dvec4{glm::dvec3{eye}, 0} : eye / eye.w;
}

std::optional<TriangleCulling> culling_for(const Drawable& item, const Selection& selection,
                                           glm::vec4 eye) {
    const mat4& transform = item.thing->transform;
    const bool is_flattened = !std::isnormal(glm::determinant(glm::mat3{transform}));
    if (!selection.world_to_clip || !item.material.deform.is_rigid() || is_flattened) {
        return std::nullopt;
    }
    const glm::vec4 in_mesh = glm::affineInverse(transform) * eye;
    const float scale =
        std::max({glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2])});
    return TriangleCulling{.mesh_to_clip = *selection.world_to_clip * transform,
                           .eye = eye.w == 0 ? glm::normalize(in_mesh) : in_mesh,
                           .cull = selection.cull,
                           .slack = selection.slack,
                           .least_area = selection.least_area / (scale * scale),
                           .foreshortens = selection.foreshortens};
}

} // namespace

Batcher::Batcher(Device& device, MeshPool& pool) : device_(device), pool_(pool) {}

void Batcher::draw(DrawableSpan items, const Selection& selection) {
    const auto source_of = [](const Drawable& item) {
        return item.pooled ? std::pair(std::uint64_t{0}, false)
                           : std::pair(item.mesh_serial, item.is_mirrored);
    };
    const auto draw_from = [&](const auto& /*source*/, DrawableSpan packet) {
        if (packet.front()->pooled) {
            draw_pooled(packet, selection);
        } else {
            draw_instanced(packet, selection);
        }
    };
    if (selection.keeps_order) {
        for_each_run(items, source_of, draw_from);
        return;
    }
    // Each source takes the place of its first thing, which keeps the order roughly as it is.
    std::map<std::pair<std::uint64_t, bool>, std::size_t> places;
    const auto place_of = [&](const Drawable& item) {
        return places.try_emplace(source_of(item), places.size()).first->second;
    };
    for_each_packet(items, place_of, draw_from);
}

void Batcher::draw_pooled(DrawableSpan items, const Selection& selection) {
    const bool is_surface = selection.part == MeshPart::surface;
    const glm::vec4 eye = eye_of(selection.world_to_clip.value_or(mat4{1}));
    corners_.clear();
    for (const Drawable* item : items) {
        const TriangleList::Placing placing{
            .first_vertex = is_surface ? item->copy.first_vertex : item->copy.first_hull_vertex,
            .is_mirrored = item->is_mirrored,
            .is_last_first = selection.is_last_first};
        item->pooled->triangles(selection.part)
            .append(corners_, placing, culling_for(*item, selection, eye));
    }
    // In software the other threads fill one slice while this one sets up the next.
    const std::size_t slice =
        device_.capabilities().is_software ? 3 * Device::triangles_per_flush : corners_.size();
    for (std::span<const std::uint32_t> left = corners_; !left.empty();) {
        const std::size_t count = std::min(slice, left.size());
        (is_surface ? pool_.surfaces : pool_.hulls).draw(left.first(count));
        left = left.subspan(count);
    }
}

void Batcher::draw_instanced(DrawableSpan items, const Selection& selection) {
    std::vector<float> rows;
    for (const Drawable* item : items) {
        const glm::vec4 middle{item->bounds.centre(), 1};
        const float w = (selection.world_to_clip.value_or(mat4{0}) * middle).w;
        const vec3 size = item->bounds.size();
        const float box_area = 2 * glm::dot(size, vec3{size.y, size.z, size.x});
        if (box_area >= selection.least_area * w * w) {
            rows.push_back(static_cast<float>(item->copy.row));
        }
    }
    const Drawable& first = *items.front();
    first.instanced->draw(selection.part, selection.is_last_first, first.is_mirrored, rows);
}

} // namespace benday
