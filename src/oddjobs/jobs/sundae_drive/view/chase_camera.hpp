#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// Follows the truck from behind, or the driver on foot, with a clear line to its subject. It
/// swings to the hatch for a queue, and away to a landmark or a view.
class ChaseCamera {
public:
    explicit ChaseCamera(const State& state);

    void advance(const State& state, const Step& step);

    void react(const State& state, const Event& event);

    /// What must not be hidden.
    vec2 subject() const;

    /// Between the last two ticks.
    benday::Camera camera(float blend) const;

private:
    /// How the subject is framed. Lengths are metres.
    struct Shot {
        float back = 0;
        float aside = 0; ///< To the right.
        float height = 0;
        float ahead = 0; ///< To where it looks.
        float aim = 0;   ///< How high it looks.
        float swing = 0; ///< Degrees round to the subject's right side.
        float field_of_view = 0;

        void ease_to(const Shot& wanted);
    };

    /// A look away from the truck.
    struct Gaze {
        vec3 eye{};
        vec3 target{};
        vec3 last_target{}; ///< It pans to this.
        int ticks = 0;
        int length = 1;
    };

    static Shot best_hatch_shot(const State& state);

    Shot wanted_shot(const State& state) const;
    void watch_hatch(const State& state);
    void place(const State& state);
    void look_away();

    vec2 heading_;
    vec2 subject_;
    vec2 lag_{};  ///< Of the aim behind the subject, after the driver steps out or in.
    vec2 give_{}; ///< How far walls have pushed the eye.
    bool is_on_foot_ = false;
    int ticks_standing_ = 0;
    float ground_ = 0; ///< The height that it rides over.
    std::optional<Shot> hatch_shot_;
    std::optional<Gaze> gaze_;
    Shot shot_;
    benday::Camera before_;
    benday::Camera now_;
};

} // namespace oddjobs::sundae_drive
