#pragma once

#include "oddjobs/jobs/dust_up/rules/events.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// How an event sounds and shows.
struct Cue {
    enum class Spray { none, dust, crumbs, wreckage, sparkles, gleam, stars, splash, goo, notes };

    Happening what = Happening::jumped;
    std::string_view sound;
    Spray spray = Spray::none;
    std::string_view word; ///< A key of the locale.
    Colour colour;         ///< Behind the word.
    bool shakes = false;
    bool is_heard_everywhere = false;
};

const Cue& cue_for(Happening what);

} // namespace oddjobs::dust_up
