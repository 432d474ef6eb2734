#pragma once

#include "benday/scene/scene.hpp"

#include <filesystem>
#include <memory>

namespace benday {

struct DrawCounts {
    int triangles = 0; ///< Over all passes.
    int draws = 0;
    int live_texels = 0; ///< Uploaded, of live images.
};

/// GLSL text by file name.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// The .glsl, .vert, .geom and .frag files of a folder. Throws `Error`.
ShaderFiles read_shader_files(const std::filesystem::path& folder);

/// Draws scenes. An OpenGL 3.3 context must be current for as long as it lives.
class Renderer {
public:
    explicit Renderer(Quality quality);
    ~Renderer();

    /// Draws into a picture of the scene's size, which the renderer keeps. Throws `Error` if the
    /// driver cannot make one so large, or a shader of your own has a mistake.
    DrawCounts draw(const Scene& scene);

    /// Your own files, for `Shader::file` to name and `#include` to find. Whatever is in use is
    /// compiled again. On a mistake it throws an `Error` that names the file and line, and keeps
    /// the files that it had.
    void set_shader_files(const ShaderFiles& files);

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
