#pragma once

#include "benday/scene/scene.hpp"

#include <filesystem>
#include <memory>

namespace benday {

struct DrawCounts {
    int triangles = 0; ///< Summed over all passes.
    int draws = 0;
    int live_texels = 0; ///< Texels of live images that were uploaded.
    int compiles = 0;    ///< Shader programs that had to be compiled first.
};

struct PassTime {
    std::string_view name;
    double milliseconds = 0;
};

/// GLSL text by file name.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// Reads the .glsl, .vert and .frag files of a folder. Throws `Error`.
ShaderFiles read_shader_files(const std::filesystem::path& folder);

/// Draws scenes. An OpenGL 3.3 or OpenGL ES 3.0 context must be current for as long as the renderer
/// lives.
class Renderer {
public:
    /// With no quality it is automatic: see `pace`.
    explicit Renderer(std::optional<Quality> quality);
    ~Renderer();

    void set_quality(std::optional<Quality> quality);

    /// Compiles the shaders that a level will need, so that none holds up a frame of play. Call it
    /// while the level loads, with a scene that has its look and each kind of its things, in view
    /// or not. It throws as `draw` does, and leaves no picture.
    void prepare(const Scene& scene);

    /// Draws into an offscreen framebuffer of the scene's size. If the driver refuses the targets
    /// of the quality, it falls back on a coarser one. Throws `Error` if the driver cannot make any
    /// so large, or if a shader of your own is missing or does not compile.
    DrawCounts draw(const Scene& scene);

    /// Tells the automatic quality how long the last frame took, from its start to that of this
    /// one. The world's resolution and shadows then move toward 60 frames a second on a graphics
    /// card, and at least 30 without one. Frames that showed no world do not count.
    void pace(double seconds);

    /// The share of the picture's width and height at which the world is drawn.
    float world_scale() const;

    /// Draws a scene and returns the picture. However slow the machine, the automatic quality
    /// draws it at its finest.
    Image photograph(const Scene& scene);

    /// Draws a scene, and waits for the driver after each pass. So the passes add up to more than a
    /// frame takes, in which they overlap.
    std::vector<PassTime> time_passes(const Scene& scene);

    /// Sets your own shader files, for `Shader::file` to name and `#include` to find. The programs
    /// in use are recompiled. If one fails, it throws an `Error` that names the file and line, and
    /// keeps the previous files.
    void set_shader_files(const ShaderFiles& files);

    /// Copies the last frame to the window.
    void present();

    /// The last frame. Throws `Error` if OpenGL has refused a call.
    Image picture();

    /// Waits until everything has been drawn, for timing. Throws as `picture` does.
    static void finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// High on a graphics card, and medium on a software renderer. Needs a current OpenGL context.
Quality suitable_quality();

} // namespace benday
