#pragma once

#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "benday/scene/look_file.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/profile/languages.hpp"
#include "oddjobs/profile/warnings.hpp"

namespace oddjobs {

/// All that it takes to turn views into pictures, in a window or without one.
class Stage {
public:
    struct Settings {
        benday::ivec2 size{1280, 720};
        std::optional<benday::Quality> quality; ///< If empty, it is automatic.
        bool hud = true;
        bool offscreen = true;
        /// If set, it hears of a look or model of the player's that is at fault, and the usual
        /// serves.
        FaultHandler on_fault;
    };

    /// The locale must outlive it. Throws `benday::Error` if there is nothing to draw with, or a
    /// look or model is at fault and nothing hears of that.
    Stage(const Folders& folders, const benday::Locale& locale, const Settings& settings);

    /// The locale must outlive its use. Frames get its wording for the place.
    void set_locale(const benday::Locale& locale, const std::string& place = "");
    const benday::Locale& locale() const;

    /// If empty, it is automatic in a window, and what suits the machine without one.
    void set_quality(std::optional<benday::Quality> quality);

    /// As `Renderer::pace`.
    void pace(double seconds);

    /// Compiles and uploads what a level will need. `frame` is from `begin`, with the player's
    /// preferences set. Call it between frames.
    void prepare(benday::View& view, const benday::Frame& frame);

    /// Reads the player's changes to the looks afresh. Throws as the constructor does.
    void load_looks(const Folders& folders);

    /// Draws a scene of its own into an image. Call it between frames.
    benday::Image photograph(const benday::Scene& scene);

    /// The last frame again, as finely as the quality ever draws.
    benday::Image photograph();

    /// Starts an empty frame, of the picture's size unless another is given.
    benday::Frame begin(std::optional<benday::ivec2> pixels = {});

    /// The window's pixels, if there is one.
    benday::ivec2 size() const;

    benday::DrawCounts draw();

    /// As `Renderer::time_passes`, in place of `draw`.
    std::vector<benday::PassTime> time_passes();

    /// Shows the last drawn frame in the window.
    void show();

    benday::Image picture();
    benday::Window& window();
    benday::Canvas& canvas();

private:
    /// The scene, with the player's changes to its look.
    const benday::Scene& finished_scene();

    const benday::Locale* locale_;
    std::string place_;
    benday::Locale worded_;
    Settings settings_;
    benday::Window window_;
    benday::Renderer renderer_{std::nullopt};
    benday::Canvas canvas_;
    benday::Scene scene_;
    benday::LookChanges comic_changes_;
    benday::LookChanges dusk_changes_;
};

} // namespace oddjobs
