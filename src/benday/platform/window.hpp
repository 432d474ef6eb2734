#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/vectors.hpp"

#include <memory>
#include <string>

namespace benday {

/// A window with a current OpenGL 3.3 context. A program has one at a time.
class Window {
public:
    struct Settings {
        std::string title;
        ivec2 size{1280, 720};
        bool offscreen = false; ///< Only a context, which needs no display.
    };

    /// Throws `Error` if there is no display or no OpenGL 3.3.
    explicit Window(const Settings& settings);
    ~Window();

    /// In pixels, which on a dense screen outnumber the points asked for.
    ivec2 pixel_size() const;

    void set_full_screen(bool is_full);

    void show_pointer(bool is_shown);

    /// For the title bar and the task bar, where the system lets a program choose it.
    void set_icon(Image icon);

    /// Shows what has been drawn, at the screen's next refresh where the driver can wait for it.
    void swap();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace benday
