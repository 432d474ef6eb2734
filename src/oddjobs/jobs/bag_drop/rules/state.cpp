#include "oddjobs/jobs/bag_drop/rules/state.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::bag_drop {

State::State(Board played, int seats)
    : board(std::make_unique<const Board>(std::move(played))), cursors(seats) {
    std::vector<int> from_the_left(board->gates().size());
    std::iota(from_the_left.begin(), from_the_left.end(), 0);
    std::ranges::sort(from_the_left, {},
                      [this](int gate) { return std::pair(board->gates()[gate].x, gate); });
    for (std::size_t seat = 0; seat < cursors.size(); ++seat) {
        if (from_the_left.empty()) {
            cursors[seat].slot = slot_count - 1;
        } else {
            cursors[seat].gate = from_the_left[seat % from_the_left.size()];
        }
    }
}

const Hall* State::hall() const {
    if (rush) {
        return &rush->hall();
    }
    return puzzle->run() ? &puzzle->run()->hall() : nullptr;
}

const Gates& State::gates() const {
    return hall() ? hall()->gates() : puzzle->standing().gates;
}

const Failure* State::failure() const {
    if (!puzzle || !puzzle->run()) {
        return nullptr;
    }
    const std::optional<Failure>& failed = puzzle->run()->failure();
    return failed ? &*failed : nullptr;
}

const Failure* State::settled_failure() const {
    return failure() && puzzle->run()->has_come_to_rest() ? failure() : nullptr;
}

int State::delivered() const {
    return hall() ? std::reduce(hall()->delivered().begin(), hall()->delivered().end()) : 0;
}

int State::lost() const {
    if (rush) {
        return rush->lost();
    }
    if (!failure()) {
        return 0;
    }
    return failure()->mishap == Mishap::bumped ? 2 : 1;
}

int State::stars() const {
    constexpr int few_lost = 3;
    if (outcome != benday::Outcome::won) {
        return 0;
    }
    if (rush) {
        return 1 + (rush->lost() <= few_lost ? 1 : 0) + (rush->lost() == 0 ? 1 : 0);
    }
    const Standing& standing = puzzle->standing();
    return 1 + (standing.hints == 0 ? 1 : 0) + (standing.failures == 0 ? 1 : 0);
}

} // namespace oddjobs::bag_drop
