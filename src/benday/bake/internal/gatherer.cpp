#include "benday/bake/internal/gatherer.hpp"

#include <glm/mat3x3.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace benday {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Rays start this far off a surface, which also clears the flat details that lie on it.
constexpr float lift = 0.02f;

std::vector<MeshRef> meshes_of(const BakeOrder& order) {
    std::vector<MeshRef> meshes = order.bystanders;
    for (const BakeOrder::Piece& piece : order.pieces) {
        meshes.push_back(piece.atlas.mesh);
    }
    return meshes;
}

/// The seeds of a sunflower, lifted from their disc onto the dome above it.
std::vector<vec3> spread_over_dome(int count) {
    std::vector<vec3> directions;
    for (int index = 0; index < count; ++index) {
        const float share = (static_cast<float>(index) + 0.5f) / static_cast<float>(count);
        const float angle = turn * static_cast<float>(index) / std::numbers::phi_v<float>;
        const vec2 outward = vec2{std::cos(angle), std::sin(angle)} * std::sqrt(share);
        directions.emplace_back(outward, std::sqrt(1 - share));
    }
    return directions;
}

/// Its z is the normal. Neighbours are turned differently, so smoothing them adds up their rays.
glm::mat3 axes_at(const Texel& texel) {
    constexpr std::array ninths{0, 4, 7, 5, 8, 2, 3, 1, 6};
    const float angle = turn * static_cast<float>(ninths[texel.at.x % 3 + texel.at.y % 3 * 3]) / 9;
    const vec3 aside = std::abs(texel.normal.y) < 0.9f ? vec3{0, 1, 0} : vec3{1, 0, 0};
    const vec3 first = glm::normalize(glm::cross(aside, texel.normal));
    const vec3 second = glm::cross(texel.normal, first);
    const vec3 across = first * std::cos(angle) + second * std::sin(angle);
    return {across, glm::cross(texel.normal, across), texel.normal};
}

/// Tries points all over the texel, so that a shadow's edge can lie anywhere in it.
float share_in_sun(const Tracer& tracer, vec3 from, const glm::mat3& texel_axes, vec3 toward_sun) {
    constexpr std::array points{vec3{0.4f, 0, 0},       vec3{0.12f, 0.38f, 0},
                                vec3{-0.32f, 0.24f, 0}, vec3{-0.32f, -0.24f, 0},
                                vec3{0.12f, -0.38f, 0}, vec3{0}};
    float lit = 0;
    for (const vec3 point : points) {
        lit += tracer.is_blocked(from + texel_axes * point, toward_sun) ? 0 : 1;
    }
    return lit / points.size();
}

} // namespace

Gatherer::Gatherer(const BakeOrder& order)
    : order_(order), tracer_(meshes_of(order)), toward_sun_(glm::normalize(order.toward_sun)),
      directions_(spread_over_dome(order.rays)) {}

Gathered Gatherer::gather(const BakeOrder::Piece& piece, const Texel& texel) const {
    const bool is_lit = piece.kind == MapKind::light;
    const float reach = is_lit ? std::numeric_limits<float>::infinity() : order_.occlusion_reach;
    const glm::mat3 axes = axes_at(texel);
    const vec3 from = texel.position + texel.normal * lift;

    vec3 light{};
    int backs_seen = 0;
    for (const vec3 local : directions_) {
        const vec3 direction = axes * local;
        const std::optional<Tracer::Hit> hit = tracer_.first_hit(from, direction, reach);
        if (!hit) {
            light += is_lit ? order_.sky : vec3{1};
        } else if (glm::dot(hit->normal, direction) > 0) {
            // Its darkness would leak out from under whatever stands on it.
            if (++backs_seen > order_.rays / 4) {
                return std::nullopt;
            }
        } else if (is_lit) {
            light += bounced_off(*hit, from + direction * hit->distance);
        }
    }
    light /= static_cast<float>(order_.rays);
    if (!is_lit) {
        return glm::vec4{light, 1};
    }
    const bool faces_sun = glm::dot(texel.normal, toward_sun_) > 0;
    const glm::mat3 texel_axes = axes / piece.atlas.texels_per_metre;
    return glm::vec4{light, faces_sun ? share_in_sun(tracer_, from, texel_axes, toward_sun_) : 0};
}

/// The sun is traced again from there. Of the sky it is taken to see all above the horizon.
vec3 Gatherer::bounced_off(const Tracer::Hit& hit, vec3 point) const {
    vec3 falling = order_.sky * (1 + hit.normal.y) / 2.0f;
    const float slant = glm::dot(hit.normal, toward_sun_);
    if (slant > 0 && !tracer_.is_blocked(point + hit.normal * lift, toward_sun_)) {
        falling += order_.sun * slant;
    }
    constexpr float reflected = 0.8f;
    const vec3 colour = vec3{hit.colour.red, hit.colour.green, hit.colour.blue} / 255.0f;
    return falling * colour * reflected;
}

} // namespace benday
