#pragma once

#include "benday/ui/view.hpp"

namespace benday {

/// Comic sound effects such as "POW!", and sums of money that float up, at points of the world.
/// Each lasts under a second.
class Exclamations {
public:
    /// `key` is a key of the locale. Its characters must outlive the `Exclamations`.
    struct Word {
        std::string_view key;
        Colour colour;
        vec3 at{};
        float tilt = 0;
        int money = 0; ///< If not 0, the word is a sum, and this replaces `[MONEY]` in its text.
    };

    /// A new burst replaces one that it would cover. Nearby sums with the same key are added up.
    void add(Word word);

    /// Advances by one tick.
    void advance();

    /// Moves all words, as when the world's origin shifts.
    void shift(vec3 offset);

    /// Bursts step aside from the rectangles of the canvas in `taken`, where they can.
    void draw(const Frame& frame, const Viewport& viewport, std::span<const Rect> taken = {}) const;

private:
    struct Shown {
        Word word;
        int age = 0;
    };

    std::vector<Shown> shown_;
};

} // namespace benday
