#pragma once

#include "benday/geometry/vectors.hpp"
#include "benday/play/job.hpp"

using benday::vec2;

constexpr vec2 half_yard{15, 8};
constexpr float bush_radius = 1.4f;

/// All that there is to know about a level in play.
struct Yard {
    vec2 player{};
    std::vector<vec2> bushes;
    std::vector<vec2> litter;
    int ticks_left = 0;
};

std::unique_ptr<benday::Job> open_litter();
std::unique_ptr<benday::View> make_yard_view(const Yard& yard, int level);
