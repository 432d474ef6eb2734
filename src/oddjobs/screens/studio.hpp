#pragma once

#include "benday/scene/camera.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/backdrops.hpp"
#include "oddjobs/art/figure_pose.hpp"

#include <array>
#include <optional>

namespace oddjobs {

using benday::Costumes;

benday::Camera camera_on(const benday::Orbit& orbit, float field_of_view);

/// Poses the crew outside any level.
class Studio {
public:
    /// Four places side by side, of which those in `present` are filled and those in `waving`
    /// cheer.
    void draw_line_up(const benday::Frame& frame, benday::SeatSet present, benday::SeatSet waving,
                      float seconds);

    /// One of the crew from close by, who strikes a pose now and then.
    void draw_portrait(const benday::Frame& frame, const Costumes& costumes, int seat,
                       float seconds);
    /// The frame's crew race toward the camera, out of a sunburst.
    void draw_chase(const benday::Frame& frame, float seconds);
    /// The crew in a row, each on a step that is higher for a better place. Those in place 0 cheer.
    void draw_podium(const benday::Frame& frame, const std::array<int, benday::most_seats>& places,
                     float seconds);

    /// An empty turntable, for a job to put its vehicle on. The camera swings to and fro.
    void draw_turntable(const benday::Frame& frame, benday::Orbit orbit, float seconds) const;

    /// Adds one of the crew, and returns the figure that was drawn.
    const art::Figure& add_worker(benday::Scene& scene, const Costumes& costumes, int seat,
                                  const art::FigurePose& pose);

    void add_garage(benday::Scene& scene) const;

private:
    struct Dressed {
        std::optional<benday::Costume> costume;
        art::Figure figure;
    };

    using StepsByPlace = std::array<benday::MeshRef, benday::most_seats>;

    std::array<Dressed, benday::most_seats> figures_;
    std::array<StepsByPlace, benday::most_seats> steps_;
    benday::MeshRef pavement_ = art::make_pavement_strip();
    benday::MeshRef sunburst_ = art::make_sunburst();
    benday::MeshRef turntable_ = art::make_turntable();
    benday::MeshRef garage_ = art::make_garage();
};

} // namespace oddjobs
