#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/art/animal.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"
#include "oddjobs/jobs/wobble_league/view/balls_view.hpp"
#include "oddjobs/jobs/wobble_league/view/tempo.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// A player's own hat, if they have one, replaces the entrant's.
std::string_view hat_of(const Entrant& entrant, const benday::Costume& own);
art::animals::Model model_of(const Entrant& entrant, int team,
                             const std::optional<benday::Costume>& own = {});

/// The animals and the balls, between two ticks.
class Troupe {
public:
    explicit Troupe(const Field& field);

    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame) const;
    /// Has an animal make a face for a while, whatever it is doing.
    void set_mood(int seat, art::animals::Mood mood, int ticks);

    /// Gives the seats' animals their players' hats and faces.
    void dress(const benday::Costumes& costumes);

    const art::animals::Model& model(int seat) const;
    /// `blend` is a frame's.
    art::animals::Posture posture(int seat, float blend) const;

private:
    struct Actor {
        art::animals::Model model;
        Entrant modelled;
        benday::Costume costume;
        art::animals::Posture before;
        art::animals::Posture now;
        benday::MeshRef marker;
        benday::MeshRef arc;    ///< How far a swing will reach.
        benday::MeshRef circle; ///< And a fully charged one.
        art::animals::Mood mood{};
        int mood_ticks = 0;
        float squash_speed = 0;
        float tangle = 0;            ///< From 0 to 1.
        float sunk = 0;              ///< In water, where it is drawn lower than it floats.
        std::optional<float> ground; ///< The height of what is under it.
    };

    void follow(Actor& actor, const Animal& animal) const;
    void animate(Actor& actor, const Animal& animal) const;
    void draw_marks(const benday::Frame& frame, int seat, const art::animals::Posture& shown) const;

    const Field& field_;
    Metronome metronome_;
    std::vector<Actor> actors_;
    benday::MeshRef pointer_;
    BallsView balls_;
};

} // namespace oddjobs::wobble_league
