#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/vectors.hpp"

#include <memory>
#include <string>

namespace benday {

/// A window with a current OpenGL 3.3 context, or failing that an OpenGL ES 3.0 one. A program may
/// have only one at a time.
class Window {
public:
    struct Settings {
        std::string title;
        ivec2 size{1280, 720};
        bool offscreen = false; ///< Makes only an OpenGL context, which needs no display.
    };

    /// Throws `Error` if there is no display or neither kind of OpenGL.
    explicit Window(const Settings& settings);
    ~Window();

    /// The framebuffer's size in pixels, which on a high-DPI screen is more than the size asked
    /// for.
    ivec2 pixel_size() const;

    void set_full_screen(bool is_full);

    void show_pointer(bool is_shown);

    /// Sets the icon of the title bar and the task bar, where the system allows that.
    void set_icon(Image icon);

    /// Swaps the buffers, with vsync where the driver supports it.
    void swap();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace benday
