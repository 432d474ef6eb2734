#pragma once

#include "oddjobs/career/chronicle.hpp"
#include "oddjobs/screens/story/footage.hpp"

#include <memory>
#include <vector>

namespace oddjobs {

/// Plays a recording ahead of its viewer, to find its best incidents and the snapshots that make
/// seeking quick. It works in short tasks, so that a seek never waits long for its turn.
class Scout {
public:
    /// Call it once a frame, with the same footage, whose level must have loaded once.
    void update(Footage& footage);

    /// The best of those that it has seen so far.
    const std::vector<Incident>& incidents() const;

private:
    struct Progress {
        Rerun rerun;
        Chronicle chronicle;
    };

    benday::Task<std::shared_ptr<Progress>> playing_;
    std::vector<Incident> incidents_;
    bool is_done_ = false;
};

} // namespace oddjobs
