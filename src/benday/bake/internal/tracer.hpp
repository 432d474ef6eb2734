#pragma once

#include "benday/geometry/mesh.hpp"

#include <embree3/rtcore.h>

#include <optional>

namespace benday {

/// Traces rays through meshes, from any number of threads.
class Tracer {
public:
    struct Hit {
        float distance = 0;
        vec3 normal{};
        Colour colour;
    };

    explicit Tracer(std::vector<MeshRef> meshes);

    std::optional<Hit> first_hit(vec3 from, vec3 direction, float reach) const;
    bool is_blocked(vec3 from, vec3 direction) const;

private:
    std::vector<MeshRef> meshes_;
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device_;
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

} // namespace benday
