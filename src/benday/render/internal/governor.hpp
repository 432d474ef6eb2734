#pragma once

#include "benday/render/internal/detail.hpp"

#include <optional>

namespace benday {

/// Watches frame times, and picks the finest step of a ladder that keeps them within a goal. It
/// reads no clock: the times that it is told are all that it knows.
class Governor {
public:
    struct Settings {
        double goal_seconds = 1.0 / 60;

        /// A frame that waits for the display hides how much time it had to spare. If true, a finer
        /// step is tried now and then even where the times do not promise that it fits.
        bool tries_blindly = true;

        /// 60 frames a second on a graphics card, and a little over 30 without one.
        static Settings of(bool is_software) {
            return {.goal_seconds = is_software ? 1.0 / 32 : 1.0 / 60,
                    .tries_blindly = !is_software};
        }
    };

    Governor(Ladder ladder, const Settings& settings);

    const Detail& detail() const;
    const Ladder& ladder() const;

    /// The time from one frame that was drawn with `detail` to the next.
    void note_frame(double seconds);

    /// Gives up this step and the finer ones for good. Returns false if there is no other.
    bool fall_back();

private:
    /// When a step that proved too slow may be tried again.
    struct Backoff {
        double seconds = 0;
        double until = 0;
    };

    /// Where a run of steps down began.
    struct Descent {
        std::size_t step = 0;
        double frame_seconds = 0;
    };

    void go_coarser(double frame_seconds);
    void try_finer(double frame_seconds);
    void move_to(std::size_t step);
    double goal() const;
    double expected_at(std::size_t step, double frame_seconds) const;

    Ladder ladder_;
    Settings settings_;
    std::vector<Backoff> backoffs_;
    std::size_t step_ = 0;
    double now_ = 0;
    double moved_at_ = 0;
    std::vector<double> window_;
    std::optional<Descent> descent_;
    double floor_seconds_ = 0; ///< A frame time that coarser steps did not shorten.
};

} // namespace benday
