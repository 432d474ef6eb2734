#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// A sound for each event, panned by its place. Each animal has a voice of its own.
class Cues {
public:
    explicit Cues(const Field& field);

    /// `middle` is the x that is heard straight ahead.
    void advance(std::span<const Event> events, float middle = 0);
    void add(benday::Sound cue);
    void listen(benday::Soundscape& soundscape);

private:
    void add_voice(int seat, float pan);

    const Field& field_;
    benday::Random random_;
    std::vector<benday::Sound> cues_;
};

/// For a point so far east of what is heard straight ahead.
float pan_at(float east);

} // namespace oddjobs::wobble_league
