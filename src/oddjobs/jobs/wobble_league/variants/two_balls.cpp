#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// There are two balls, whatever the sport. Where they score nothing, they are for throwing at
/// people.
class TwoBalls : public Twist {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        while (std::ranges::count(state.balls, Ball::Kind::plain, &Ball::kind) < 2) {
            state.add_ball();
        }
        line_up(state);
    }
};

} // namespace

std::unique_ptr<Twist> make_two_balls() {
    return std::make_unique<TwoBalls>();
}

} // namespace oddjobs::wobble_league
