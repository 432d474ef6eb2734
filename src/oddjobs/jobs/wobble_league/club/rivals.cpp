#include "oddjobs/jobs/wobble_league/club/rivals.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr std::array<Rival, rival_names.size()> rivals{{
    {"bargers",
     {.fights = 100, .barges = 100, .bites = 0, .charges = 0, .ducks = 0},
     "junkyard",
     "viking",
     {"pig", "dachshund"},
     45},
    {"windmills",
     {.fights = 70, .barges = 20, .bites = 0, .charges = 100, .ducks = 20},
     "tiny-town",
     "propeller",
     {"giraffe", "flamingo"},
     50},
    {"snappers",
     {.fights = 85, .barges = 100, .bites = 100, .charges = 0, .ducks = 20},
     "aquarium",
     "chef",
     {"goose", "toucan"},
     65},
    {"limbo-club",
     {.fights = 50, .charges = 0, .ducks = 100},
     "film-lot",
     "flower",
     {"cat", "fox"},
     60},
    {"pogo-sticks",
     {.fights = 50, .ducks = 0, .hops = 60},
     "aquarium",
     "party",
     {"frog", "llama"},
     35},
    {"sticklers", {.fights = 0, .charges = 0}, "film-lot", "top-hat", {"zebra", "peacock"}, 70},
}};
static_assert(std::ranges::equal(rivals, rival_names, {}, &Rival::name));

} // namespace

const Rival& rival_at(int index) {
    return rivals.at(index);
}

} // namespace oddjobs::wobble_league
