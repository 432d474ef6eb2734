#pragma once

#include "oddjobs/screens/game_screen.hpp"
#include "oddjobs/screens/notice_card.hpp"
#include "oddjobs/screens/play/play.hpp"

namespace oddjobs {

/// A screen round a level. It counts its own ticks, and lets people take seats.
class LevelScreen : public GameScreen {
public:
    /// The play need not have been constructed yet.
    explicit LevelScreen(Play& play);

    void update(const benday::Signals& signals, double seconds) override;
    bool may_be_interrupted() const override;
    std::string wording() const override;

    /// Starts it over, as when a screen above it has closed.
    virtual void restart();

protected:
    /// Who may take a free seat by pressing a button.
    enum class Joining { nobody, for_held_seat, all_but_mouse, all };

    // A frame calls these in this order, for as long as the screen is on top.
    virtual void hear_pointer(const benday::Signals& /*signals*/) {}

    virtual void hear_press(const benday::Press& /*press*/) {}

    virtual void act(const benday::Signals& /*signals*/) {}

    virtual void tick() {}

    virtual void listen();

    virtual Joining joining() const;

    /// How many of a frame's seconds pass for its ticks.
    virtual double time_for(double seconds);

    /// Whether the level stands still behind it, with no hum of engines.
    virtual bool halts_level() const;

    /// Opens the pause menu over it, for whoever sits at that device.
    void pause(std::optional<benday::DeviceId> device = {});

    /// Pauses for a gamepad that has been unplugged, or a window that has lost the focus.
    void pause_if_deserted(const benday::Signals& signals);

    /// The frame for the level: it blends between ticks, and its canvas is as large as the HUD is
    /// to be.
    benday::Frame level_frame(benday::Frame frame) const;

    /// Draws the level, and gives the frame for the cards over it.
    benday::Frame draw_level(const benday::Frame& given, bool has_hud) const;

    /// The time for which it has shown.
    float seconds() const;

    Play& play() const;

    int ticks = 0;

private:
    bool seats_newcomer(const benday::Press& press);
    bool shares_seat_with_mouse(const benday::Press& press);

    Play& play_;
};

/// A level's screen that is worked through a menu.
class LevelMenuScreen : public LevelScreen {
public:
    using LevelScreen::LevelScreen;

    const Menu* menu() const override;
    void restart() override;

protected:
    void hear_pointer(const benday::Signals& signals) override;
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    Joining joining() const override;

    /// Its key in the locale is also its name in the menu.
    static CardEntry entry(const benday::Locale& locale, const std::string& key,
                           std::function<void()> press);

    /// A card of those entries, whose footnote copies the level's share code. It starts the menu
    /// afresh.
    NoticeCard card_of(const benday::Locale& locale, std::vector<CardEntry> entries,
                       std::function<void()> back);

    Menu own_menu;

private:
    bool has_copied_ = false;
};

} // namespace oddjobs
