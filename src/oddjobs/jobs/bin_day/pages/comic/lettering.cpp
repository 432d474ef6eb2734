#include "oddjobs/jobs/bin_day/pages/comic/lettering.hpp"

#include "benday/core/easing.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Canvas;
using benday::Rect;
using benday::vec2;

constexpr int most_lines = 5;

/// A large panel has larger letters.
float letter_size_in(const Rect& room) {
    return std::min(room.size.x, room.size.y) > 340 ? 23 : 18;
}

Canvas::Scope spring_about(Canvas& canvas, vec2 centre, float shown, float tilt = 0) {
    return canvas.place({.at = centre, .tilt = tilt, .scale = benday::overshoot(shown)});
}

/// The tail starts inside the balloon, whose border is painted out where it leaves.
void draw_bubble(Canvas& canvas, vec2 size, vec2 head) {
    constexpr float longest_tail = 190;
    constexpr float shortest_tail = 14;
    constexpr float half_root = 10;
    constexpr float corner = 20;
    const float reach = std::max(size.x / 2 - corner - half_root, 0.0f);
    const vec2 root{std::round(std::clamp(head.x, -reach, reach)), size.y / 2 - 2};
    const vec2 way{head.x - root.x, std::max(head.y - root.y, std::abs(head.x - root.x))};
    const float length = std::clamp(glm::length(way), shortest_tail, longest_tail);
    const vec2 tip = glm::round(root + glm::normalize(way + vec2{0, 1}) * length);
    const vec2 side{half_root, 0};

    canvas.card(benday::centred({}, size), {.fill = palette::white, .shadow = 0, .corner = corner});
    canvas.shape({root - side, root + side, tip}, {.fill = palette::white, .shadow = 0});
    canvas.fill(benday::centred(root - vec2{0, 1}, {2 * half_root - 5, 7}), palette::white);
    canvas.fill(benday::centred(root - vec2{0, 3}, {2 * half_root + 12, 5}), palette::white);
}

} // namespace

void draw_balloon(Canvas& canvas, const Rect& room, vec2 head, const std::string& words,
                  float shown) {
    constexpr vec2 padding{26, 16};
    constexpr float widest = 330;
    if (shown <= 0) {
        return;
    }
    const benday::Lettering lettering{.size = letter_size_in(room),
                                      .room = std::min(room.size.x - padding.x, widest),
                                      .lines = most_lines};
    const vec2 size = glm::round(canvas.measure(words, lettering) + padding);
    const float play = std::max(room.size.x - size.x, 0.0f) / 2;
    const vec2 centre{room.centre().x + std::clamp(head.x - room.centre().x, -play, play),
                      room.corner.y + size.y / 2};
    const Canvas::Scope sprung = spring_about(canvas, glm::round(centre), shown);
    draw_bubble(canvas, size, head - centre);
    canvas.text(words, {}, benday::Align::centre, lettering);
}

void draw_narration(Canvas& canvas, const Rect& room, bool is_at_top, const std::string& words,
                    float shown) {
    constexpr vec2 padding{18, 10};
    if (shown <= 0) {
        return;
    }
    const benday::Lettering lettering{
        .size = letter_size_in(room), .room = room.size.x - padding.x, .lines = most_lines};
    const vec2 size = glm::round(canvas.measure(words, lettering) + padding);
    const vec2 centre =
        room.corner + vec2{size.x / 2, is_at_top ? size.y / 2 : room.size.y - size.y / 2};
    const Canvas::Scope sprung = spring_about(canvas, centre, shown, -1);
    canvas.card(benday::centred({}, size),
                {.fill = mix(palette::yellow, palette::paper, 0.45f), .shadow = 3, .corner = 1});
    canvas.text(words, {}, benday::Align::centre, lettering);
}

void draw_noise(Canvas& canvas, vec2 centre, const std::string& word, float shown) {
    constexpr benday::Lettering lettering{.size = 30, .colour = palette::yellow, .outline = 3};
    if (shown <= 0) {
        return;
    }
    const vec2 radii = canvas.measure(word, lettering) / 2.0f + vec2{26, 24};
    std::vector<vec2> burst = benday::star_points(11, 0.7f, 1);
    for (vec2& point : burst) {
        point *= radii;
    }
    const Canvas::Scope sprung = spring_about(canvas, centre, shown, -9);
    canvas.shape(burst, {.fill = palette::red, .shadow = 0});
    canvas.text(word, {}, benday::Align::centre, lettering);
}

} // namespace oddjobs::bin_day
