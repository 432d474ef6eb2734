#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <memory>

namespace oddjobs::wobble_league {

/// The moving parts of one arena's hazards. Each is a file in this folder.
class HazardView {
public:
    virtual ~HazardView() = default;

    /// Draws what stands on the pitch, and so tilts with it. `tips` are the grabbers'.
    virtual void draw(benday::Scene& scene, std::span<const vec3> tips) const = 0;

    /// Draws what does not.
    virtual void draw_beyond(benday::Scene& /*scene*/) const {}

    /// Adds what the camera must hold.
    virtual void add_landmarks(std::vector<vec3>& /*points*/) const {}
};

// The state must outlive them.
std::unique_ptr<HazardView> make_crusher_view(const State& state);
std::unique_ptr<HazardView> make_squid_view(const State& state);
std::unique_ptr<HazardView> make_signals_view(const State& state);
std::unique_ptr<HazardView> make_trapdoors_view(const State& state);

} // namespace oddjobs::wobble_league
