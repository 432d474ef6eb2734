#pragma once

#include "benday/ui/view.hpp"

namespace benday {

/// Lettered bursts, and sums that float up, at points of the world. Each lasts under a second.
class Exclamations {
public:
    /// Keys are the locale's, and must outlive it.
    struct Word {
        std::string_view key;
        Colour colour;
        vec3 at{};
        float tilt = 0;
        int money = 0; ///< If not 0 it is a sum, and this stands for `[MONEY]` in its text.
    };

    /// A burst takes the place of one that it would cover. Sums that come thick and fast add up.
    void add(Word word);

    /// Moves on by one tick.
    void advance();

    /// Moves them all, as when the world gets a new origin.
    void shift(vec3 offset);

    void draw(const Frame& frame, const Viewport& viewport) const;

private:
    struct Shown {
        Word word;
        int age = 0;
    };

    std::vector<Shown> shown_;
};

} // namespace benday
