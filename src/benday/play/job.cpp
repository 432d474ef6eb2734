#include "benday/play/job.hpp"

#include "benday/core/error.hpp"

namespace benday {
namespace {

constexpr const char* no_snapshots = "this game has no snapshots";

} // namespace

void Game::save_state(StateWriter& /*writer*/) const {
    throw Error(no_snapshots);
}

void Game::load_state(StateReader& /*reader*/) {
    throw Error(no_snapshots);
}

} // namespace benday
