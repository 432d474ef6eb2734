#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// A top-down map of recent motion, in a square that follows the camera's focus. Moving bodies are
/// stamped into it. It bends grass and things with `Thing::is_pliant`, which spring back as it
/// fades.
class MotionMap {
public:
    struct Settings {
        int texels = 80; ///< The number of texels on a side.
        float texel_metres = 0.5f;
        float half_life = 0.7f; ///< Seconds in which a stamp fades by half.
    };

    explicit MotionMap(const Settings& settings);

    /// Fades the map by one tick, and centres it on `focus`. It moves by whole texels, so that
    /// stamps keep their positions.
    void follow(vec2 focus);

    /// Pushes plants outward from a body, and along its velocity.
    void stamp(vec2 place, float radius, vec2 velocity);

    /// The push at a position. Its length is at most 1, and 0 outside the square.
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
