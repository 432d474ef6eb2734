#include "benday/bake/internal/gatherer.hpp"

#include <glm/mat3x3.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace benday {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Rays start this far off a surface, which also clears the flat details that lie on it.
constexpr float ray_bias = 0.02f;

constexpr float endless = std::numeric_limits<float>::infinity();

vec3 start_of(const Texel& texel) {
    return texel.position + texel.face * ray_bias;
}

bool is_back(const Tracer::Hit& hit, vec3 direction) {
    return glm::dot(hit.normal, direction) > 0;
}

/// Such a texel's darkness would leak out from under whatever stands on it.
bool is_buried(int backs_seen, int rays) {
    return backs_seen > rays / 4;
}

std::vector<MeshRef> meshes_of(const BakeOrder& order) {
    std::vector<MeshRef> meshes = order.bystanders;
    for (const BakeOrder::Piece& piece : order.pieces) {
        meshes.push_back(piece.atlas.mesh);
    }
    return meshes;
}

/// Cosine-weighted directions: a Fibonacci spiral on the disc, projected up onto the hemisphere.
std::vector<vec3> cosine_hemisphere(int count) {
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

Gatherer::Gatherer(const BakeOrder& order, const PartSurfaces* surfaces)
    : order_(order), tracer_(meshes_of(order), surfaces),
      toward_sun_(glm::normalize(order.toward_sun)), directions_(cosine_hemisphere(order.rays)) {}

Gathered Gatherer::gather(const BakeOrder::Piece& piece, const Texel& texel) const {
    return piece.kind == MapKind::light ? gather_light(piece, texel) : gather_occlusion(texel);
}

Gatherer::Ray Gatherer::ray_from(const Texel& texel, const glm::mat3& axes,
                                 std::size_t number) const {
    // A smooth normal leans, so some rays would go into the flat triangle. They are mirrored in it.
    const vec3 direction = axes * directions_[number];
    const float below = std::min(glm::dot(direction, texel.face), 0.0f);
    // What is half clear stops half the rays.
    const float alpha_threshold =
        glm::fract((static_cast<float>(number) + 0.5f) * std::numbers::sqrt2_v<float>);
    return {direction - 2 * below * texel.face, alpha_threshold};
}

Gathered Gatherer::gather_light(const BakeOrder::Piece& piece, const Texel& texel) const {
    const glm::mat3 axes = axes_at(texel);
    const vec3 from = start_of(texel);
    vec3 light{};
    int backs_seen = 0;
    for (std::size_t number = 0; number < directions_.size(); ++number) {
        const auto [direction, alpha_threshold] = ray_from(texel, axes, number);
        const std::optional<Tracer::Hit> hit =
            tracer_.first_hit(from, direction, endless, alpha_threshold);
        if (!hit) {
            light += order_.sky;
        } else if (!is_back(*hit, direction)) {
            light += bounced_off(*hit, from + direction * hit->distance);
        } else if (is_buried(++backs_seen, order_.rays)) {
            return {};
        }
    }
    const bool faces_sun = glm::dot(texel.normal, toward_sun_) > 0;
    const glm::mat3 texel_axes = axes / piece.atlas.texels_per_metre;
    return {glm::vec4{glm::min(light / static_cast<float>(order_.rays) + lamplight_on(texel), 1.0f),
                      faces_sun ? share_in_sun(tracer_, from, texel_axes, toward_sun_) : 0}};
}

vec3 Gatherer::lamplight_on(const Texel& texel) const {
    const vec3 from = start_of(texel);
    vec3 light{};
    for (const BakeOrder::Lamp& lamp : order_.lamps) {
        const float distance = glm::distance(lamp.at, from);
        const vec3 direction = (lamp.at - from) / std::max(distance, ray_bias);
        const float slant = glm::dot(texel.normal, direction);
        if (distance < lamp.reach && slant > 0 &&
            !tracer_.first_hit(from, direction, distance, 0.5f)) {
            light += lamp.light * (slant * (1 - distance / lamp.reach));
        }
    }
    return light;
}

Gathered Gatherer::gather_occlusion(const Texel& texel) const {
    if (is_sealed_in(texel)) {
        return {.buried_openness = 0};
    }
    const glm::mat3 axes = axes_at(texel);
    float open = 0;
    int backs_seen = 0;
    for (std::size_t number = 0; number < directions_.size(); ++number) {
        const auto [direction, alpha_threshold] = ray_from(texel, axes, number);
        const std::optional<Tracer::Hit> hit =
            tracer_.first_hit(start_of(texel), direction, order_.occlusion_reach, alpha_threshold);
        open += hit ? 0 : 1;
        backs_seen += hit && !hit->is_two_sided && is_back(*hit, direction) ? 1 : 0;
    }
    open /= static_cast<float>(order_.rays);
    if (is_buried(backs_seen, order_.rays)) {
        return {.buried_openness = open};
    }
    return {glm::vec4{vec3{open}, 1}};
}

/// Whether no ray gets out at any distance, and most meet the inside of a solid. A room whose faces
/// point inward is meant to be seen, and is not sealed.
bool Gatherer::is_sealed_in(const Texel& texel) const {
    const glm::mat3 axes = axes_at(texel);
    int fronts_seen = 0;
    for (std::size_t number = 0; number < directions_.size(); ++number) {
        const auto [direction, alpha_threshold] = ray_from(texel, axes, number);
        const std::optional<Tracer::Hit> hit =
            tracer_.first_hit(start_of(texel), direction, endless, alpha_threshold);
        fronts_seen += hit && !is_back(*hit, direction) ? 1 : 0;
        if (!hit || 2 * fronts_seen > order_.rays) {
            return false;
        }
    }
    return true;
}

/// The sun is traced again from there. Of the sky it is taken to see all above the horizon.
vec3 Gatherer::bounced_off(const Tracer::Hit& hit, vec3 point) const {
    vec3 falling = order_.sky * (1 + hit.normal.y) / 2.0f;
    const float slant = glm::dot(hit.normal, toward_sun_);
    if (slant > 0 && !tracer_.is_blocked(point + hit.normal * ray_bias, toward_sun_)) {
        falling += order_.sun * slant;
    }
    constexpr float reflected = 0.8f;
    const vec3 colour = vec3{hit.colour.red, hit.colour.green, hit.colour.blue} / 255.0f;
    return falling * colour * reflected;
}

} // namespace benday
