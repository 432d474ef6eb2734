#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/passes/render_view.hpp"

#include <optional>

namespace benday {

/// The sky is a panorama, which is painted once and then turned about the eye as the clouds drift.
class SkyPass {
public:
    /// Paints the panorama, unless it is there already. Colours and drift may change without that.
    /// May leave its own target bound.
    void paint(Gpu& gpu, const Scene& scene);

    /// Fills what is still empty above the horizon, but for the backdrop.
    void draw(Gpu& gpu, const RenderView& view) const;

private:
    /// The settings that the panorama depends on.
    struct PanoramaKey {
        int rows = 0;
        float cover = 0;
        float softness = 0;
        float brush = 0; ///< With none, the clouds are left smooth.

        bool operator==(const PanoramaKey&) const = default;
    };

    std::optional<PanoramaKey> painted_;
    std::optional<Target> panorama_;
};

/// What lies under the horizon, or behind everything in a look with no sky.
Colour background_of(const Look& look, const Viewport& viewport);

} // namespace benday
