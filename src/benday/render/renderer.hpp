#pragma once

#include "benday/scene/scene.hpp"

#include <memory>

namespace benday {

struct DrawCounts {
    int triangles = 0; ///< Over all passes.
    int draws = 0;
    int live_texels = 0; ///< Uploaded, of live images.
};

/// Draws scenes. An OpenGL 3.3 context must be current for as long as it lives.
class Renderer {
public:
    explicit Renderer(Quality quality);
    ~Renderer();

    /// Draws into a picture of the scene's size, which the renderer keeps. Throws `Error` if the
    /// driver cannot make one so large.
    DrawCounts draw(const Scene& scene);

    /// Copies the last picture to the window.
    void present();

    Image picture();

    /// Waits until everything has been drawn, for timing.
    static void finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// High on a graphics card, and medium where the processor draws. Needs a current context.
Quality suitable_quality();

} // namespace benday
