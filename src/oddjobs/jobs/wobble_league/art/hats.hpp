#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art::animals {

/// It stands on the origin, and shows the team's colour. Throws `benday::Error` for a name that is
/// no hat's.
void add_hat(MeshBuilder& mesh, std::string_view name, Colour team);

} // namespace oddjobs::art::animals
