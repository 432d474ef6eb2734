#pragma once

#include "benday/core/random.hpp"
#include "benday/play/session.hpp"

#include <memory>

namespace oddjobs::cli {

/// For `--check-rollback`: now and then it plays a session ahead on wrong inputs, and takes those
/// ticks back. A second game, which is never rolled back, shows whether that has left any trace.
class RollbackCheck {
public:
    /// The session must not have been advanced, and must not be advanced once this is gone.
    RollbackCheck(const benday::Job& job, benday::Session& session);

    RollbackCheck(const RollbackCheck&) = delete;
    RollbackCheck& operator=(const RollbackCheck&) = delete;

    /// Call it before each tick. Throws as `compare` does.
    void before_tick();

    /// Throws a `benday::Error` that names the tick and the first field in which the two games
    /// differ.
    void compare();

private:
    benday::Input wrong_input();

    benday::Session& session_;
    std::unique_ptr<benday::Game> straight_;
    benday::Snapshot snapshot_;
    benday::Random random_;
    int next_tick_ = 0;
};

} // namespace oddjobs::cli
