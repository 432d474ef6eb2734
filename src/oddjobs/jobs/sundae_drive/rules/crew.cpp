#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"

#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

void take_post(State& state, int seat, Post post) {
    Hand& hand = state.hands[seat];
    hand.post = post;
    hand.is_at_counter = post == Post::hatch;
    hand.is_juggling = false;
    hand.ticks_pushing = 0;
    hand.target = nobody;
    put_cone_back(state, hand);
}

} // namespace

int seat_at(const State& state, Post post) {
    const auto found = std::ranges::find(state.hands, post, &Hand::post);
    return found == state.hands.end() ? nobody : static_cast<int>(found - state.hands.begin());
}

bool is_driving(const State& state, int seat) {
    const Hand& hand = state.hands.at(seat);
    return hand.post == Post::wheel && !hand.is_at_counter && !state.walker;
}

bool is_on_foot(const State& state, int seat) {
    return state.walker && state.hands.at(seat).post == Post::wheel;
}

bool has_stopped(const State& state) {
    return benday::within(state.truck.body.velocity, {}, 1.2f);
}

Post next_post(const State& state, int seat) {
    const Hand& hand = state.hands.at(seat);
    if (hand.is_on_roof()) {
        return has_stopped(state) && seat_at(state, Post::wheel) == nobody ? Post::wheel
                                                                           : Post::hatch;
    }
    if (hand.post == Post::wheel && seat_at(state, Post::hatch) != nobody) {
        return Post::hatch;
    }
    return seat_at(state, Post::roof_left) != nobody && seat_at(state, Post::roof_right) == nobody
               ? Post::roof_right
               : Post::roof_left;
}

bool may_take_wheel(const State& state, int seat) {
    const Hand& hand = state.hands.at(seat);
    return hand.post == Post::hatch && hand.cone.treat.scoops.empty() && has_stopped(state) &&
           !state.walker;
}

void swap_posts(State& state, int seat, Post wanted) {
    if (const int other = seat_at(state, wanted); other != nobody) {
        take_post(state, other, state.hands[seat].post);
    }
    take_post(state, seat, wanted);
    state.tell(Happening::swapped, 0, seat);
}

} // namespace oddjobs::sundae_drive
