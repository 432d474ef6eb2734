#pragma once

#include "oddjobs/screens/play/level_screen.hpp"
#include "oddjobs/screens/play/photographer.hpp"

namespace oddjobs {

/// The pause menu. The session is paused for as long as it is open.
class PauseScreen : public LevelMenuScreen {
public:
    /// `below` is the screen to go back to, and `seat` is that of whoever has paused.
    PauseScreen(Play& play, LevelScreen& below, std::optional<int> seat);

    void draw(const benday::Frame& frame) override;
    bool may_be_interrupted() const override;

    /// Does nothing while a seat is held for a gamepad that has been unplugged.
    void resume();

private:
    void hear_press(const benday::Press& press) override;
    bool halts_level() const override;
    std::vector<CardEntry> entries(const benday::Locale& locale);
    CardEntry leaving_entry(const benday::Locale& locale, int seat);
    void choose(const PauseChoice& choice);

    LevelScreen& below_;
    std::optional<int> seat_;
    int pausing_seat_; ///< The seat whose input holds the pause.
};

/// Photo mode, over the pause menu.
class PhotoScreen : public LevelScreen {
public:
    PhotoScreen(Play& play, PauseScreen& below, benday::DeviceId device);

    void update(const benday::Signals& signals, double seconds) override;
    void draw(const benday::Frame& frame) override;
    bool hides_news() const override;

private:
    bool halts_level() const override;
    std::string save_photo() const;

    PauseScreen& below_;
    Photographer photographer_;
};

/// The panel of debug views and events to fire, over the pause menu.
class DebugScreen : public LevelMenuScreen {
public:
    DebugScreen(Play& play, PauseScreen& below);

    void draw(const benday::Frame& frame) override;

private:
    bool halts_level() const override;
    void go_back();

    PauseScreen& below_;
};

} // namespace oddjobs
