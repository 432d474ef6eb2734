#pragma once

#include "benday/core/error.hpp"
#include "benday/render/device/device.hpp"
#include "benday/scene/camera.hpp"

#include <memory>
#include <optional>

namespace benday {

enum class Planes {
    colour,
    depth,
    all, ///< Colour, depth and stencil.
};

struct TargetFormat {
    ivec2 size{};
    Planes planes = Planes::all;
    int samples = 0; ///< Above 0 it has all planes, and shaders can read only a copy of it.

    bool operator==(const TargetFormat&) const = default;
};

/// The driver has no room for a target, or does not allow its size or its samples.
class TargetRefused : public Error {
public:
    explicit TargetRefused(ivec2 size);
};

/// A picture to draw into.
class Target {
public:
    /// Throws `TargetRefused`. Leaves no target bound.
    Target(Device& device, const TargetFormat& format);

    /// Sends drawing and clearing to the whole picture, or to a part of it.
    void bind();
    void bind(const Rect& area);

    /// The same with no depth or stencil, so that a shader may read the depth.
    void bind_colour();
    void bind_colour(const Rect& area);

    /// Keeps drawing inside some pixels, until a target is next bound.
    void clip(const PixelRect& pixels);

    PixelRect pixels_of(const Rect& area) const;

    /// Copies some pixels into the same place of another target, resolving any samples. Leaves no
    /// target bound.
    void copy_to(Target& other, const PixelRect& pixels, Planes planes);

    /// Copies an area into a second picture, which is kept for this. Leaves no target bound.
    const Target& copy_out(const Rect& area, Planes planes);

    void copy_to_window();
    Image read();

    const TargetFormat& format() const {
        return format_;
    }

    const GpuTexture& colour() const;
    const GpuTexture& depth() const;

private:
    void attach_textures();
    void attach_samples();
    void bind(const Handle& framebuffer, const Rect& area);

    Device* device_;
    TargetFormat format_;
    Handle framebuffer_{HandleKind::framebuffer};
    Handle colour_framebuffer_{HandleKind::framebuffer};
    std::optional<GpuTexture> colour_;
    std::optional<GpuTexture> depth_;
    std::vector<Handle> sample_buffers_;
    std::unique_ptr<Target> copy_;
};

/// The target that `kept` holds, made anew if it has another format.
Target& keep_target(std::optional<Target>& kept, Device& device, const TargetFormat& format);

} // namespace benday
