#include "oddjobs/jobs/wobble_league/park/captioner.hpp"

#include "benday/geometry/placement.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

using benday::Rect;

namespace {

/// From the origin toward the speaker. Its length goes in steps, since each is rasterised anew.
void draw_balloon_tail(benday::Canvas& canvas, vec2 to_speaker) {
    constexpr float step = 12;
    constexpr float shortest = 36;
    constexpr float longest = 132;
    const float length =
        std::clamp(step * std::round(glm::length(to_speaker) / step), shortest, longest);
    const benday::Canvas::Scope aimed =
        canvas.place({.tilt = -benday::yaw_toward(benday::direction_of(to_speaker, {0, 1}))});
    canvas.shape({{-13, 0}, {13, 0}, {0, length}}, {.fill = palette::white, .shadow = 0});
}

} // namespace

Captioner::Captioner(const benday::Frame& shown, const benday::Viewport& viewport,
                     const Roam& visit)
    : frame(shown), roam(visit), viewport_(viewport) {
    // From the tag before its feet to the top of its hat.
    constexpr vec3 lowest{1.1f, 0, 2.4f};
    constexpr vec3 highest{-1.1f, 5.2f, 0};
    for (const Animal& animal : roam.animals) {
        const vec3 feet = roam.centre_of(animal) - up * body_radius;
        reserve(feet + lowest, feet + highest);
    }
}

float Captioner::distance_to(vec2 place) const {
    const bool has_people =
        std::ranges::any_of(frame.people, [](const auto& names) { return names.has_value(); });
    float nearest = std::numeric_limits<float>::max();
    for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
        if (has_people ? frame.people.at(seat).has_value() : seat == 0) {
            nearest = std::min(nearest, glm::distance(roam.place_of(seat), place));
        }
    }
    return nearest;
}

std::string Captioner::key_of(benday::Button button) const {
    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (names) {
            return (*names)[button];
        }
    }
    return {};
}

void Captioner::reserve(const Rect& rect) {
    taken_.push_back(rect);
}

void Captioner::reserve(vec3 one, vec3 other) {
    const vec2 from = frame.canvas.project(viewport_, one);
    const vec2 to = frame.canvas.project(viewport_, other);
    reserve({glm::min(from, to), glm::abs(from - to)});
}

void Captioner::label(const benday::Label& label, vec3 subject) {
    draw_label(frame.canvas, label, frame.canvas.project(viewport_, subject), taken_);
}

void Captioner::balloon(const std::string& speaker, const std::string& words, vec3 subject,
                        float scale) {
    constexpr benday::Lettering speech{.size = 21, .room = 360, .lines = 4};
    constexpr benday::Lettering caption{.size = 18};
    constexpr vec2 padding{20, 15};
    constexpr float margin = 24;
    benday::Canvas& canvas = frame.canvas;
    const vec2 mouth = canvas.project(viewport_, subject);
    const vec2 name_size{canvas.measure(speaker, caption).x + 18, 26};
    const vec2 size =
        glm::max(glm::round(canvas.measure(words, speech)), name_size) + 2.0f * padding;
    const Rect card =
        place_label(mouth - vec2{0, 8}, size, {vec2{margin}, canvas.size() - 2 * margin}, taken_);
    taken_.push_back(
        {card.corner - vec2{0, name_size.y / 2}, card.size + vec2{0, name_size.y / 2}});
    taken_.push_back({glm::min(card.centre(), mouth) - padding,
                      glm::abs(card.centre() - mouth) + 2.0f * padding});

    const vec2 root = glm::clamp(mouth, card.corner + padding, card.corner + size - padding);
    const benday::Canvas::Scope grown = canvas.place({.at = root, .scale = scale});
    draw_balloon_tail(canvas, mouth - root);
    const vec2 corner = card.corner - root;
    canvas.card({corner, size},
                {.fill = palette::white, .shadow = 0, .corner = 22, .see_through = true});
    canvas.text(words, corner + size / 2.0f + vec2{0, 2}, benday::Align::centre, speech);
    const Rect tab{corner + vec2{16, -name_size.y / 2 - 2}, name_size};
    canvas.card(tab, {.fill = palette::yellow, .border = 2, .shadow = 0});
    canvas.text(speaker, tab.centre(), benday::Align::centre, caption);
}

} // namespace oddjobs::wobble_league
