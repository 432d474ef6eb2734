#pragma once

#include "oddjobs/jobs/wobble_league/art/breeds.hpp"

namespace oddjobs::art::animals {

enum class Mood { keen, dazed };

/// About its middle, with all but floppy ears.
void add_head(MeshBuilder& mesh, const Breed& breed, Mood mood);

/// The left one, which hangs from the origin.
void add_floppy_ear(MeshBuilder& mesh, const Breed& breed);

} // namespace oddjobs::art::animals
