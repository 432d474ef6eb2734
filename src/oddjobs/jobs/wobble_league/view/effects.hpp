#pragma once

#include "benday/scene/jolt.hpp"
#include "benday/scene/particles.hpp"
#include "benday/ui/exclamations.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"
#include "oddjobs/jobs/wobble_league/view/tempo.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// Dust, drops, ripples and lettered bursts. They keep out of the way of the clash that makes them.
class Effects {
public:
    explicit Effects(const Field& field);

    void advance(std::span<const Event> events);
    void throw_confetti(vec3 at);
    void puff_smoke(vec3 at);

    void draw(const benday::Frame& frame) const;
    void draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const;
    const benday::Jolt& jolt() const;

private:
    struct Ripple {
        vec3 at{};
        float force = 1;
        int age = 0;
    };

    void move_on();
    void answer(const Event& event);
    void answer_knock(const Event& event);
    void answer_burst(const Event& event);
    void splash(vec3 at, float force);
    void say(std::string_view key, Colour colour, vec3 at);
    void add_trails();
    void add_wakes();
    /// In Paint Ball, everything that flies is paint.
    Colour spray_of(int team) const;

    const Field& field_;
    Metronome metronome_;
    benday::Random random_;
    benday::Particles particles_;
    benday::Exclamations words_;
    std::vector<Ripple> ripples_;
    std::vector<benday::Splash> splashes_;
    std::optional<vec3> clash_; ///< The middle of the one that has stopped time.
    benday::Jolt jolt_;
    int ticks_ = 0;
};

} // namespace oddjobs::wobble_league
