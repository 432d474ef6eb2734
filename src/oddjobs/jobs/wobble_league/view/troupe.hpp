#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/art/animal.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

art::animals::Model model_of(const Entrant& entrant, int team);

/// The animals and the ball, between two ticks.
class Troupe {
public:
    explicit Troupe(const Field& field);

    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame) const;

    const art::animals::Model& model(int seat) const;
    art::animals::Posture posture(int seat, float blend) const;

private:
    struct Actor {
        art::animals::Model model;
        Entrant modelled;
        art::animals::Posture before;
        art::animals::Posture now;
        benday::MeshRef marker; ///< While a bot plays it.
        float squash_speed = 0;
        float sunk = 0;   ///< In water, where it is drawn lower than it floats.
        float ground = 0; ///< The height of what is under it.
    };

    void follow(Actor& actor, const Animal& animal) const;
    float ground_under(vec3 point) const;
    void draw_ball(benday::Scene& scene, float blend) const;

    const Field& field_;
    std::vector<Actor> actors_;
    benday::MeshRef persons_marker_;
    std::array<benday::MeshRef, 1 + benday::most_seats> balls_; ///< Nobody's, and then each team's.
    benday::Stance ball_before_;
    benday::Stance ball_now_;
    float ball_swell_ = 0;
};

} // namespace oddjobs::wobble_league
