#include "oddjobs/jobs/bin_day/view/in_sight.hpp"

#include "benday/ui/labels.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

constexpr float pin_metres = 2; ///< About as high as a pin looks.

/// From a worker's feet to the top of its hat, or of what it holds up.
float height_of(const World& world, int seat) {
    constexpr float bare = 2.5f;
    constexpr float with_load = 3.7f;
    const Load* held = load_held(world, seat);
    const bool holds_up =
        world.crew[seat].carrying != none || (held != nullptr && held->kind == LoadKind::bin);
    return holds_up ? with_load : bare;
}

} // namespace

std::vector<benday::Rect> rects_to_keep_clear(const benday::Canvas& canvas, const Glimpse& glimpse,
                                              const benday::Viewport& viewport,
                                              benday::SeatSet people) {
    const World& world = glimpse.now();
    std::vector<benday::Rect> rects;
    const auto keep = [&](vec3 foot, float width, float height) {
        const vec2 left =
            canvas.project(viewport, foot - benday::raised(screen_right * (width / 2)));
        const vec2 top = canvas.project(viewport, foot + vec3{0, height, 0});
        const vec2 bottom = canvas.project(viewport, foot - benday::raised(screen_up * 0.4f));
        rects.push_back({{left.x, top.y}, {2 * (bottom.x - left.x), bottom.y - top.y}});
    };
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        keep(glimpse.worker(seat), 1.3f, height_of(world, seat) + (people[seat] ? pin_metres : 0));
    }
    keep(benday::raised(hopper_of(glimpse.truck())), 2.6f, 2.4f);
    for (const Contents sort : {Contents::glass, Contents::paper}) {
        if (glimpse.state.level->pieces.has(Piece::sorting)) {
            keep(benday::raised(chute_of(glimpse.truck(), sort)), 1.4f, 2.2f);
        }
    }
    const Footprint area = play_area(world.truck.pose);
    const auto keep_if = [&](bool is_work, vec2 position, float width, float height) {
        if (is_work && area.contains(position)) {
            keep(benday::raised(position), width, height);
        }
    };
    for (const Load& load : world.loads) {
        keep_if(load.lies() && load.full && !load.is_hidden, load.position,
                load.is_heavy() ? 2.4f : 1.1f, 1.6f);
    }
    for (const Fire& fire : world.fires) {
        keep_if(fire.state == FireState::burning, fire.position, 1.6f, 2.4f);
    }
    for (const Raccoon& raccoon : world.raccoons) {
        keep_if(raccoon.is_at_large(), raccoon.position, 1.2f, 1.4f);
    }
    for (const Call& call : world.conditions.calls) {
        keep_if(call.task != Task::scout, call.position, 2, 1.4f);
    }
    if (world.coin) {
        keep_if(true, world.coin->position, 1.4f, 1.8f);
    }
    if (const std::optional<Rival>& rival = world.conditions.rival) {
        for (const float ahead : {1.0f, 5.0f}) {
            keep(benday::raised(rival->position + world.truck.pose.forward * ahead), 5, 6);
        }
    }
    return rects;
}

void draw_seat_markers(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport, benday::SeatSet people) {

    for (int seat = 0; seat < std::ssize(glimpse.now().crew); ++seat) {
        if (!people[seat]) {
            continue;
        }
        const vec3 top = glimpse.worker(seat) + vec3{0, height_of(glimpse.now(), seat) + 0.3f, 0};
        draw_seat_pin(canvas, seat, canvas.project(viewport, top));
    }
}

} // namespace oddjobs::bin_day
