#pragma once

#include "benday/play/recording.hpp"
#include "oddjobs/screens/story/story.hpp"

namespace oddjobs {

/// Keeps what it takes to retell the level that is being played: its inputs, snapshots and
/// highlights.
class LevelRecord {
public:
    /// The job must outlive it, and all that it gives.
    LevelRecord(const benday::Job& job, const benday::Game& game);

    /// Call it after each confirmed tick.
    void hear(const benday::Game& game, std::span<const benday::Input> inputs,
              benday::SeatSet people);

    const Chronicle& chronicle() const;

    /// Whether the recording alone can play it, which it cannot if the level went on from a
    /// snapshot.
    bool is_whole() const;

    /// As far as it has come, with those who have played it.
    std::shared_ptr<LevelStory> story(const benday::SeatNames& names,
                                      const benday::Costumes& costumes) const;

private:
    const benday::Job* job_;
    benday::Recorder recorder_;
    Keyframes keyframes_;
    Chronicle chronicle_;
    bool is_whole_;
};

} // namespace oddjobs
