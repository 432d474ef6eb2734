#include "oddjobs/jobs/sundae_drive/art/city/houses.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/rooftops.hpp"

namespace oddjobs::art::city {
namespace {

/// Houses hide the floors below this one.
constexpr int lowest_seen_floor = 2;

struct Shaft {
    vec2 size{};
    int first_floor = 0;
    int floors = 1;
    Colour wall;
};

/// Upright ribbons of glass, cut into windows by a band at each floor: few triangles for many.
void add_glazing(Sketch& sketch, const Shaft& shaft, float width, int lit_percent, Random& random) {
    constexpr vec2 pane{1.6f, 1.7f};
    const int first = std::max(shaft.first_floor, lowest_seen_floor);
    const int last = shaft.first_floor + shaft.floors;
    const Colour glass = mix(shaft.wall, rgb(0x6f86e8), 0.5f);
    for (const float x : spread(static_cast<int>(width / 3), width - 1)) {
        sketch.solid.panel({x, (first + last) * storey / 2, 2 * coat},
                           {pane.x, (last - first) * storey - 1}, glass);
        for (int floor = first; floor < last; ++floor) {
            if (random.percent(lit_percent / 2)) {
                sketch.lit.panel({x, (floor + 0.5f) * storey, 4 * coat}, pane, window_light);
            }
        }
    }
    for (int floor = first; floor <= last; ++floor) {
        const float low = floor * storey - (floor == first ? 0 : (storey - pane.y) / 2);
        const float high = floor * storey + (floor == last ? 0 : (storey - pane.y) / 2);
        sketch.solid.panel({0, (low + high) / 2, 4 * coat}, {width - 0.6f, high - low}, shaft.wall);
    }
}

void add_shaft(Sketch& sketch, const Shaft& shaft, const Style& style, Random& random) {
    const float top = (shaft.first_floor + shaft.floors) * storey;
    // A tower's shadow would put whole streets in the shade.
    sketch.solid.box({.at = {0, shaft.first_floor * storey, 0},
                      .size = raised(shaft.size, shaft.floors * storey),
                      .colour = shaft.wall,
                      .finish = plain});
    sketch.solid.box({.at = {0, top, 0},
                      .size = raised(shaft.size + 0.7f, 0.5f),
                      .colour = lighter(shaft.wall, 0.5f),
                      .finish = plain});
    for (const float yaw : quarter_turns) {
        const bool is_end = yaw == 90 || yaw == 270;
        const auto turned = sketch.place({.yaw = yaw});
        const auto wall = sketch.place({.at = {0, 0, shaft.size[is_end ? 0 : 1] / 2}});
        add_glazing(sketch, shaft, shaft.size[is_end ? 1 : 0], style.lit_percent, random);
    }
}

} // namespace

void add_tower(Sketch& sketch, vec2 size, const Style& style, Random& random) {
    Coat paint = pick_coat(style, random);
    paint.wall = mix(paint.wall, rgb(0xf0d8fa), 0.35f);
    const int floors = random.between(style.tower_floors / 2 + 1, style.tower_floors);
    const int upper = floors / 4;
    const vec2 narrower = size * random.uniform(0.6f, 0.75f);
    add_shaft(sketch, {size, 0, floors - upper, paint.wall}, style, random);
    add_shaft(sketch, {narrower, floors - upper, upper, paint.wall}, style, random);

    const auto top = sketch.place({.at = {0, floors * storey + 0.5f, 0}});
    add_rooftop(sketch, narrower, paint, style.roof, random);
}

} // namespace oddjobs::art::city
