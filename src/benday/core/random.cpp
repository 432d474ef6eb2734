#include "benday/core/random.hpp"

#include "benday/core/hash.hpp"

#include <pcg_random.hpp>

namespace benday {
namespace {

/// PCG with its one word of state in the open, so that the header need not include the library.
class Engine : public pcg32_oneseq {
public:
    explicit Engine(std::uint64_t state) {
        state_ = state;
    }

    std::uint64_t state() const {
        return state_;
    }
};

std::uint64_t first_state(std::string_view seed, std::string_view purpose, std::int64_t index) {
    Hasher hasher;
    hasher.add(seed, purpose, index);
    return hasher.result();
}

} // namespace

Random::Random(std::string_view seed, std::string_view purpose, std::int64_t index)
    : state_(first_state(seed, purpose, index)) {}

int Random::below(int count) {
    // Scaling favours some results by at most count / 2^32, which no game can show.
    const std::uint64_t scaled = std::uint64_t{next()} * static_cast<std::uint64_t>(count);
    return static_cast<int>(scaled >> 32U);
}

int Random::between(int low, int high) {
    return low + below(high - low + 1);
}

float Random::uniform(float low, float high) {
    constexpr int steps = 1 << 24;
    const float share = static_cast<float>(below(steps)) / steps;
    return low + (high - low) * share;
}

bool Random::percent(int chance) {
    return below(100) < chance;
}

std::uint32_t Random::next() {
    Engine engine(state_);
    const std::uint32_t drawn = engine();
    state_ = engine.state();
    return drawn;
}

} // namespace benday
