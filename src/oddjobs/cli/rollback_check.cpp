#include "oddjobs/cli/rollback_check.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::cli {

RollbackCheck::RollbackCheck(const benday::Job& job, benday::Session& session)
    : session_(session), straight_(job.make(session.game().options())),
      random_(session.game().options().seed, "rollback") {
    session.add_listener([this](int /*tick*/, std::span<const benday::Input> played) {
        std::vector<benday::Input> inputs(played.begin(), played.end());
        for (benday::Input& input : inputs) {
            benday::drop_session_commands(input);
        }
        straight_->step(inputs);
    });
}

void RollbackCheck::before_tick() {
    constexpr int most_wrong_ticks = 8;
    constexpr int longest_gap = 50;
    if (session_.game().tick() < next_tick_) {
        return;
    }
    std::vector<benday::Input> guesses(session_.game().options().seats);
    for (int left = random_.between(1, most_wrong_ticks); left > 0; --left) {
        std::ranges::generate(guesses, [this] { return wrong_input(); });
        session_.predict(guesses);
    }
    session_.roll_back();
    compare();
    next_tick_ = session_.game().tick() + random_.between(1, longest_gap);
}

void RollbackCheck::compare() {
    take_snapshot(*straight_, snapshot_);
    if (const std::optional<std::string> field = first_difference(session_.game(), snapshot_)) {
        throw benday::Error(
            fmt::format("by tick {}, rolling back has changed {}", session_.game().tick(), *field));
    }
}

benday::Input RollbackCheck::wrong_input() {
    benday::Input input;
    input.controls.x = random_.between(-benday::full_stick, benday::full_stick);
    input.controls.y = random_.between(-benday::full_stick, benday::full_stick);
    for (std::size_t button = 0; button < benday::button_names.size(); ++button) {
        if (random_.percent(30)) {
            input.controls.buttons.add(static_cast<benday::Button>(button));
        }
    }
    return input;
}

} // namespace oddjobs::cli
