#include "benday/ui/labels.hpp"

#include "benday/geometry/mesh_builder.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

constexpr Lettering label_lettering{.size = 19};
constexpr Lettering key_lettering{.size = 18, .colour = rgb(0xffffff)};
constexpr float icon_size = 24;
constexpr float piece_gap = 5;
constexpr float part_gap = 10;
constexpr float tail_length = 11;

float key_width(Canvas& canvas, const std::string& key) {
    constexpr float least = 23;
    return std::max(std::round(canvas.measure(key, key_lettering).x + 11), least);
}

float part_width(Canvas& canvas, const LabelPart& part) {
    float width = -piece_gap;
    width += part.key.empty() ? 0 : key_width(canvas, part.key) + piece_gap;
    width += part.icon.empty() ? 0 : icon_size + piece_gap;
    width += part.text.empty() ? 0 : canvas.measure(part.text, label_lettering).x + piece_gap;
    return width;
}

/// `root` is measured from the card's middle, and the rest from the root.
struct Tail {
    vec2 root{};
    vec2 across{};
    vec2 tip{};
};

/// The tail leaves by the side that faces the subject, as near to it as the corners allow.
Tail tail_for(const Rect& card, vec2 subject, std::span<const Rect> taken) {
    constexpr float half_width = 9;
    const vec2 offset = subject - card.centre();
    const vec2 half_size = card.size / 2.0f;
    const vec2 beyond = glm::abs(offset) - half_size;
    const int axis = beyond.x > beyond.y ? 0 : 1;

    vec2 outward{};
    outward[axis] = std::copysign(1.0f, offset[axis]);
    const vec2 room = glm::max(half_size - half_width - 2.0f, 0.0f);
    vec2 root = glm::clamp(offset, -room, room);
    root[axis] = outward[axis] * (half_size[axis] - 2);

    // A card that had to step aside reaches back, or it would seem to be about something else. It
    // does not reach across what else is taken.
    constexpr float longest = 64;
    vec2 tip = limited(offset - root, longest);
    const auto is_crossed = [&](const Rect& other) {
        return !other.contains(subject) && (other.contains(card.centre() + root + tip) ||
                                            other.contains(card.centre() + root + tip / 2.0f));
    };
    if (beyond[axis] <= tail_length || std::ranges::any_of(taken, is_crossed)) {
        tip = outward * (tail_length + 2);
    }
    return {root, vec2{outward.y, -outward.x} * half_width, tip};
}

void draw_tail(Canvas& canvas, const Tail& tail, vec2 card_centre, Colour fill) {
    const Canvas::Scope rooted = canvas.place({.at = card_centre + tail.root});
    canvas.shape({-tail.across, tail.across, tail.tip}, {.fill = fill, .shadow = 0});
}

void draw_disc(Canvas& canvas, vec2 centre, float diameter, Colour fill) {
    canvas.card(centred(centre, vec2{diameter}),
                {.fill = fill, .border = 2, .shadow = 0, .corner = diameter / 2});
}

} // namespace

void draw_part(Canvas& canvas, const LabelPart& part, vec2 left_middle, float room) {
    constexpr float faint_opacity = 0.28f;
    const Canvas::Scope placed =
        canvas.place({.at = left_middle, .opacity = part.faint ? faint_opacity : 1});
    float x = 0;
    if (!part.key.empty()) {
        const vec2 size{key_width(canvas, part.key), 23};
        const vec2 centre{size.x / 2, 0};
        canvas.card(centred(centre, size),
                    {.fill = ink_colour, .border = 0, .shadow = 0, .corner = 7});
        canvas.text(part.key, centre, Align::centre, key_lettering);
        x += size.x + piece_gap;
    }
    if (!part.icon.empty()) {
        const Canvas::Scope tilted =
            canvas.place({.at = {x + icon_size / 2, 0}, .tilt = part.icon_tilt});
        canvas.icon(part.icon, {}, icon_size);
        x += icon_size + piece_gap;
    }
    if (!part.text.empty()) {
        Lettering lettering = label_lettering;
        lettering.room = room > 0 ? std::max(room - x, 1.0f) : 0;
        canvas.text(part.text, {x, 0}, Align::left, lettering);
    }
}

Lettering outlined(float size, float room) {
    return {.size = size, .colour = rgb(0xffffff), .outline = 2.4f, .room = room};
}

float row_width(Canvas& canvas, std::span<const LabelPart> parts) {
    float width = -part_gap;
    for (const LabelPart& part : parts) {
        width += part_width(canvas, part) + part_gap;
    }
    return width;
}

void draw_row(Canvas& canvas, std::span<const LabelPart> parts, vec2 left_middle) {
    for (const LabelPart& part : parts) {
        draw_part(canvas, part, left_middle);
        left_middle.x += part_width(canvas, part) + part_gap;
    }
}

Rect place_label(vec2 subject, vec2 size, const Rect& bounds, std::span<const Rect> taken) {
    const auto inside = [&](vec2 corner) {
        const vec2 last = glm::max(bounds.corner + bounds.size - size, bounds.corner);
        return Rect{glm::clamp(corner, bounds.corner, last), size};
    };
    const Rect above = inside(subject - vec2{size.x / 2, size.y + tail_length});

    // Try each way of stepping off whatever is in the way, and take the shortest step.
    const auto is_free = [&](const Rect& rect) {
        return std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(rect); });
    };
    if (is_free(above)) {
        return above;
    }
    constexpr float gap = 6;
    Rect best = above;
    float shortest = bounds.size.x + bounds.size.y;
    for (const Rect& other : taken) {
        const vec2 before = other.corner - size - gap;
        const vec2 after = other.corner + other.size + gap;
        const vec2 own = above.corner;
        for (const vec2 corner : {vec2{own.x, before.y}, vec2{own.x, after.y},
                                  vec2{before.x, own.y}, vec2{after.x, own.y}}) {
            const Rect moved = inside(corner);
            if (glm::distance(moved.corner, own) < shortest && is_free(moved)) {
                shortest = glm::distance(moved.corner, own);
                best = moved;
            }
        }
    }
    return best;
}

void draw_label(Canvas& canvas, const Label& label, vec2 subject, std::vector<Rect>& taken) {
    constexpr float margin = 18;
    constexpr float padding = 9;
    const vec2 size{std::round(row_width(canvas, label.parts) + 2 * padding), 33};
    Rect card = place_label(subject, size, {vec2{margin}, canvas.size() - 2 * margin}, taken);
    const Tail tail = tail_for(card, subject, taken);
    taken.push_back(card);

    const vec2 pivot = glm::clamp(subject, card.corner, card.corner + card.size);
    const Canvas::Scope grown = canvas.place({.at = pivot, .scale = label.scale});
    card.corner -= pivot;
    draw_tail(canvas, tail, card.centre(), label.fill);
    canvas.card(card, {.fill = label.fill, .shadow = 0, .see_through = true});
    draw_row(canvas, label.parts, card.corner + vec2{padding, size.y / 2});
}

void draw_thought(Canvas& canvas, std::string_view icon, vec2 subject, float scale) {
    constexpr Colour white = rgb(0xffffff);
    constexpr vec2 cloud_centre{20, -34};
    const Canvas::Scope grown = canvas.place({.at = subject, .scale = scale});
    draw_disc(canvas, {2, -3}, 6, white);
    draw_disc(canvas, {7, -12}, 9, white);

    constexpr int points = 56;
    constexpr float puffs = 7;
    std::vector<vec2> cloud = circle_points({}, 1, points);
    for (vec2& point : cloud) {
        const float puff = std::abs(std::sin(std::atan2(point.y, point.x) * puffs / 2));
        point = cloud_centre + point * vec2{20, 16} * (1 + 0.16f * puff);
    }
    canvas.shape(cloud, {.fill = white, .border = 2, .shadow = 0});
    canvas.icon(icon, cloud_centre, icon_size);
}

void draw_burst(Canvas& canvas, std::string_view word, Colour colour, float letter_size) {
    const Lettering lettering{
        .size = letter_size, .colour = colour, .outline = 1.2f + letter_size / 24};
    const vec2 size = canvas.measure(word, lettering);
    vec2 radii = size * vec2{0.5f, 0.7f} + letter_size * vec2{0.75f, 0.45f};
    // A long line would reach out between the points.
    radii.x = std::max(radii.x, 0.7f * size.x);
    std::vector<vec2> corners = star_points(12, 0.72f, 1);
    for (vec2& corner : corners) {
        corner *= radii;
    }
    canvas.shape(corners, {.fill = rgb(0xffffff), .shadow = 0});
    canvas.text(word, {}, Align::centre, lettering);
}

void draw_pips(Canvas& canvas, vec2 centre, int filled, int count, float diameter) {
    const float spacing = diameter + 3;
    for (int pip = 0; pip < count; ++pip) {
        const float x = (static_cast<float>(pip) - static_cast<float>(count - 1) / 2) * spacing;
        draw_disc(canvas, centre + vec2{x, 0}, diameter, pip < filled ? rgb(0xffffff) : ink_colour);
    }
}

} // namespace benday
