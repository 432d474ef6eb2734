#include "benday/render/passes/card_fading.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

Rect bounding_rect(const Sprite& sprite) {
    const vec2 size = glm::abs(sprite.across) + glm::abs(sprite.down);
    const vec2 centre = sprite.corner + (sprite.across + sprite.down) / 2.0f;
    return {.corner = centre - size / 2.0f, .size = size};
}

float area_in(const Rect& rect) {
    return rect.size.x * rect.size.y;
}

float shared_area(const Rect& one, const Rect& other) {
    const vec2 high = glm::min(one.corner + one.size, other.corner + other.size);
    return area_in({.size = glm::max(high - glm::max(one.corner, other.corner), 0.0f)});
}

bool are_close(const Bounds& one, const Bounds& other) {
    constexpr float widest_gap = 1;
    const vec3 gap = glm::max(one.low - other.high, other.low - one.high);
    return std::max({gap.x, gap.y, gap.z}) < widest_gap;
}

/// The things with a silhouette that make up one character.
struct Body {
    Colour silhouette;
    Bounds bounds;
};

/// A character's parts follow each other, have one silhouette colour, and lie close together.
std::vector<Body> bodies_in(const RenderFrame& frame, Layers sees) {
    std::vector<Body> bodies;
    for (const Drawable& item : frame.things) {
        const Thing& thing = *item.thing;
        if (thing.silhouette.alpha == 0 || !thing.fades_cards || (thing.layers & sees) == 0) {
            continue;
        }
        if (bodies.empty() || bodies.back().silhouette != thing.silhouette ||
            !are_close(bodies.back().bounds, item.bounds)) {
            bodies.push_back({thing.silhouette});
        }
        bodies.back().bounds.take_in(item.bounds.low);
        bodies.back().bounds.take_in(item.bounds.high);
    }
    return bodies;
}

std::vector<Rect> players_on_screen(const RenderFrame& frame) {
    // A box's corners are mostly empty, so only its middle counts.
    constexpr float core = 0.7f;
    std::vector<Rect> players;
    for (const Viewport& viewport : frame.scene->viewports) {
        const mat4 to_clip =
            viewport.camera.view_projection(viewport.area.size.x / viewport.area.size.y);
        for (const Body& body : bodies_in(frame, viewport.sees)) {
            const vec3 half = body.bounds.size() * (core / 2);
            const Bounds middle{body.bounds.centre() - half, body.bounds.centre() + half};
            const Rect area = area_covered(middle, to_clip, viewport.area);
            if (Frustum(to_clip).touches(middle) && area_in(area) < area_in(viewport.area)) {
                players.push_back(area);
            }
        }
    }
    return players;
}

float opacity_over(const Rect& card, std::span<const Rect> players) {
    constexpr float faintest = 0.25f;
    // A label is lower than a player, so it never fades the whole way.
    constexpr vec2 fading_cover{0.2f, 0.95f};
    float covered = 0;
    for (const Rect& player : players) {
        covered = std::max(covered, shared_area(card, player) / std::max(area_in(player), 1.0f));
    }
    return glm::mix(1.0f, faintest, glm::smoothstep(fading_cover.x, fading_cover.y, covered));
}

bool lies_on(const Rect& rect, const Rect& card) {
    return card.contains(rect.centre()) && shared_area(rect, card) >= area_in(rect) / 2;
}

} // namespace

OverlayOpacities fade_cards(const RenderFrame& frame) {
    const Scene& scene = *frame.scene;
    OverlayOpacities opacities{std::vector(scene.sprites.size(), 1.0f),
                               std::vector(scene.insets.size(), 1.0f)};
    if (!frame.look->see_through) {
        return opacities;
    }
    const std::vector<Rect> players = players_on_screen(frame);
    for (std::size_t first = 0; first < scene.sprites.size(); ++first) {
        const Rect card = bounding_rect(scene.sprites[first]);
        const float opacity = scene.sprites[first].see_through ? opacity_over(card, players) : 1;
        if (opacity == 1) {
            continue;
        }
        std::size_t end = first;
        for (; end < scene.sprites.size() && lies_on(bounding_rect(scene.sprites[end]), card);
             ++end) {
            // Its words fade less than it does, and can still be read.
            const float own = end == first ? opacity : std::sqrt(opacity);
            opacities.sprites[end] = std::min(opacities.sprites[end], own);
        }
        for (std::size_t index = 0; index < scene.insets.size(); ++index) {
            const Inset& inset = scene.insets[index];
            if (inset.sprites_below > first && inset.sprites_below <= end &&
                lies_on(inset.viewport.area, card)) {
                opacities.insets[index] = std::min(opacities.insets[index], opacity);
            }
        }
    }
    return opacities;
}

} // namespace benday
