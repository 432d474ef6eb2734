#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/prompts.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include <functional>

namespace oddjobs::wobble_league {

/// What a match adds to a seat's tag.
struct TagExtras {
    std::function<std::optional<benday::Label>(int)> badge_for = [](int) {
        return std::nullopt;
    };
    std::function<std::optional<Prompt>(int)> tip_for = [](int) {
        return std::nullopt;
    };
};

/// Under each animal's feet: its seat, on its team's colour. At the grounds only people have one.
void draw_tags(const benday::Frame& frame, const benday::Viewport& viewport, const Field& field,
               const Troupe& troupe, const TagExtras& extras = {});

/// For each person who has fallen out of play, a countdown on the spot where they will drop in.
void draw_tags_of_absent(const benday::Frame& frame, const benday::Viewport& viewport,
                         const State& state);

} // namespace oddjobs::wobble_league
