#pragma once

#include "oddjobs/screens/gallery_take.hpp"
#include "oddjobs/screens/stage.hpp"

#include <memory>

namespace oddjobs {

/// One of the look's effects, and a stretch of a level that shows it. Times are in seconds.
struct Effect {
    using Search = GalleryScript (*)(const benday::Job&, const Folders&, GalleryScript);

    std::string_view name;
    bool benday::Look::* switched_by = nullptr;
    std::string_view place; ///< If not the job's first.
    std::string_view season = "summer";
    void (*prepare)(benday::Options& options) = nullptr; ///< If set, it adds gear or a story.
    /// If set, it changes the look, so many seconds into the stretch.
    void (*dress)(benday::Look& look, float seconds) = nullptr;
    std::string_view command; ///< The first seat gives it just before the picture is taken.
    bool waits = false;       ///< Whether the game stands still, as it does behind its briefing.
    Search seeks = nullptr; ///< If there is one, the picture is taken at the moment that it finds.
    float start = 25;       ///< Into the level.
    float picture_after = 0;
    float length = 40;
    int moments = 1; ///< The picture is the one of these that shows the effect best.
    float between_moments = 3;
    float zoom = 1;
    std::optional<benday::Orbit> viewpoint; ///< If not that of the level's own camera.
    std::string_view mode;                  ///< If not the job's first.
    std::string_view job;                   ///< The gallery fills it in.
};

/// The effects of each job in turn.
std::vector<std::string_view> effect_names();

/// One moment, with an effect and without it.
struct EffectPictures {
    benday::Image on;
    benday::Image off;
};

/// From a level that bots are playing. `effect` is an index into the names.
EffectPictures show_effect(Stage& stage, const Folders& folders, int effect);

/// The stretch of a level that shows an effect, played over and over.
class Exhibit {
public:
    /// May take a second or two, and needs no OpenGL, so it can run on any thread.
    Exhibit(const Folders& folders, int effect);
    ~Exhibit();

    /// Moves on by one tick.
    void advance();

    /// Sets the effect's switch in the scene's look, and adds the level as its view does.
    void draw(const benday::Frame& frame, bool on);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace oddjobs
