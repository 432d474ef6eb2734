#pragma once

#include "benday/render/renderer.hpp"
#include "benday_tool/arguments.hpp"

namespace benday::tool {

/// Shows a model of any size as the look is meant to be seen: it is scaled so that the camera is
/// `camera_metres` away, and stands at the origin.
class Stand {
public:
    static constexpr float camera_metres = 40;

    /// Where the aim has no eye, the camera holds all of the model at each of so many even turns.
    Stand(std::span<const ModelPart> parts, const Aim& aim, float aspect, int turns = 1);

    /// The files material.glsl and screen.glsl are used if they are among them.
    void use_shaders(const ShaderFiles& files);

    /// Fills a scene that has its size and look. It changes that look to suit the picture.
    void draw(Scene& scene, std::span<const ModelPart> parts, float turned = 0) const;

    /// Whether the camera sees next to nothing of the parts, since their faces point away from it.
    bool sees_only_backs(std::span<const ModelPart> parts) const;

    Orbit orbit;
    bool has_floor = true; ///< Without it, the background is clear.

private:
    float field_of_view_;
    mat4 placing_{1};
    float radius_ = 1; ///< About the upright axis.
    float height_ = 1;
    MeshRef floor_;
    std::shared_ptr<const Shader> material_;
    std::vector<Shader> screen_passes_;
};

} // namespace benday::tool
