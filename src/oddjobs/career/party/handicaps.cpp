#include "oddjobs/career/party/handicaps.hpp"

#include "benday/core/clock.hpp"

#include <deque>

namespace oddjobs {

using benday::to_ticks;

bool is_biting(Handicap handicap, int tick) {
    switch (handicap) {
    case Handicap::nap:
        return tick % to_ticks(10) >= to_ticks(8);
    case Handicap::late:
        return tick < to_ticks(10);
    case Handicap::hiccups:
        return tick % to_ticks(5) >= to_ticks(4.6f);
    case Handicap::treacle:
        return true;
    case Handicap::windfall:
        break;
    }
    return false;
}

benday::Match::Filter filter_for(Card card) {
    constexpr std::size_t treacle_ticks = to_ticks(0.25f);
    return [card, late = std::deque<benday::Input>(treacle_ticks)](int tick, int seat,
                                                                   benday::Input& input) mutable {
        if (seat != card.seat || !is_biting(card.handicap, tick)) {
            return;
        }
        if (card.handicap == Handicap::treacle) {
            late.push_back(std::exchange(input, late.front()));
            late.pop_front();
        } else if (card.handicap == Handicap::hiccups) {
            input.controls = {.x = -input.controls.x, .y = -input.controls.y};
            input.controls.buttons.add(benday::Button::use);
        } else {
            input = {};
        }
    };
}

} // namespace oddjobs
