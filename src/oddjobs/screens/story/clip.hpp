#pragma once

#include "oddjobs/career/chronicle.hpp"
#include "oddjobs/screens/story/footage.hpp"

namespace oddjobs {

/// A few seconds round an incident, from close by. Time slows as it happens.
class Clip {
public:
    /// It starts to load at once.
    Clip(const Footage& footage, Incident incident);

    /// Until it is, it stands still and draws nothing. Throws `benday::Error` if it cannot load.
    bool is_ready();
    bool is_over() const;
    const Incident& incident() const;

    /// Plays so many seconds of the viewer's time.
    void advance(double seconds);

    /// The level, and the incident's word once it has happened.
    void draw(const benday::Frame& frame) const;

    /// Its sounds are as slow as its picture.
    void listen(benday::Soundscape& sounds) const;

private:
    float pace() const;

    Incident incident_;
    ReplayTask loading_;
    std::unique_ptr<Replay> replay_;
    double ticks_past_ = 0; ///< Since the incident. It is negative before.
};

/// The frame for a close-up of an incident that fills the picture, with no HUD.
benday::Frame close_up_frame(benday::Frame frame, const Incident& incident);

} // namespace oddjobs
