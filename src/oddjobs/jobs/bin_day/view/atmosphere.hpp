#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Snow, rain, and the look of time running backward.
class Atmosphere {
public:
    Atmosphere(const State& /*state*/, const benday::Options& /*options*/) {}

    void advance(const State& /*state*/) {}

    void draw(const benday::Frame& /*frame*/, const Glimpse& /*glimpse*/,
              const benday::Viewport& /*viewport*/) {}
};

} // namespace oddjobs::bin_day
