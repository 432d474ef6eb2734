#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// A glowing vortex in a ring of sparks. It keeps no state: its picture is a function of the time.
class Portal {
public:
    struct Settings {
        float radius = 4;
        Colour throat = rgb(0x35157a);
        Colour arms = rgb(0xb04dff);
        Colour bright = rgb(0x6ff3ff);
        int sparks = 110;
        Lamp lamp{.reach = 24,
                  .light = {1.25f, 1.05f, 1.6f},
                  .glare = {0.22f, 0.1f, 0.34f},
                  .elsewhere = {0.6f, 0.56f, 0.78f}}; ///< `add_to` sets its position.
    };

    explicit Portal(const Settings& settings);

    /// Adds the portal at the placement's origin, facing +z, and sets `Look::lamp` to its light.
    /// `openness` is 0 when it is shut and 1 at its full size. Does nothing if `Look::portal` is
    /// off.
    void add_to(Scene& scene, const Placement& placement, float openness, float seconds) const;

private:
    /// One of the discs that turn inside each other.
    struct Layer {
        MeshRef mesh;
        float degrees_a_second = 0;
    };

    void add_sparks(Scene& scene, const mat4& mouth, float seconds) const;

    Settings settings_;
    std::vector<Layer> layers_;
    MeshRef spark_;
};

} // namespace benday
