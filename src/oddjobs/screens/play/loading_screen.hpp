#pragma once

#include "oddjobs/screens/play/level_screen.hpp"

namespace oddjobs {

/// Waits for a level that is being made.
class LoadingScreen : public LevelScreen {
public:
    LoadingScreen(Play& play, LevelTask task, std::function<void(std::unique_ptr<Level>)> then);

    void draw(const benday::Frame& frame) override;
    bool is_loading() const override;

private:
    /// Throws `benday::Error` if the level cannot be made, and nobody is to be told of that.
    void act(const benday::Signals& signals) override;
    void listen() override;
    Joining joining() const override;
    bool shows_last_level() const;

    LevelTask task_;
    std::function<void(std::unique_ptr<Level>)> then_;
};

} // namespace oddjobs
