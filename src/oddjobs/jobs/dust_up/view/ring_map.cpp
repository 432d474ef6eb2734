#include "oddjobs/jobs/dust_up/view/ring_map.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/space_view.hpp"
#include "oddjobs/jobs/dust_up/view/strip_map.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::centred;

/// Bends the house round a circle. Sizes are for a picture of `ring_map_size` each way.
class RingPlan {
public:
    static constexpr float ring_map_size = 340;
    static constexpr float lower_radius = 88;
    static constexpr float storey = 40;

    RingPlan(Canvas& canvas, const House& house) : canvas_(canvas), house_(house) {}

    /// What is drawn under it stands on that point, with its head outward.
    Canvas::Scope stand(ivec2 point) const {
        const benday::Ring& ring = house_.ring;
        const float degrees = 360 * static_cast<float>(ring.wrap(point.x - house_.anchor)) /
                              static_cast<float>(ring.length);
        const float radius = lower_radius + storey * static_cast<float>(point.y) / upper_floor;
        const vec2 outward{std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
        return canvas_.place({.at = outward * radius, .tilt = degrees});
    }

    void draw_disc(float radius, Colour fill) const {
        canvas_.card(centred({}, vec2{2 * radius}), {.fill = fill, .shadow = 0, .corner = radius});
    }

private:
    Canvas& canvas_;
    const House& house_;
};

void draw_space(Canvas& canvas, const House& house, const Rect& area) {
    constexpr int stars = 40;
    const Brush brush{canvas, 0.6f};
    benday::Random random("dust-up", "map stars");
    canvas.fill(area, decor_of(house.style).space);
    for (int star = 0; star < stars; ++star) {
        const float across = random.uniform(0.03f, 0.97f);
        const float down = random.uniform(0.03f, 0.97f);
        const Canvas::Scope placed = brush.about(area.corner + area.size * vec2{across, down});
        brush.draw("bits", "star", palette::white, {.scale = random.uniform(0.5f, 1.3f)});
    }
}

void draw_storeys(const RingPlan& plan, Canvas& canvas, const House& house) {
    plan.draw_disc(RingPlan::lower_radius + 2 * RingPlan::storey, palette::glass);
    plan.draw_disc(RingPlan::lower_radius + RingPlan::storey, palette::pavement);
    plan.draw_disc(RingPlan::lower_radius, decor_of(house.style).space);
    for (int cell = 0; cell < std::ssize(house.overhead); ++cell) {
        if (house.has_deck(house.middle_of(cell))) {
            const Canvas::Scope stood = plan.stand({house.middle_of(cell), upper_floor});
            const float width = 830 / static_cast<float>(house.overhead.size());
            canvas.fill(centred({}, {width, 7}), decor_of(house.style).trim);
        }
    }
    for (const int shaft : house.shafts) {
        const Canvas::Scope stood = plan.stand({shaft, upper_floor});
        canvas.icon("lift", {}, 40);
    }
}

} // namespace

void draw_ring_map(Canvas& canvas, const State& state, std::span<const Figure> figures,
                   const Rect& area) {
    constexpr float thing_zoom = 0.19f;
    constexpr float alien_zoom = 0.25f;
    const float fit = std::min(area.size.x, area.size.y) / (RingPlan::ring_map_size + 24);
    draw_space(canvas, state.house, area);
    const Canvas::Scope fitted = canvas.place({.at = area.centre(), .scale = fit});
    const RingPlan plan(canvas, state.house);
    draw_storeys(plan, canvas, state.house);

    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        const Canvas::Scope stood = plan.stand({thing.at.x, floor_of(thing.at)});
        const Brush brush{canvas, thing_zoom};
        {
            const Canvas::Scope shrunk = brush.about({0, -5});
            draw_thing(brush, thing.kind, thing.health, index);
        }
        draw_mark(canvas, thing.owner);
    }
    for (const Figure& figure : figures) {
        const Canvas::Scope stood = plan.stand(state.aliens.at(figure.seat).at);
        const Brush brush{canvas, alien_zoom};
        const Canvas::Scope shrunk = brush.about({});
        draw_alien(brush, figure);
    }
    const Brush brush{canvas, 0.5f};
    const Canvas::Scope shrunk = brush.about({});
    brush.draw("bits", "planet", palette::walls[1]);
}

} // namespace oddjobs::dust_up
