#pragma once

#include "oddjobs/jobs/sundae_drive/bot/pilot.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"

namespace oddjobs::sundae_drive {

/// Drives from crowd to crowd, stops on their pitches, and keeps the freezer filled.
class Driver {
public:
    Driver(const State& state, int seat, const Knack& knack);

    /// The seat must have the wheel. Returns whether it is at the counter and should serve.
    bool work(benday::Controls& controls, benday::SeatSet people);

private:
    enum class Task { driving, sliding, selling, restocking };

    void begin(Task task);
    bool has_lasted(float seconds) const;
    const Hand& hand() const;
    void play_jingle(benday::Controls& controls, bool plays) const;

    void choose_goal();
    bool pays_here() const;
    std::optional<float> metres_to_pitch() const;
    std::optional<float> metres_to_depot() const;
    bool is_hailed() const;

    void drive(benday::Controls& controls);
    void use_gadgets(benday::Controls& controls) const;
    bool sell(benday::Controls& controls, benday::SeatSet people);
    void restock(benday::Controls& controls, benday::SeatSet people);
    void walk_back(benday::Controls& controls) const;

    const State& state_;
    int seat_;
    const Knack& knack_;
    benday::Random random_;
    Pilot pilot_;

    Task task_ = Task::driving;
    int began_at_ = 0;
    int next_plan_at_ = 0;
    int next_restock_at_ = 0;
    int left_at_metres_;
    std::optional<Chunk> goal_;
    std::optional<Chunk> last_pitch_;
    float misjudged_ = 0; ///< Metres, for the next handbrake stop.
};

} // namespace oddjobs::sundae_drive
