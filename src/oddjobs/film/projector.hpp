#pragma once

#include "oddjobs/film/take.hpp"

#include <functional>

namespace oddjobs::film {

int frame_count(const Script& script);

/// Turns a script into frames and sounds, in order.
class Projector {
public:
    /// Gets each tick's sounds.
    using Listener = std::function<void(const benday::Soundscape&)>;

    /// All three must outlive it. The stage has the film's size.
    Projector(const Script& script, const Folders& folders, Stage& stage, Listener listener);

    /// Throws `benday::Error` if a shot's level cannot be made.
    benday::Image next_frame();

private:
    const Shot& shot() const;
    void begin_shot(std::size_t index);
    void tick();
    benday::Frame begin_frame(float seconds, float blend);
    void draw_on_page(const benday::ImageRef& picture, float seconds);
    void fade(benday::Canvas& canvas, float seconds) const;

    const Script& script_;
    const Folders& folders_;
    Stage& stage_;
    Listener listener_;

    int frame_ = 0;
    int ticks_ = 0;
    std::size_t index_ = 0;
    int first_tick_ = 0; ///< Of this shot.
    std::unique_ptr<Take> take_;
    benday::ImageRef last_picture_;
    benday::ImageRef turning_away_; ///< The last picture of the shot before.
};

} // namespace oddjobs::film
