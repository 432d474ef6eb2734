#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Animals take over half a second to start or stop, and a knock slides on and on. The view frosts
/// whatever floor has so little grip.
class Ice : public Twist {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        state.conditions.grip = 0.17f;
    }
};

} // namespace

std::unique_ptr<Twist> make_ice() {
    return std::make_unique<Ice>();
}

} // namespace oddjobs::wobble_league
