#include "oddjobs/jobs/bag_drop/view/airport/airport.hpp"

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::rgb;

constexpr std::array<Airport, chapter_names.size()> airports{{
    {chapter_names[0], rgb(0x2b3a48), rgb(0xe8c98f), rgb(0x7cc8f5), rgb(0xd6f2ff), rgb(0x9fc47a)},
    {chapter_names[1], rgb(0x24344f), rgb(0x8fb8d8), rgb(0x9ab8dc), rgb(0xf0ecdc), rgb(0x9a94a8)},
    {chapter_names[2], rgb(0x2b2a48), rgb(0xc4bcdc), rgb(0xa89cf0), rgb(0xffd6db), rgb(0x77769c)},
    {chapter_names[3], rgb(0x1f3d48), rgb(0x7fd1c7), rgb(0x4fc0ff), rgb(0xd0fbff), rgb(0xf0dca8)},
    {chapter_names[4], rgb(0x40303f), rgb(0xf0b080), rgb(0xffb870), rgb(0xfff0c0), rgb(0xd8a870),
     false},
    {chapter_names[5], rgb(0x2c3552), rgb(0xb9835a), rgb(0x5f9ff0), rgb(0xdcecff), rgb(0xdde4f5)},
    {chapter_names[6], rgb(0x38253f), rgb(0xb07a98), rgb(0x6b459e), rgb(0xff9a70), rgb(0x5d5075),
     false},
    {chapter_names[7], rgb(0x23223c), rgb(0x9fa4c8), rgb(0x171530), rgb(0x39346b), rgb(0xa8a4c0),
     false},
}};

} // namespace

const Airport& airport_of(int chapter) {
    return airports.at(chapter);
}

const Airport& airport_for(const benday::Options& options) {
    if (const std::optional<int> level = level_index(options.place)) {
        return airport_of(*level / levels_in_a_chapter);
    }
    if (options.mode == "rush") {
        return airport_of(options.difficulty - 1);
    }
    return airport_of(benday::Random(options.seed, "airport").below(airports.size()));
}

} // namespace oddjobs::bag_drop
