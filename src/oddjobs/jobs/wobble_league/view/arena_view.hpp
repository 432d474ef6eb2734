#pragma once

#include "benday/paint/wet_coat.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scenery.hpp"

namespace oddjobs::wobble_league {

/// The pitch with its paint, what moves on it, and all that stands round it.
class ArenaView {
public:
    ArenaView(const State& state, const std::filesystem::path& cache);

    void advance(std::span<const Event> events);
    void draw(benday::Scene& scene, float blend);

    benday::Oven& oven();

    /// As `View::foresee`.
    void foresee(benday::Scene& scene) const;

    /// The colour of the ground, for what lies beyond it.
    Colour distance() const;

private:
    void draw_ring(benday::Scene& scene) const;
    void draw_movers(benday::Scene& scene, float blend);
    void draw_bumpers(benday::Scene& scene, float blend) const;
    std::vector<benday::Stance> stances() const;

    const State& state_;
    Scenery scenery_;
    LitSetting setting_;
    std::vector<benday::WetCoat> coats_;
    benday::MeshRef ring_;
    std::vector<benday::Stance> before_; ///< Of each of the pitch's surfaces.
    std::vector<benday::Stance> now_;
    std::vector<int> ticks_since_bump_;
};

} // namespace oddjobs::wobble_league
