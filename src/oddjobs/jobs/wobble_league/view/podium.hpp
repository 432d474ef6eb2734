#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

namespace oddjobs::wobble_league {

/// Where the teams stand when it is all over: the winners high and cheering, the others low.
class Podium {
public:
    explicit Podium(const State& state);

    /// `seconds` count from when it starts to rise.
    void draw(benday::Scene& scene, const Troupe& troupe, float seconds) const;

    /// It leaves the left of the picture to the summary.
    static benday::Camera camera(float aspect);

    /// Over the winners' heads.
    vec3 top() const;

private:
    /// The middle of the top of a team's step.
    vec3 step_of(int team) const;

    const State& state_;
    std::vector<benday::MeshRef> steps_; ///< For each team.
    benday::MeshRef cup_;
};

/// The four entrants in a row, for a lobby. `cheering` seats bounce.
void draw_line_up(const benday::Frame& frame, std::span<const art::animals::Model> models,
                  benday::SeatSet present, benday::SeatSet cheering, float seconds);

} // namespace oddjobs::wobble_league
