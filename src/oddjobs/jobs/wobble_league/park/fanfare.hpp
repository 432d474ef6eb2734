#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"
#include "oddjobs/jobs/wobble_league/view/cues.hpp"
#include "oddjobs/jobs/wobble_league/view/effects.hpp"

namespace oddjobs::wobble_league {

/// The sound, smoke and lettered burst that answer each of the grounds' own events.
class Fanfare {
public:
    Fanfare(const Roam& roam, Effects& effects, Cues& cues);

    /// `middle` is the x that is heard straight ahead.
    void advance(int confirmed_ticks, float middle);
    void draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const;

private:
    void show(const Tiding& tiding);

    const Roam& roam_;
    Effects& effects_;
    Cues& cues_;
    benday::EventReader<Tiding> tidings_;
    benday::Exclamations words_;
};

} // namespace oddjobs::wobble_league
