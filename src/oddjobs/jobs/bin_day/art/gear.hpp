#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

constexpr Colour time_violet = rgb(0xc77dff);

/// What can be bolted to the lorry. Each part stands on its own origin unless it says otherwise.
struct LorryGear {
    MeshRef funnel;  ///< In the lorry's axes.
    MeshRef knuckle; ///< About its middle.
    MeshRef boom;    ///< Runs 1 m along +z.
    MeshRef claw;    ///< Hangs from the wrist.
    MeshRef cannon;  ///< Aims along +z.
    MeshRef droplet; ///< About its middle, with a radius of 1.
    MeshRef anchor;  ///< Hangs from its ring.
    MeshRef chain;   ///< Runs 1 m along +z.
    MeshRef klaxon;  ///< Blows along +z.
    std::array<MeshRef, 3> pigs;
    MeshRef wind_up_key;
    MeshRef steering_wheel;
};

LorryGear make_lorry_gear();

struct TimeMachine {
    MeshRef base;
    MeshRef core; ///< About its middle, for drawing as `Surface::glowing`.

    /// In the order that they blow off: a dish, a coil, and an alarm clock about its middle.
    std::array<MeshRef, 3> pieces;
    MeshRef clock_hand; ///< Points up from the clock's middle.
};

TimeMachine make_time_machine();

/// What a figure can wear, each part in the axes of the joint that carries it.
struct CrewGear {
    std::array<MeshRef, 3> skates; ///< For the left leg: wheels, then wings, then a rocket.
    MeshRef glove;
    MeshRef spring; ///< For a sleeve.
    MeshRef hose_pack;
    MeshRef mallet;                 ///< Rises from the grip.
    std::array<MeshRef, 2> helmets; ///< They stand on their rims.
    MeshRef belt;
};

CrewGear make_crew_gear();

/// A spring glove's spring as it snatches a bin. It runs 1 m along +z.
MeshRef make_stretched_spring();

/// What a piggy bank sneezes out. It is about its middle, and faces +z.
MeshRef make_coin();

} // namespace oddjobs::art
