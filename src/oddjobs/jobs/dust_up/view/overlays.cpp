#include "oddjobs/jobs/dust_up/view/overlays.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::vec2;

/// A line from a point of the house, wherever that shows.
struct Ruler {
    void line(ivec2 from, ivec2 span, benday::Colour colour) const {
        for (const vec2 point : lens.points_of(from, std::abs(span.x))) {
            draw_line(canvas, point, point + vec2{span.x, -span.y} * lens.scale, colour, 4);
        }
    }

    benday::Canvas& canvas;
    const benday::RingLens& lens;
};

/// What can be stood on, each alien's height, and how far it reaches.
void draw_hulls(const Ruler& ruler, const State& state) {
    const House& house = state.house;
    for (const Ledge& ledge : house.ledges) {
        ruler.line({ledge.foot.x - ledge.half_width(), ledge.top()}, {2 * ledge.half_width(), 0},
                   palette::red);
    }
    for (int middle = house.anchor; middle < house.anchor + house.ring.length;
         middle += cell_width) {
        const int start = middle - cell_width / 2;
        ruler.line({start, 0}, {cell_width, 0}, palette::red);
        if (house.has_deck(house.ring.wrap(middle))) {
            ruler.line({start, upper_floor}, {cell_width, 0}, palette::red);
        }
    }
    for (const Alien& alien : state.aliens) {
        ruler.line(alien.at, {0, alien_height}, palette::yellow);
        ruler.line(alien.at + ivec2{0, alien_height / 2}, {alien.facing * state.tuning.reach, 0},
                   palette::yellow);
    }
}

/// The seam, where the ring's ends meet, is red.
void draw_cells(const Ruler& ruler, const House& house) {
    for (int along = 0; along < house.ring.length; along += cell_width) {
        ruler.line({house.anchor + along - cell_width / 2, 0}, {0, roof}, palette::blue);
    }
    ruler.line({0, 0}, {0, roof}, palette::red);
}

} // namespace

void draw_overlays(const benday::Frame& frame, const benday::RingLens& lens, const State& state) {
    if (frame.shows("chunks")) {
        draw_cells({frame.canvas, lens}, state.house);
    }
    if (frame.shows("hulls")) {
        draw_hulls({frame.canvas, lens}, state);
    }
}

} // namespace oddjobs::dust_up
