#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// Rings, lettered bursts, points, trouble on its way across, and what falls out of a lost bag.
class Flourishes {
public:
    void advance(const State& state, std::span<const Event> events);
    void draw(const benday::Frame& frame, const Easel& easel) const;

private:
    enum class Sort { ring, word, points, spill, shards, gift };

    struct Flourish {
        Sort sort = Sort::ring;
        vec2 at{};
        Colour colour;
        std::string_view key; ///< Of a word in the locale, or a gift's icon.
        int amount = 0;
        vec2 to{};
        int ticks = 0;
    };

    void add(const State& state, const Event& event);
    void say(std::string_view key, const Event& event, Colour colour);

    std::vector<Flourish> shown_;
};

} // namespace oddjobs::bag_drop
