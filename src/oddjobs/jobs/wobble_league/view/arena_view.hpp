#pragma once

#include "benday/paint/wet_coat.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scenery.hpp"
#include "oddjobs/jobs/wobble_league/view/hazards/hazard_view.hpp"

#include <memory>

namespace oddjobs::wobble_league {

/// The pitch with its paint, what moves on it, and all that stands round it.
class ArenaView {
public:
    ArenaView(const State& state, const std::filesystem::path& cache);

    /// Call it for each step of the world.
    void advance(std::span<const Event> events);
    /// Draws what stands round the pitch, and then the pitch. Returns the index of the first of the
    /// scene's things that is on the pitch.
    std::size_t draw(benday::Scene& scene, float blend);
    /// Takes what is on the pitch to where a raft has tilted it.
    benday::mat4 tilt(float blend) const;

    benday::Oven& oven();
    /// As `View::foresee`.
    void foresee(benday::Scene& scene) const;
    const Scenery& scenery() const;
    const HazardView& hazards() const;

private:
    /// Where all that moves is, at one step.
    struct Pose {
        std::vector<benday::Stance> surfaces;
        std::vector<vec3> tips;
        vec2 slope{};
    };

    Pose pose() const;
    void dress_look(benday::Look& look) const;
    void draw_movers(benday::Scene& scene, float blend);
    void draw_bumpers(benday::Scene& scene, float blend) const;
    void draw_dangers(benday::Scene& scene) const;

    const State& state_;
    Scenery scenery_;
    LitSetting setting_;
    std::unique_ptr<HazardView> hazards_;
    std::vector<benday::WetCoat> coats_;
    benday::MeshRef round_warning_;
    benday::MeshRef warning_stripe_;
    benday::MeshRef frost_;
    Pose before_;
    Pose now_;
    std::vector<int> ticks_since_bump_;
};

} // namespace oddjobs::wobble_league
