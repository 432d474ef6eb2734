#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// No tree's crown reaches further from its trunk, or higher, than this.
constexpr float crown_radius = 2.8f;
constexpr float crown_top = 7.6f;

/// Follows the truck from behind, or the driver on foot. It keeps within the street, with a clear
/// line to its subject, and rises over trees.
class ChaseCamera {
public:
    explicit ChaseCamera(const State& state);

    void advance(const State& state, const Step& step);

    /// Between the last two ticks.
    benday::Camera camera(float blend) const;

private:
    /// How the subject is framed. Lengths are metres.
    struct Shot {
        float back = 0;
        float aside = 0; ///< To the right.
        float height = 0;
        float ahead = 0; ///< To where it looks.
        float swing = 0; ///< Degrees round to the subject's right side.
        float field_of_view = 0;

        void ease_to(const Shot& wanted);
    };

    static Shot best_hatch_shot(const State& state);
    Shot wanted_shot(const State& state) const;
    void watch_hatch(const State& state);
    void place(const State& state);

    vec2 heading_;
    vec2 subject_;
    vec2 lag_{};  ///< Of the aim behind the subject, after the driver steps out or in.
    vec2 give_{}; ///< How far walls have pushed the eye.
    bool is_on_foot_ = false;
    int ticks_standing_ = 0;
    std::optional<Shot> hatch_shot_;
    Shot shot_;
    benday::Camera before_;
    benday::Camera now_;
};

} // namespace oddjobs::sundae_drive
