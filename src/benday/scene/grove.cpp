#include "benday/scene/grove.hpp"

#include "benday/assets/relief.hpp"
#include "benday/core/assert.hpp"

#include <algorithm>

namespace benday {
namespace {

constexpr int card_texels = 192;

/// A step in depth that gets a line, as a share of the card's side.
constexpr float inked_step = 0.07f;

mat4 matrix_of(glm::vec4 plant) {
    return Placement{.at = plant, .scale = vec3{plant.w}}.matrix();
}

/// From the light bands alone, since dots would swim on a card.
Colour lit(Colour colour, float sun, const Look& look) {
    const vec3 paint = vec3{colour.red, colour.green, colour.blue} / 255.0f;
    const float light = sun > look.full_light_above ? 1 : look.half_light;
    return to_colour(paint * (sun > look.shade_below ? vec3{light} : look.shade));
}

/// A relief looks straight down, so the model is laid on its back and lifted clear of the floor.
ImageRef render_card(const Mesh& model, const mat4& laid_down, float side, const Look& look) {
    Relief relief({.metres = side, .texels = card_texels, .ink = look.ink, .hollow_metres = 1e6f});
    relief.add(model, laid_down);
    const Image normals = relief.normal_map();
    const vec3 sun = glm::normalize(glm::mat3{laid_down} * look.toward_sun);
    const auto nearness = [&](ivec2 texel) {
        return relief.height_at(((vec2{texel} + 0.5f) / float{card_texels} - 0.5f) * side);
    };
    constexpr std::array<ivec2, 8> around{
        {{2, 0}, {-2, 0}, {0, 2}, {0, -2}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

    Image card = relief.colour_map();
    for (int index = 0; index < std::ssize(card.pixels); ++index) {
        const ivec2 texel{index % card_texels, index / card_texels};
        Colour& pixel = card.pixels[index];
        const auto stands_out = [&](ivec2 step) {
            return nearness(texel + step) > nearness(texel) + inked_step * side;
        };
        if (std::ranges::any_of(around, stands_out)) {
            pixel = look.ink;
        } else if (nearness(texel) > 0) {
            const vec2 lean =
                vec2{normals.pixels[index].red, normals.pixels[index].green} / 127.5f - 1.0f;
            const vec3 normal = raised(lean, std::sqrt(std::max(1 - glm::dot(lean, lean), 0.0f)));
            pixel = lit(pixel, glm::dot(normal, sun), look);
        } else {
            pixel = with_opacity(look.ink, 0);
        }
    }
    return std::make_shared<const Image>(std::move(card));
}

} // namespace

Grove::Grove(MeshRef model, float pitch, const Look& look) : model_(std::move(model)) {
    BENDAY_ASSERT(model_ != nullptr);
    middle_ = model_->bounds.centre();
    constexpr float margin = 1.04f;
    const mat4 turned =
        Placement{.pitch = pitch - 90}.matrix() * Placement{.at = -middle_}.matrix();
    for (const Vertex& vertex : model_->vertices) {
        const vec2 seen = glm::abs(on_ground(transform_point(turned, vertex.position)));
        side_ = std::max(side_, 2 * margin * std::max(seen.x, seen.y));
    }
    const mat4 lifted = Placement{.at = {0, 2 * side_, 0}}.matrix();
    picture_ = render_card(*model_, lifted * turned, side_, look);
}

void Grove::plant(vec3 root, float scale) {
    plants_.emplace_back(root, scale);
}

MeshRef Grove::solid() const {
    Mesh all;
    for (const glm::vec4 plant : plants_) {
        for (const std::uint32_t index : model_->indices) {
            all.indices.push_back(all.vertices.size() + index);
        }
        for (Vertex vertex : model_->vertices) {
            vertex.position = vec3{plant} + vertex.position * plant.w;
            all.vertices.push_back(vertex);
        }
    }
    return std::make_shared<const Mesh>(std::move(all));
}

void Grove::draw(Scene& scene) const {
    for (const glm::vec4 plant : plants_) {
        if (scene.look.billboards) {
            scene.cards.push_back({picture_, vec3{plant} + middle_ * plant.w, side_ * plant.w});
        } else {
            scene.things.push_back(
                {.mesh = model_, .transform = matrix_of(plant), .is_shadow_baked = true});
        }
    }
}

} // namespace benday
