#pragma once

#include "benday/app/menu.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/screens/game_screen.hpp"
#include "oddjobs/screens/play/photographer.hpp"
#include "oddjobs/screens/story/footage.hpp"
#include "oddjobs/screens/story/scout.hpp"

#include <vector>

namespace oddjobs {

struct Context;
class Pen;

/// Plays a recording, with pause, seeking, slow motion, close-ups and a free camera.
class WatchScreen : public GameScreen {
public:
    /// Gets the cause if the recording's level cannot be made. The screen has then closed.
    using OnFailure = std::function<void(const std::string& cause)>;

    /// The context must outlive it. With no `on_failure`, its update throws `benday::Error`.
    WatchScreen(Context& context, benday::Recording recording, OnFailure on_failure = {});

    void update(const benday::Signals& signals, double seconds) override;
    void draw(const benday::Frame& frame) override;
    const benday::Menu* menu() const override;
    bool is_loading() const override;
    bool hides_news() const override;
    std::string wording() const override;

    /// The tick that is shown, or that it is on its way to.
    int tick() const;
    /// Those that the timeline marks.
    const std::vector<Incident>& incidents() const;

private:
    void take_loaded();
    void play(double seconds);
    void seek(int wanted);
    void toggle_pause();
    void hear_controls(const benday::Signals& given, double seconds);
    void draw_controls(const benday::Frame& frame);
    void draw_timeline(Pen& pen, const benday::Rect& area);
    std::string camera_name(const benday::Frame& frame) const;
    std::string shoot() const;

    Context& context_;
    Footage footage_;
    OnFailure on_failure_;
    int length_; ///< It shrinks if the game ends sooner.
    std::unique_ptr<Replay> replay_;
    ReplayTask loading_;
    Scout scout_;
    int loading_tick_ = 0;
    std::optional<int> wanted_tick_; ///< A seek that waits for the one that is loading.
    benday::FixedClock clock_;
    bool is_paused_ = false;
    int speed_ = 3;               ///< Among the speeds, of which this one is the game's own.
    std::optional<int> followed_; ///< The seat that is seen from close by.
    Photographer photographer_;
    bool is_camera_in_hand_ = false;
    bool is_flat_ = false;
    benday::Menu menu_;
    benday::Rect track_pixels_;
    float idle_seconds_ = 0; ///< The controls sink away while nobody uses them.
};

} // namespace oddjobs
