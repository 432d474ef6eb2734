#pragma once

#include "oddjobs/jobs/bin_day/art/lorry.hpp"

namespace oddjobs::art {

/// The Raccoon King, and the lorry of patched junk that he rides on. It is the size of the crew's,
/// and has an open bin for a back, whose mouth is at y = 2.6 and z = -2.
struct KingsLorry {
    MeshRef body;
    MeshRef wheel;
    MeshRef lid;
    MeshRef king; ///< A fat raccoon in a crown and a cape, 3 m tall.
    MeshRef arm;
    MeshRef jaw;
    MeshRef sceptre;
    MeshRef dazed_eyes;
};

struct KingPose {
    float lid = 0;   ///< From 0, shut, to 1, open.
    float lob = 0;   ///< From 0 to 1 through a throw.
    float gloat = 0; ///< From 0 to 1: how much he shakes with laughter.
    float reel = 0;  ///< From 0 to 1: how far a hit has rocked him back.
};

KingsLorry make_kings_lorry();
/// The King stands on the cab, and faces the back.
void add_kings_lorry(Scene& scene, const KingsLorry& lorry, const LorryPose& pose,
                     const KingPose& king, const Thing& style);
/// The King alone. He stands at the origin of `style.transform`, and faces its +z.
void add_king(Scene& scene, const KingsLorry& lorry, const KingPose& pose, float seconds,
              const Thing& style);

/// What the Baron's geese bring to the siege.
struct SiegeEngines {
    MeshRef ram;      ///< A roofed frame on wheels, 4.4 m long and 2.4 m wide, pushed by geese.
    MeshRef log;      ///< The ram's beam, with a goose's head. It slides along z in the frame.
    MeshRef catapult; ///< 3 m long, with its axle along x at y = 0.8.
    MeshRef spoon;    ///< The catapult's arm, which runs 2.4 m along -z from the axle.
    MeshRef banner;   ///< The Baron's, on a pole 4 m high.
};

SiegeEngines make_siege_engines();

/// What the catapults lob. It is about its middle, with a radius of 0.5 m.
MeshRef make_fire_pot();

} // namespace oddjobs::art
