#include "oddjobs/screens/play/photographer.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/screens/cards.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs {
namespace {

using benday::Button;
using benday::Key;
using benday::vec2;

/// `way` is right and up as the player now sees them.
void slide(FreeCamera& camera, vec2 way) {
    constexpr float farthest = 2;
    const float turn = glm::radians(camera.turn);
    const vec2 right{std::cos(turn), std::sin(turn)};
    const vec2 step = (right * way.x + benday::right_of(right) * way.y) * camera.distance;
    camera.slide = benday::limited(camera.slide + step, farthest);
}

void swing(FreeCamera& camera, vec2 degrees) {
    camera.turn += degrees.x;
    camera.rise = std::clamp(camera.rise + degrees.y, -45.0f, 75.0f);
}

void zoom(FreeCamera& camera, float doublings) {
    camera.distance = std::clamp(camera.distance * std::exp2(-doublings), 0.15f, 2.5f);
}

} // namespace

Photographer::Photographer(benday::Devices& devices, benday::DeviceId device, Develop develop)
    : devices_(devices), develop_(std::move(develop)) {
    hand_to(device);
}

void Photographer::hand_to(benday::DeviceId device) {
    device_ = device == benday::mouse ? benday::left_keys : device;
    devices_.forget_presses(device_);
}

void Photographer::put_camera_back() {
    camera_ = {};
}

bool Photographer::update(const benday::Signals& signals, float seconds,
                          benday::Soundscape& sounds) {
    news_seconds_ -= seconds;
    if (shutter_ == Shutter::exposed) {
        develop();
    }
    for (const benday::Press& press : signals.presses) {
        if (press.device == benday::mouse) {
            continue;
        }
        device_ = press.device;
        if (press.key == Key::pause || press.key == Key::dash) {
            return false;
        }
        if (press.key == Key::use) {
            press_shutter(sounds);
        }
    }
    if (signals.clicked && back_pixels_.contains(*signals.clicked)) {
        return false;
    }
    if (signals.clicked && shutter_pixels_.contains(*signals.clicked)) {
        press_shutter(sounds);
    }
    for (const benday::PointerEvent& event : signals.pointer_events) {
        hear(event);
    }
    steer(devices_.take_controls(device_), std::min(seconds, 0.1f));
    return true;
}

const FreeCamera& Photographer::camera() const {
    return camera_;
}

void Photographer::draw_hints(const benday::Frame& frame) {
    picture_height_ = static_cast<float>(frame.scene.size.y);
    if (shutter_ != Shutter::ready) {
        shutter_ = Shutter::exposed;
        return;
    }
    const benday::ButtonNames names = devices_.names(device_);
    const benday::Locale& locale = frame.locale;
    std::vector<benday::LabelPart> hints{
        {.key = names.stick, .text = locale.text("PHOTO_MOVE")},
        {.key = names[Button::prev] + " " + names[Button::next], .text = locale.text("PHOTO_ZOOM")},
        {.key = names[Button::use], .text = locale.text("PHOTO_TAKE")},
        {.key = names.pause, .text = locale.text("BOOK_BACK")}};
    if (!frame.scene.viewports.empty()) {
        hints.insert(hints.begin() + 1,
                     {.key = names[Button::attack], .text = locale.text("PHOTO_TURN")});
    }
    benday::Canvas& canvas = frame.canvas;
    const vec2 size{row_width(canvas, hints) + 28, 42};
    if (news_seconds_ > 0) {
        draw_banner(frame, locale.text(news_key_, {{"FILE", news_}}));
    }
    const benday::Canvas::Scope fitted =
        canvas.place({.at = {canvas.size().x / 2, canvas.size().y - 38},
                      .scale = std::min((canvas.size().x - 20) / size.x, 1.0f)});
    const benday::Rect card = benday::centred({}, size);
    canvas.card(card);
    draw_row(canvas, hints, card.corner + vec2{14, size.y / 2});
    const auto pixels_of_last = [&](std::size_t count) {
        const float width = row_width(canvas, std::span(hints).last(count)) + 18;
        return canvas.pixels_of({card.corner + vec2{size.x - width, 0}, {width, size.y}});
    };
    back_pixels_ = pixels_of_last(1);
    shutter_pixels_ = pixels_of_last(2);
}

void Photographer::steer(const benday::Controls& controls, float seconds) {
    const vec2 push = vec2{controls.x, controls.y} * (seconds / benday::full_stick);
    if (controls.buttons.has(Button::attack)) {
        swing(camera_, push * vec2{80, 45});
    } else {
        slide(camera_, push * 0.45f);
    }
    zoom(camera_, controls.buttons.has(Button::next) ? seconds : 0);
    zoom(camera_, controls.buttons.has(Button::prev) ? -seconds : 0);
}

/// The left button turns the camera, another slides it, and the wheel zooms.
void Photographer::hear(const benday::PointerEvent& event) {
    using Kind = benday::PointerEvent::Kind;
    if (event.kind == Kind::scrolled) {
        zoom(camera_, 0.15f * static_cast<float>(event.notches));
    } else if (event.kind != Kind::moved) {
        drag_ = event.kind == Kind::pressed ? std::optional(event) : std::nullopt;
    } else if (drag_) {
        const vec2 pull = (event.at - drag_->at) * vec2{-1, 1} / picture_height_;
        drag_->at = event.at;
        if (drag_->button == benday::PointerEvent::Button::left) {
            swing(camera_, pull * 160.0f);
        } else {
            slide(camera_, pull * 0.6f);
        }
    }
}

void Photographer::press_shutter(benday::Soundscape& sounds) {
    shutter_ = Shutter::pressed;
    sounds.cues.push_back({"camera"});
}

void Photographer::develop() {
    shutter_ = Shutter::ready;
    news_seconds_ = 4;
    try {
        news_ = develop_();
        news_key_ = "EDITOR_SAVED";
    } catch (const benday::Error& problem) {
        news_ = problem.what();
        news_key_ = "PHOTO_NOT_SAVED";
    }
}

} // namespace oddjobs
