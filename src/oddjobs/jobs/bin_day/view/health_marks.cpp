#include "oddjobs/jobs/bin_day/view/health_marks.hpp"

#include "benday/ui/labels.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::raised;

/// A drop for each bucket that a fire still takes, or that a hose pack holds.
void draw_drops(benday::Canvas& canvas, vec2 centre, int count) {
    constexpr float spacing = 15;
    const float first = -spacing * static_cast<float>(count - 1) / 2;
    for (int drop = 0; drop < count; ++drop) {
        canvas.icon("water", centre + vec2{first + spacing * static_cast<float>(drop), 0}, 20);
    }
}

/// The crusher's sign, and a bar with a cell for each bin that the hopper holds.
void draw_gauge(benday::Canvas& canvas, vec2 centre, int fill, int capacity) {
    constexpr vec2 size{72, 13};
    constexpr float ink = 2;
    const benday::Rect bar = benday::centred(centre + vec2{10, 0}, size);
    const float pitch = (size.x - ink) / static_cast<float>(capacity);
    const Colour with_room = fill + 2 >= capacity ? palette::orange : palette::yellow;
    const Colour colour = fill == capacity ? palette::red : with_room;
    canvas.fill(bar, palette::ink);
    for (int cell = 0; cell < capacity; ++cell) {
        canvas.fill({bar.corner + vec2{ink + pitch * static_cast<float>(cell), ink},
                     {std::max(pitch - ink, 1.0f), size.y - 2 * ink}},
                    cell < fill ? colour : palette::smoke);
    }
    canvas.icon("crusher", {bar.corner.x - 11, centre.y}, 24);
}

} // namespace

void draw_health_marks(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport) {
    constexpr float pip = 10;
    const World& world = glimpse.now();
    const Tuning& tuning = glimpse.state.tuning();
    const auto place_of = [&](vec3 at) {
        return canvas.project(viewport, at);
    };
    const auto is_near = [&](vec2 position) {
        return play_area(world.truck.pose).grown(12).contains(position);
    };
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const int health = world.crew[seat].health;
        const int most = most_health(glimpse.state, seat);
        if (health > 0 && health < most) {
            draw_pips(canvas, place_of(glimpse.worker(seat) + over_head), health, most, pip);
        }
        const Load* held = load_held(world, seat);
        if (held != nullptr && held->kind == LoadKind::bucket && held->full &&
            wears(*glimpse.state.level, seat, PowerUp::hose_pack)) {
            const vec3 in_front = glimpse.worker(seat) - raised(screen_up * 1.3f);
            draw_drops(canvas, place_of(in_front), 1 + world.crew[seat].spare_pours);
        }
    }
    for (int index = 0; index < std::ssize(world.raccoons); ++index) {
        const Raccoon& raccoon = world.raccoons[index];
        if (raccoon.is_at_large() && is_near(raccoon.position)) {
            draw_pips(canvas, place_of(glimpse.raccoon(index) + vec3{0, 2, 0}), raccoon.health,
                      tuning.raccoons.health, pip);
        }
    }
    for (const Load& load : world.loads) {
        if (load.fuse.is_lit && !world.conditions.rival && load.state == LoadState::carried) {
            draw_pips(canvas, place_of(raised(load.position - screen_up * 1.2f)), load.fuse.catches,
                      tuning.ticking.catches, pip + 3);
        }
    }
    if (world.truck.fill > 0) {
        draw_gauge(canvas,
                   place_of(raised(glimpse.truck().position - glimpse.truck().forward, 3.3f)),
                   world.truck.fill, hopper_capacity(*glimpse.state.level));
    }
    for (const Fire& fire : world.fires) {
        if (fire.state == FireState::burning && is_near(fire.position)) {
            draw_drops(canvas, place_of(raised(fire.position - screen_up * 1.3f)), fire.size);
        }
    }
}

} // namespace oddjobs::bin_day
