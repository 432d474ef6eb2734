#pragma once

#include "oddjobs/jobs/wobble_league/art/breeds.hpp"

namespace oddjobs::art::animals {

enum class Mood { keen, fierce, snapping, wincing, scared, dizzy, dazed, happy };
constexpr std::size_t mood_count = static_cast<std::size_t>(Mood::happy) + 1;

/// About its middle, with all but floppy ears.
void add_head(MeshBuilder& mesh, const Breed& breed, Mood mood);

/// The left one, which hangs from the origin.
void add_floppy_ear(MeshBuilder& mesh, const Breed& breed);

} // namespace oddjobs::art::animals
