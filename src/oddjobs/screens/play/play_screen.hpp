#pragma once

#include "oddjobs/screens/play/level_screen.hpp"

namespace oddjobs {

/// A level in play. It lies under the loading screen, the cards and the menus of every level that
/// follows, and runs whenever none of those is open.
class PlayScreen : public LevelScreen {
public:
    /// Puts one on the stack, and loads its first level. The job must outlive it. Throws
    /// `benday::Error` if the recording cannot be written.
    static void open(Context& context, const benday::Job& job, PlaySettings settings);

    PlayScreen(Context& context, const benday::Job& job, PlaySettings settings);

    void draw(const benday::Frame& frame) override;
    void closed() override;

    using LevelScreen::play;

private:
    void hear_pointer(const benday::Signals& signals) override;
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    void tick() override;
    double time_for(double seconds) override;
    void end_level();
    std::string closing_cue() const;
    void taunt(benday::DeviceId device);
    bool has_pause_button() const;
    void draw_pause_button(const benday::Frame& frame);

    Play own_play_;
    int ticks_played_ = 0;      ///< Over all levels.
    benday::Rect pause_button_; ///< In pixels.
};

} // namespace oddjobs
