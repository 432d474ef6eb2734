#pragma once

#include "benday/scene/jolt.hpp"
#include "benday/scene/particles.hpp"
#include "benday/ui/exclamations.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// Answers each event with a puff, a lettered burst, its sum or a shake, and lets the jingle's
/// notes, the tyres' smoke and the night's fireworks rise.
class Effects {
public:
    explicit Effects(std::string_view seed);

    void advance(const State& state, const Step& step);
    void react(const State& state, const Event& event);

    void draw(Scene& scene, const Glimpse& glimpse) const;
    void draw_words(const benday::Frame& frame, const benday::Viewport& viewport,
                    std::span<const benday::Rect> taken) const;

    const benday::Jolt& jolt() const;

private:
    struct Note {
        vec3 at{};
        vec3 velocity{};
        Colour colour;
        int age = 0;
    };

    void puff_for(const State& state, const Event& event);
    void drop_scoop(const State& state, const Event& event);
    void let_off_fireworks(const State& state);
    void add_steady_puffs(const State& state);
    void play_note(const State& state);

    benday::Random random_;
    benday::Particles particles_;
    benday::Exclamations words_;
    MeshRef quaver_;
    MeshRef spark_;
    std::vector<Note> notes_;
    std::vector<Note> fireworks_;
    benday::Jolt jolt_;
    int ticks_ = 0;
};

} // namespace oddjobs::sundae_drive
