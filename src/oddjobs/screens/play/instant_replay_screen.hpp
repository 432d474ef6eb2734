#pragma once

#include "oddjobs/screens/play/level_screen.hpp"
#include "oddjobs/screens/story/clip.hpp"

namespace oddjobs {

/// Plays a level's best incident again in slow motion, and closes. After a moment any button skips
/// it.
class InstantReplayScreen : public LevelScreen {
public:
    InstantReplayScreen(Play& play, Clip clip);

    void update(const benday::Signals& signals, double seconds) override;
    void draw(const benday::Frame& frame) override;
    bool hides_news() const override;

private:
    Clip clip_;
    float seconds_ = 0; ///< Since it has loaded.
};

} // namespace oddjobs
