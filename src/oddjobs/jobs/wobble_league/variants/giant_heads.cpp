#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A swing reaches farther and hits harder, and every neck sags.
class GiantHeads : public Twist {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        state.conditions.head_size = 2;
    }
};

} // namespace

std::unique_ptr<Twist> make_giant_heads() {
    return std::make_unique<GiantHeads>();
}

} // namespace oddjobs::wobble_league
