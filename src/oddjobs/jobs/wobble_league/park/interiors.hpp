#pragma once

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

namespace oddjobs::wobble_league {

/// A room's walls stand back from where animals can go, which leaves a margin for furniture.
constexpr vec3 shell_size{Room::size.x + 3, Room::size.y, Room::size.z + 1.6f};
constexpr float plinth_height = 1.6f;

// These stand behind the origin, which is the room's door.
void add_room_shell(MeshBuilder& mesh, int room, benday::Random& random);
void dress_room(MeshBuilder& mesh, int room, benday::Random& random);

/// Each on its plinth, in the world. A cup that is yet to be won has an empty place.
void add_trophies(MeshBuilder& mesh, const Trophies& trophies);

// One file for each room. A backdrop lies on the back wall, at z = 0.
void paint_clubhouse(MeshBuilder& mesh, benday::Random& random);
void dress_clubhouse(MeshBuilder& mesh, benday::Random& random);
void paint_desert(MeshBuilder& mesh, benday::Random& random);
void dress_desert(MeshBuilder& mesh, benday::Random& random);
void paint_moon(MeshBuilder& mesh, benday::Random& random);
void dress_moon(MeshBuilder& mesh, benday::Random& random);

} // namespace oddjobs::wobble_league
