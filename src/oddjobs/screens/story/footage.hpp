#pragma once

#include "benday/core/tasks.hpp"
#include "benday/play/recording.hpp"
#include "benday/play/snapshot.hpp"
#include "benday/ui/view.hpp"

#include <map>
#include <vector>

namespace oddjobs {

/// Snapshots of one game, some seconds apart, so that any tick of it is soon reached.
class Keyframes {
public:
    /// Call it at any tick. It takes a snapshot if there is none from shortly before.
    void keep(const benday::Game& game);

    /// The latest at or before that tick, or else the first. Null if there are none.
    std::shared_ptr<const benday::Snapshot> before(int tick) const;

private:
    std::map<int, std::shared_ptr<const benday::Snapshot>> snapshots_; ///< By tick.
    int spacing_ = 600;
};

/// A recording as it plays, unseen.
class Rerun {
public:
    /// It starts from a snapshot, if one is given. It may run on any thread. Throws `benday::Error`
    /// if the level cannot be made.
    Rerun(const benday::Job& job, std::shared_ptr<const benday::Recording> recording,
          const benday::Snapshot* from = nullptr);

    /// Plays one tick, which must not be past the end. Returns what the seats did in it.
    std::vector<benday::Input> step();
    bool is_over() const;
    const benday::Game& game() const;
    const benday::Recording& recording() const;

private:
    std::shared_ptr<const benday::Recording> recording_;
    std::unique_ptr<benday::Game> game_;
    benday::Playback playback_;
};

/// A recording as it plays, with a view of it.
class Replay {
public:
    /// Plays up to that tick, from a snapshot if one is given. It may run on any thread. Throws
    /// `benday::Error` if the level cannot be made.
    Replay(const benday::Job& job, std::shared_ptr<const benday::Recording> recording,
           const benday::Snapshot* from, int tick);

    /// Plays one tick. After the last, only the view moves on.
    void advance();

    bool is_over() const;
    const benday::Game& game() const;
    benday::View& view() const;

    /// With the names and costumes of those who played.
    void draw(benday::Frame frame) const;

private:
    Rerun rerun_;
    std::unique_ptr<benday::View> view_;
};

using ReplayTask = benday::Task<std::unique_ptr<Replay>>;

/// All that it takes to show a game again. It is cheap to copy.
struct Footage {
    /// Makes a replay that stands at that tick, in the background.
    ReplayTask load(int tick) const;

    /// The recording's ticks or, if it does not say, those after which a game is stopped.
    int length() const;

    const benday::Job* job = nullptr; ///< It must outlive the footage and its replays.
    std::shared_ptr<const benday::Recording> recording;
    Keyframes keyframes;
};

} // namespace oddjobs
