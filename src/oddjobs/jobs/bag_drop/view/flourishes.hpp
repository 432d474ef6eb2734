#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/easel.hpp"

namespace oddjobs::bag_drop {

/// Rings, lettered bursts and departing planes.
class Flourishes {
public:
    void advance(const State& state, std::span<const Event> events);
    void draw(const benday::Frame& frame, const Easel& easel) const;

private:
    enum class Form { ring, word, plane };

    struct Flourish {
        Form form = Form::ring;
        vec2 at{};
        Colour colour;
        std::string_view key; ///< Of a word, in the locale.
        int ticks = 0;
    };

    void add(const State& state, const Event& event);

    std::vector<Flourish> shown_;
};

} // namespace oddjobs::bag_drop
