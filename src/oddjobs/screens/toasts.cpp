#include "oddjobs/screens/toasts.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::vec2;

constexpr float lifetime = 4;
constexpr float sliding_seconds = 0.35f;

} // namespace

void Toasts::add(Toast toast) {
    toasts_.push_back(std::move(toast));
}

void Toasts::update(double seconds, benday::Soundscape& sounds) {
    // A frame that waits for a level to load takes nothing from the time to read.
    constexpr double longest_step = 0.25;
    if (age_) {
        *age_ += static_cast<float>(std::min(seconds, longest_step));
    }
    if (age_ >= lifetime) {
        toasts_.pop_front();
        age_.reset();
    }
    if (!age_ && !toasts_.empty()) {
        age_ = 0;
        sounds.cues.push_back({toasts_.front().cue});
    }
}

void Toasts::draw(const benday::Frame& frame, bool is_at_left) const {
    if (!age_) {
        return;
    }
    constexpr float text_left = 84;
    constexpr benday::Lettering heading{.size = 18, .room = 330};
    constexpr benday::Lettering text{.size = 28, .room = 330};
    const Toast& toast = toasts_.front();
    Canvas& canvas = frame.canvas;
    const float widest =
        std::max(canvas.measure(toast.heading, heading).x, canvas.measure(toast.text, text).x);
    const vec2 size{text_left + widest + 16, 76};

    const float from_either_end = std::min(*age_, lifetime - *age_);
    const float shown = frame.shake ? benday::overshoot(from_either_end / sliding_seconds) : 1;
    const vec2 corner =
        is_at_left ? vec2{shown * (size.x + 72) - size.x - 12, 34}
                   : vec2{canvas.size().x + 12 - shown * (size.x + 32), canvas.size().y * 0.42f};
    const Canvas::Scope placed = canvas.place({.at = corner, .tilt = -2});
    canvas.card({.size = size}, {.fill = palette::yellow});
    if (toast.picture) {
        const benday::Rect print = benday::centred({14, size.y / 2}, vec2{120});
        canvas.card(print, {.fill = palette::white});
        canvas.picture(toast.picture, {print.corner + 5.0f, print.size - 10.0f});
    } else {
        canvas.icon(toast.icon, {42, size.y / 2}, 66);
    }
    canvas.text(toast.heading, {text_left, 21}, Align::left, heading);
    canvas.text(toast.text, {text_left, 49}, Align::left, text);
}

const Toast* Toasts::shown() const {
    return age_ ? &toasts_.front() : nullptr;
}

} // namespace oddjobs
