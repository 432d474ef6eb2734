#pragma once

#include "benday/platform/devices.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/view.hpp"

#include <functional>

namespace benday {

/// A window, its devices and the loop that joins them: all that a small program needs round its
/// own tick and picture. Escape closes it, and F11 fills the screen.
class App {
public:
    struct Settings {
        std::string title;
        ivec2 size{1280, 720};
        std::filesystem::path icons; ///< For the canvas.

        /// If set, no window opens: `run` plays so many ticks, and writes its last frame here.
        std::optional<std::filesystem::path> shot;
        int shot_ticks = 240;

        std::filesystem::path font; ///< A TrueType or OpenType file for all of the canvas's text.
    };

    /// Throws `Error` if there is nothing to draw with, or the font is missing or damaged.
    explicit App(Settings settings);
    ~App();

    /// Calls `tick` 60 times a second and `draw` for each frame, whose scene starts empty, in the
    /// comic look. It returns once the window is closed, or `quit` has been called.
    void run(const std::function<void()>& tick, const std::function<void(const Frame&)>& draw);
    void quit();

    bool has_window() const;
    Devices& devices();
    Renderer& renderer();

    /// The frames' own. It starts empty.
    Locale& locale();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The command line's words after the program's name.
using Words = std::vector<std::string>;

/// The whole of a small program's `main`. It makes an `App`, which takes `--shot FILE.png` from the
/// command line, and gives `program` the other words. Returns the exit status: 1, after printing
/// its message, if anything was thrown. Without `--shot`, a message box shows that too.
int run_app(App::Settings settings, int argc, char** argv,
            const std::function<void(App&, const Words&)>& program);

} // namespace benday
