#pragma once

#include "benday/scene/jolt.hpp"
#include "benday/scene/particles.hpp"
#include "benday/ui/exclamations.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Answers each event with a puff, a lettered burst, its pay or a shake.
class Effects {
public:
    explicit Effects(std::string_view seed);

    void advance(const State& state);
    void react(const World& world, const Event& event);

    void draw_particles(Scene& scene, float blend) const;
    void draw_words(const benday::Frame& frame, const benday::Viewport& viewport,
                    std::span<const benday::Rect> taken) const;

    const benday::Jolt& jolt() const;

private:
    void puff_for(const World& world, const Event& event);
    void add_steady_puffs(const World& world);
    void add_gear_puffs(const State& state);

    benday::Particles particles_;
    benday::History<benday::Particles> past_ = rewindable<benday::Particles>();
    benday::Particles sparks_; ///< The time machine's own, which never run backward.
    bool is_rewinding_ = false;
    benday::Exclamations words_;
    benday::Jolt jolt_;
    int ticks_ = 0;
    int events_seen_ = 0;
};

} // namespace oddjobs::bin_day
