#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// Recent motion, seen from above, in a square that follows the camera's focus. Bodies are stamped
/// straight into it. Grass and pliant things bend by it, and spring back as it fades.
class MotionMap {
public:
    struct Settings {
        int texels = 80; ///< On a side.
        float texel_metres = 0.5f;
        float half_life = 0.7f; ///< Seconds.
    };

    explicit MotionMap(const Settings& settings);

    /// Fades by one tick. The square moves by whole texels, so that stamps keep their places.
    void follow(vec2 focus);

    /// Pushes outward from a body, and along with its velocity.
    void stamp(vec2 place, float radius, vec2 velocity);

    /// No longer than 1. It is nothing outside the square.
    vec2 push_at(vec2 place) const;

    /// Sets `Scene::trodden`.
    void draw(Scene& scene);

private:
    bool holds(ivec2 texel) const;

    Settings settings_;
    ivec2 corner_{}; ///< In texels, from the world's origin.
    std::vector<vec2> pushes_;
    std::shared_ptr<LiveImage> picture_;
};

} // namespace benday
