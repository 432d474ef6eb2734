#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// The opacity of each of a scene's sprites and insets, from 0 to 1.
struct OverlayOpacities {
    std::vector<float> sprites;
    std::vector<float> insets;
};

/// A see-through sprite fades by how much of a player it covers, and takes along the sprites and
/// insets that follow it and lie on it. That depends on this frame alone, so it cannot flicker.
OverlayOpacities fade_cards(const RenderFrame& frame);

} // namespace benday
