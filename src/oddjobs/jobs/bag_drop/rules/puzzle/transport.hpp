#pragma once

#include "oddjobs/jobs/bag_drop/rules/puzzle/run.hpp"

namespace oddjobs::bag_drop {

/// Plays a run as a tape recorder would: at several speeds, step by step, and from any earlier
/// moment.
class Transport {
public:
    /// The track must outlive it.
    explicit Transport(const Track& track);

    void start(const Gates& gates);
    void stop();

    /// Plays one tick of the game. Returns whether the run has just failed for the first time.
    bool play(Events& events);

    void pause();
    void resume();
    void cycle_speed();

    /// Plays on until the bags next stand in the middle of their tiles.
    void step_forward();

    /// Pauses at a moment of the hall's clock that the run has reached before. It gets there in the
    /// next tick, by playing again from the start.
    void seek(int clock);

    /// Seeks by whole steps of the model.
    void wind(int steps);

    /// Null once it is stopped.
    const Run* run() const;
    bool is_running() const;
    bool is_paused() const;

    /// Whether the run goes, or went until it failed, by single steps.
    bool is_stepped() const;
    int speed() const;

    /// The latest moment that the run has reached.
    int furthest() const;

    BENDAY_FIELDS(track_, gates_, run_, has_run_, has_failed_, speed_, furthest_, pauses_at_,
                  sought_);

private:
    void arrive(int clock);

    const Track* track_;
    Gates gates_;
    Run run_;
    bool has_run_ = false;
    bool has_failed_ = false;
    int speed_ = 1;
    int furthest_ = 0;
    std::optional<int> pauses_at_; ///< By the hall's clock.
    std::optional<int> sought_;
};

} // namespace oddjobs::bag_drop
