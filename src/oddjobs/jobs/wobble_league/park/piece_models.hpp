#pragma once

#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

/// The models of the tasks' pieces. Each stands on the origin, unless it says otherwise.
namespace oddjobs::wobble_league::piece_models {

MeshRef flag(Colour colour);
MeshRef molehill();
MeshRef mole();
MeshRef chick();
MeshRef bandit();
MeshRef meteor(); ///< About its middle.
MeshRef bell();
MeshRef chefs_hat();

// These hang from the origin, which is the middle of their top.
MeshRef stump(float radius);
MeshRef lily_pad(float radius);

/// Of cardboard. `number` picks its colour.
MeshRef tower(float height, std::size_t number);

/// A ring one metre in radius, which lies on the ground.
MeshRef ring(Colour colour);

/// It points down at the origin.
MeshRef pointer();

/// An exclamation mark.
MeshRef request_mark();

} // namespace oddjobs::wobble_league::piece_models
