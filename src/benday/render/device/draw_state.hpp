#pragma once

#include <compare>

namespace benday {

enum class Depth { ignore, test_and_write, test, only_hidden };
enum class Cull { none, back, front };

enum class Blend {
    none,
    premultiplied,
    multiply,
    no_colour, ///< Only depth and stencil are written.
};

/// What a pass has left in the stencil buffer, for a later one to keep off.
enum class StencilTag { nothing, backdrop, body, room };

enum class Stencil {
    ignore,
    mark,  ///< Writes the tag.
    avoid, ///< Draws only off the tag.
    claim, ///< Draws only off the tag and writes it, so that no pixel is blended twice.
};

/// All of the fixed state that passes differ in. Each sets the whole of it, so none depends on
/// what ran before.
struct DrawState {
    Depth depth = Depth::test_and_write;
    Cull cull = Cull::back;
    Blend blend = Blend::none;
    Stencil stencil = Stencil::ignore;
    StencilTag tag = StencilTag::nothing;
    float slope_bias = 0;    ///< Slope-scaled depth bias, in pixels.
    float constant_bias = 0; ///< Constant depth bias, in steps of the depth buffer.

    auto operator<=>(const DrawState&) const = default;
};

/// For a quad that replaces what the target holds, and for one that is blended over it.
constexpr DrawState replacing{.depth = Depth::ignore, .cull = Cull::none};
constexpr DrawState overlaying{
    .depth = Depth::ignore, .cull = Cull::none, .blend = Blend::premultiplied};

} // namespace benday
