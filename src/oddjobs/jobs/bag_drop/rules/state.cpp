#include "oddjobs/jobs/bag_drop/rules/state.hpp"

#include "oddjobs/jobs/bag_drop/rules/puzzle/controls.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/controls.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::bag_drop {

State::State(std::unique_ptr<Puzzle> played, int seats) : puzzle(std::move(played)) {
    for (int seat = 0; seat < seats; ++seat) {
        cursors.push_back(first_cursor(*puzzle, seat));
    }
}

State::State(std::unique_ptr<Rush> played, int seats) : rush(std::move(played)) {
    for (int seat = 0; seat < seats; ++seat) {
        cursors.push_back(first_cursor(*rush, seat));
    }
}

const Board& State::board() const {
    return rush ? rush->board() : puzzle->board();
}

const Hall* State::hall() const {
    if (rush) {
        return &rush->hall();
    }
    return run() ? &run()->hall() : nullptr;
}

const Run* State::run() const {
    return puzzle ? puzzle->transport().run() : nullptr;
}

const Gates& State::gates() const {
    return hall() ? hall()->gates() : puzzle->planner().gates();
}

const Failure* State::failure() const {
    if (!run()) {
        return nullptr;
    }
    const std::optional<Failure>& failed = run()->failure();
    return failed ? &*failed : nullptr;
}

const Failure* State::settled_failure() const {
    return failure() && run()->has_come_to_rest() ? failure() : nullptr;
}

bool State::is_versus() const {
    return rush && rush->sides().size() > 1;
}

int State::delivered() const {
    if (rush) {
        return rush->sides().front().delivered;
    }
    return hall() ? std::reduce(hall()->delivered().begin(), hall()->delivered().end()) : 0;
}

int State::lost() const {
    if (rush) {
        return rush->sides().front().lost;
    }
    if (!failure() || failure()->mishap == Mishap::left_short) {
        return 0;
    }
    return failure()->mishap == Mishap::bumped ? 2 : 1;
}

int State::stars() const {
    constexpr int few_lost = 3;
    constexpr int waves_for_a_star = 3;
    if (rush && rush->terms().wave > 0) {
        return std::min(rush->terms().wave / waves_for_a_star, 3);
    }
    if (outcome != benday::Outcome::won) {
        return 0;
    }
    return rush ? 1 + (lost() <= few_lost ? 1 : 0) + (lost() == 0 ? 1 : 0) : puzzle->stars();
}

} // namespace oddjobs::bag_drop
