#include "oddjobs/jobs/sundae_drive/view/hud/bubbles.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::centred;
using benday::Frame;
using benday::Rect;

constexpr float read_within = 62;
constexpr int most_bubbles = 7;
constexpr float part_size = 27;

/// A thought stays over its thinker, so it is left out if there is no room there.
bool draw_thought(const Frame& frame, const State& state, const Customer& customer,
                  const benday::Slant& where, std::vector<Rect>& taken) {
    Canvas& canvas = frame.canvas;
    const bool is_named = customer.regular != nobody;
    const std::string name = is_named ? regular_name(frame.locale, customer.regular) : "";
    const float width = is_named ? std::round(canvas.measure(name, {.size = 18}).x) + 26
                                 : part_size * static_cast<float>(customer.order.parts());
    const Rect card = centred({6, -30}, {width + 14, 34});
    const Rect room{card.corner + where.at, card.size};
    if (!Rect{.size = canvas.size()}.contains(room.centre()) ||
        std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(room); })) {
        return false;
    }
    taken.push_back(room);
    const Colour fill = customer.is_rivals ? palette::lawn : palette::white;
    const Canvas::Scope grown = canvas.place(where);
    canvas.card(centred({0, -5}, vec2{9}),
                {.fill = fill, .border = 2, .shadow = 0, .corner = 4.5f});
    canvas.card(card, {.fill = fill, .border = 2, .shadow = 0, .corner = 16});
    const Canvas::Scope inside = canvas.place({.at = card.centre()});
    if (is_named) {
        canvas.icon("heart", {10 - width / 2, 0}, 20);
        canvas.text(name, {12, 0}, Align::centre, {.size = 18});
    } else {
        draw_parts(canvas, state.progress, customer.order, part_size);
    }
    return true;
}

/// Those whom someone aims at come first, and then the nearest.
std::vector<const Customer*> most_pressing(const Glimpse& glimpse) {
    const State& state = glimpse.state;
    std::vector<const Customer*> wanting;
    for (const Customer& customer : state.customers) {
        const bool is_in_sight = glimpse.distance_to(customer.position) < read_within &&
                                 glimpse.sees(customer.position, 0);
        if (customer.wants && customer.doing != Doing::tumbling && !is_asking_truck(customer) &&
            is_in_sight) {
            wanting.push_back(&customer);
        }
    }
    std::ranges::sort(wanting, {}, [&](const Customer* customer) {
        const bool is_target = std::ranges::count(state.hands, customer->id, &Hand::target) > 0;
        return std::tuple(!is_target,
                          glm::distance(customer->position, driver_pose(state).position));
    });
    return wanting;
}

} // namespace

void draw_bubbles(const Frame& frame, const Glimpse& glimpse, const CustomersView& customers,
                  std::vector<Rect>& taken) {
    int drawn = 0;
    for (const Customer* customer : most_pressing(glimpse)) {
        const float nearness = (read_within - glimpse.distance_to(customer->position)) / 3;
        const float grown = std::min(4 * customers.seconds_wanting(*customer), nearness);
        const benday::Slant where{
            .at = frame.canvas.project(glimpse.viewport, customers.over_head(*customer, glimpse)),
            .scale = benday::overshoot(grown)};
        if (drawn < most_bubbles && draw_thought(frame, glimpse.state, *customer, where, taken)) {
            ++drawn;
        }
    }
}

} // namespace oddjobs::sundae_drive
