#include "benday/ui/exclamations.hpp"

#include "benday/core/easing.hpp"

namespace benday {
namespace {

constexpr int word_ticks = 50;
constexpr float burst_size = 26;

bool gives_way(const Exclamations::Word& old, const Exclamations::Word& word) {
    constexpr float near_metres = 4;
    const bool are_bursts = old.money == 0 && word.money == 0;
    return (are_bursts || old.key == word.key) &&
           within(on_ground(old.at), on_ground(word.at), near_metres);
}

} // namespace

void Exclamations::add(Word word) {
    int earlier = 0;
    std::erase_if(shown_, [&](const Shown& old) {
        const bool goes = gives_way(old.word, word);
        earlier += goes ? old.word.money : 0;
        return goes;
    });
    word.money += earlier;
    shown_.push_back({word});
}

void Exclamations::advance() {
    for (Shown& shown : shown_) {
        ++shown.age;
    }
    std::erase_if(shown_, [](const Shown& shown) { return shown.age > word_ticks; });
}

void Exclamations::shift(vec3 offset) {
    for (Shown& shown : shown_) {
        shown.word.at += offset;
    }
}

void Exclamations::draw(const Frame& frame, const Viewport& viewport,
                        std::span<const Rect> taken) const {
    Canvas& canvas = frame.canvas;
    for (const auto& [word, age] : shown_) {
        const float life = (static_cast<float>(age) + frame.blend) / word_ticks;
        const float rise = word.money != 0 ? 34 * life : 0;
        vec2 at = canvas.project(viewport, word.at) - vec2{0, rise};
        if (word.money == 0 && !taken.empty()) {
            const vec2 size =
                canvas.measure(frame.locale.text(word.key), {.size = burst_size}) + burst_size;
            at = place_label(at + vec2{0, size.y / 2}, size, {.size = canvas.size()}, taken)
                     .centre();
        }
        const Canvas::Scope placed =
            canvas.place({.at = at,
                          .tilt = word.tilt,
                          .scale = overshoot(life * 6) * ease_in_out((1 - life) * 6)});
        if (word.money != 0) {
            canvas.text(frame.locale.text(word.key, {{"MONEY", word.money}}), {}, Align::centre,
                        {.size = 24, .colour = word.colour, .outline = 2.5f});
        } else {
            draw_burst(canvas, frame.locale.text(word.key), word.colour, burst_size);
        }
    }
}

} // namespace benday
