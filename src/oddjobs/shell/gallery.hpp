#pragma once

#include "oddjobs/shell/stage.hpp"

#include <memory>

namespace oddjobs {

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
