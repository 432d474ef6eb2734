#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

// The wardrobe's head gear. Most of what shows of each from above has the colour `Outfit::hat`.

void add_hard_hat(MeshBuilder& mesh, const Outfit& outfit);
void add_toque(MeshBuilder& mesh, const Outfit& outfit);
void add_tricorn(MeshBuilder& mesh, const Outfit& outfit);
void add_plumed_helm(MeshBuilder& mesh, const Outfit& outfit);
void add_wizard_hat(MeshBuilder& mesh, const Outfit& outfit);
void add_space_helmet(MeshBuilder& mesh, const Outfit& outfit);
void add_raccoon_hood(MeshBuilder& mesh, const Outfit& outfit);

} // namespace oddjobs::art
