#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// What one camera sees of a scene: the input of every pass.
struct RenderView {
    struct Visible {
        const Thing* thing = nullptr;
        Bounds bounds;   ///< In the world.
        float depth = 0; ///< Of its middle.
    };

    /// Sets the camera up and culls the things, which keep the scene's order. `scale` is the
    /// target's size over the scene's.
    void set_up(const Scene& source, const Viewport& viewport, float scale);

    void sort_near_to_far();

    /// Keeps the things whose silhouette may show through one of the sprites.
    void keep_silhouettes_under(std::span<const Sprite> sprites);

    /// A length in pixels at 720 lines, on the target.
    float scaled_pixels(float pixels) const;

    /// Whether the look asks for any part of the post-process, which takes the place of printing.
    bool is_dusk() const;

    /// The outline's width on the target.
    float ink_pixels() const;

    /// Toward the sun, or the flash.
    vec3 toward_light() const;

    /// 1 for a camera 22 m or more from its target, a half down to 15 m, a quarter to half of that,
    /// and so on.
    /// It goes in steps, since dots and shadows would slide over the ground as it changed.
    float camera_scale() const;

    /// Metres from the eye at which dots on the ground have their usual size.
    float dot_distance() const;

    /// Metres from the eye beyond which there are no shadows.
    float shadow_reach() const;

    const Scene* scene = nullptr;
    const Look* look = nullptr;
    float seconds = 0;
    Camera camera; ///< With its near plane filled in.
    float aspect = 1;
    mat4 view_projection{1};
    Rect area;              ///< On the target.
    float target_lines = 0; ///< The whole target's height, by which dots and ink are sized.
    std::vector<Visible> visible;
    std::vector<const Thing*> backdrop; ///< In view or not. None of it is in `visible`.
};

} // namespace benday
