#pragma once

#include "benday/core/random.hpp"
#include "benday/sound/internal/recipe.hpp"

namespace benday::sound {

/// A layer's raw wave. A pitched one is summed from only those harmonics that can be sampled, so it
/// does not alias.
class Oscillator {
public:
    /// `highest` is the most hertz that `next` will be given.
    Oscillator(const Layer& layer, float highest, Random random);

    float next(float hertz);

private:
    float next_in_cycle(float hertz);
    float next_on_string(float hertz);
    float next_in_crackle(float pops_per_second);

    Wave wave_;
    Random random_;
    std::vector<float> cycle_;
    double phase_ = 0;          ///< In cycles, from 0 to 1.
    std::vector<float> string_; ///< All that a plucked string has sounded.
    float pop_ = 0;             ///< What is left of a crackle's last pop.
};

} // namespace benday::sound
