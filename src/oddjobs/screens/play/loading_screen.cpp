#include "oddjobs/screens/play/loading_screen.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/screens/cards.hpp"

#include <utility>

namespace oddjobs {

LoadingScreen::LoadingScreen(Play& play, LevelTask task,
                             std::function<void(std::unique_ptr<Level>)> then)
    : LevelScreen(play), task_(std::move(task)), then_(std::move(then)) {}

void LoadingScreen::draw(const benday::Frame& frame) {
    constexpr float brief_wait = 0.5f;
    if (shows_last_level() && seconds() < brief_wait) {
        benday::Frame bare = frame;
        bare.hud = false;
        play().view().draw(bare);
    } else if (play().settings.loads_in_white) {
        draw_white_loading(level_frame(frame));
    } else {
        draw_loading(level_frame(frame), play().job, seconds());
    }
}

bool LoadingScreen::is_loading() const {
    return true;
}

/// A player's own map or tuning may leave no level to play, which is no reason to end the game.
void LoadingScreen::act(const benday::Signals& /*signals*/) {
    if (!task_.is_ready()) {
        return;
    }
    play().settings.loads_in_white = false;
    try {
        then_(task_.take());
    } catch (const benday::Error& problem) {
        if (!play().settings.on_failure) {
            throw;
        }
        play().finish();
        play().settings.on_failure(problem.what());
    }
}

void LoadingScreen::listen() {
    if (shows_last_level()) {
        LevelScreen::listen();
    }
}

LevelScreen::Joining LoadingScreen::joining() const {
    return Joining::nobody;
}

bool LoadingScreen::shows_last_level() const {
    return play().has_level() && play().view().staging().shows_while_loading;
}

} // namespace oddjobs
