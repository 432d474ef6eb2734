#pragma once

#include "oddjobs/screens/play/level_screen.hpp"

namespace oddjobs {

/// The film that a view shows before its briefing. After a moment, any button skips it but
/// `special`, which may still be held for the rewind that led to it.
class PrologueScreen : public LevelScreen {
public:
    using LevelScreen::LevelScreen;

    void draw(const benday::Frame& frame) override;

private:
    void hear_press(const benday::Press& press) override;
    void tick() override;
    Joining joining() const override;
};

/// The card that opens a level, and the seats' controls.
class BriefingScreen : public LevelScreen {
public:
    using LevelScreen::LevelScreen;

    void draw(const benday::Frame& frame) override;
    bool may_be_interrupted() const override;

private:
    void hear_press(const benday::Press& press) override;
    void tick() override;
    Joining joining() const override;
};

/// "3, 2, 1", while the briefing slides away.
class CountdownScreen : public LevelScreen {
public:
    using LevelScreen::LevelScreen;

    void draw(const benday::Frame& frame) override;

private:
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    void tick() override;
};

} // namespace oddjobs
