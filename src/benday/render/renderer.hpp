#pragma once

#include "benday/scene/scene.hpp"

#include <filesystem>
#include <memory>

namespace benday {

struct DrawCounts {
    int triangles = 0; ///< Summed over all passes.
    int draws = 0;
    int live_texels = 0; ///< Texels of live images that were uploaded.
};

/// GLSL text by file name.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// Reads the .glsl, .vert, .geom and .frag files of a folder. Throws `Error`.
ShaderFiles read_shader_files(const std::filesystem::path& folder);

/// Draws scenes. An OpenGL 3.3 context must be current for as long as the renderer lives.
class Renderer {
public:
    explicit Renderer(Quality quality);
    ~Renderer();

    /// Draws into an offscreen framebuffer of the scene's size. Throws `Error` if the driver cannot
    /// make one so large, or if a shader of your own is missing or does not compile.
    DrawCounts draw(const Scene& scene);

    /// Sets your own shader files, for `Shader::file` to name and `#include` to find. The programs
    /// in use are recompiled. If one fails, it throws an `Error` that names the file and line, and
    /// keeps the previous files.
    void set_shader_files(const ShaderFiles& files);

    /// Copies the last frame to the window.
    void present();

    Image picture();

    /// Waits until everything has been drawn, for timing.
    static void finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// High on a graphics card, and medium on a software renderer. Needs a current OpenGL context.
Quality suitable_quality();

} // namespace benday
