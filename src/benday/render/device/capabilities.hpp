#pragma once

namespace benday {

/// OpenGL 3.3 with GLSL 3.30, or OpenGL ES 3.0 (WebGL 2) with GLSL ES 3.00.
enum class Dialect { desktop, es };

/// What the driver is, and what it allows.
struct Capabilities {
    Dialect dialect = Dialect::desktop;
    bool is_software = false; ///< Whether the processor does the drawing.
    int largest_texture = 0;  ///< Texels on a side.
    int most_samples = 0;
};

/// Asks the current context.
Capabilities query_capabilities();

} // namespace benday
