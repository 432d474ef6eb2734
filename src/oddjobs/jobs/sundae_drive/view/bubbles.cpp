#include "oddjobs/jobs/sundae_drive/view/bubbles.hpp"

#include "benday/core/easing.hpp"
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

constexpr float read_within = 46;
constexpr int most_bubbles = 5;
constexpr benday::Lettering thought_lettering{.size = 18, .room = 170};
constexpr benday::Lettering speech_lettering{.size = 21, .room = 300};
constexpr float cone_room = 32;

struct Bubble {
    std::string text;
    Colour flavour;
    vec2 subject{};
    float scale = 1;
    std::optional<float> patience;
};

Colour patience_colour(float patience) {
    if (patience > 0.5f) {
        return palette::green;
    }
    return patience > 0.25f ? palette::orange : palette::red;
}

/// The bar is one print that is squeezed, so that it need not be painted at every length.
void draw_patience(Canvas& canvas, vec2 start, float length, float patience) {
    constexpr float height = 6;
    canvas.card({start - 1.0f, {length + 2, height + 2}},
                {.fill = palette::ink, .border = 0, .shadow = 0, .corner = 2});
    const Canvas::Scope squeezed = canvas.place({.at = start, .squeeze = patience});
    canvas.card({.size = {length, height}},
                {.fill = patience_colour(patience), .border = 0, .shadow = 0, .corner = 1});
}

vec2 size_of(Canvas& canvas, const Bubble& bubble, const benday::Lettering& lettering) {
    const vec2 text = glm::round(canvas.measure(bubble.text, lettering));
    return {text.x + cone_room + 13, lettering.size + (bubble.patience ? 24 : 13)};
}

void draw_contents(Canvas& canvas, const Bubble& bubble, const Rect& card,
                   const benday::Lettering& lettering) {
    const vec2 text = card.corner + vec2{cone_room, lettering.size / 2 + 6.5f};
    draw_cone(canvas, {card.corner.x + 18, card.centre().y + 1}, card.size.y - 9, bubble.flavour);
    canvas.text(bubble.text, text, Align::left, lettering);
    if (bubble.patience) {
        const vec2 start = card.corner + vec2{cone_room + 2, card.size.y - 13};
        draw_patience(canvas, start, card.size.x - cone_room - 16, *bubble.patience);
    }
}

void draw_speech(Canvas& canvas, const Bubble& bubble, std::vector<Rect>& taken) {
    const vec2 size = size_of(canvas, bubble, speech_lettering);
    Rect card = place_label(bubble.subject, size, {vec2{12}, canvas.size() - 24.0f}, taken);
    taken.push_back(card);

    const Colour fill = mix(bubble.flavour, palette::white, 0.65f);
    const float tail_x =
        std::clamp(bubble.subject.x, card.corner.x + 14, card.corner.x + size.x - 14);
    const vec2 root{tail_x, card.corner.y + size.y - 2};
    const Canvas::Scope grown = canvas.place({.at = root, .scale = bubble.scale});
    card.corner -= root;
    canvas.shape({{-9, 0}, {9, 0}, {0, 13}}, {.fill = fill, .shadow = 0});
    canvas.card(card, {.fill = fill, .shadow = 0, .corner = 6});
    draw_contents(canvas, bubble, card, speech_lettering);
}

/// A thought stays over its thinker, so it is left out if there is no room there.
bool draw_thought(Canvas& canvas, const Bubble& bubble, std::vector<Rect>& taken) {
    constexpr benday::Paper cloud{.fill = palette::white, .border = 2, .shadow = 0, .corner = 15};
    const vec2 size = size_of(canvas, bubble, thought_lettering);
    const Rect card = centred({14, -19 - size.y / 2}, size);
    const Rect room{card.corner + bubble.subject, size + vec2{0, 19}};
    if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(room); })) {
        return false;
    }
    taken.push_back(room);
    const Canvas::Scope grown = canvas.place({.at = bubble.subject, .scale = bubble.scale});
    canvas.card(centred({0, -2}, vec2{7}), {.fill = cloud.fill, .border = 2, .shadow = 0});
    canvas.card(centred({5, -11}, vec2{10}),
                {.fill = cloud.fill, .border = 2, .shadow = 0, .corner = 5});
    canvas.card(card, cloud);
    draw_contents(canvas, bubble, card, thought_lettering);
    return true;
}

/// Those who ask come first, then those whom someone aims at, and then the nearest.
std::vector<const Customer*> most_pressing(const Glimpse& glimpse) {
    const State& state = glimpse.state;
    std::vector<const Customer*> wanting;
    for (const Customer& customer : state.customers) {
        const bool is_in_sight = glimpse.distance_to(customer.position) < read_within &&
                                 glimpse.sees(customer.position, 0);
        if (customer.wants && customer.doing != Doing::tumbling &&
            customer.doing != Doing::eating && is_in_sight) {
            wanting.push_back(&customer);
        }
    }
    std::ranges::sort(wanting, {}, [&](const Customer* customer) {
        const bool is_target = std::ranges::count(state.hands, customer->id, &Hand::target) > 0;
        return std::tuple(customer->doing != Doing::asking, !is_target,
                          glm::distance(customer->position, driver_pose(state).position));
    });
    return wanting;
}

} // namespace

void draw_bubbles(const Frame& frame, const Glimpse& glimpse, const CustomersView& customers,
                  std::vector<Rect>& taken) {
    const Progress& progress = glimpse.state.progress;
    int drawn = 0;
    for (const Customer* customer : most_pressing(glimpse)) {
        const float nearness = (read_within - glimpse.distance_to(customer->position)) / 3;
        const float grown = std::min(4 * customers.seconds_wanting(*customer), nearness);
        Bubble bubble{.text = flavour_name(frame.locale, progress, customer->favourite),
                      .flavour = progress.flavours.at(customer->favourite).colour,
                      .subject = frame.canvas.project(glimpse.viewport,
                                                      customers.over_head(*customer, frame.blend)),
                      .scale = benday::overshoot(grown)};
        if (is_in_queue(*customer)) {
            bubble.patience = std::clamp(customer->patience, 0.0f, 1.0f);
        }
        if (customer->doing == Doing::asking) {
            bubble.text = frame.locale.text("SUNDAE_PLEASE", {{"FLAVOUR", bubble.text}});
            draw_speech(frame.canvas, bubble, taken);
            ++drawn;
        } else if (drawn < most_bubbles && draw_thought(frame.canvas, bubble, taken)) {
            ++drawn;
        }
    }
}

} // namespace oddjobs::sundae_drive
