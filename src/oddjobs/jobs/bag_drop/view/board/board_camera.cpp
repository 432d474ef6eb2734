#include "oddjobs/jobs/bag_drop/view/board/board_camera.hpp"

#include "oddjobs/jobs/bag_drop/rules/leg.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

using benday::PointerEvent;

constexpr float largest_fitted_tile = 88;
constexpr float largest_tile = 280;
constexpr float zoom_per_step = 1.5f;

} // namespace

Tile dragged_to(Tile from, vec2 point) {
    constexpr float slack = 0.72f;
    const vec2 away = glm::abs(point - vec2{from});
    const Tile under = tile_under(point);
    return {away.x > slack ? under.x : from.x, away.y > slack ? under.y : from.y};
}

BoardCamera::BoardCamera(float smallest_tile) : smallest_tile_(smallest_tile) {}

Easel BoardCamera::frame(Canvas& canvas, const Rect& extent, const Rect& room) {
    room_ = room;
    pixels_per_unit_ = canvas.pixels_of({.size = vec2{1}}).size.y;
    const vec2 fits = room.size / extent.size;
    fitting_tile_ = std::max(std::min({fits.x, fits.y, largest_fitted_tile}), 1.0f);
    tile_ = std::max(fitting_tile_, chosen_tile_.value_or(smallest_tile_));

    const vec2 play = glm::max(extent.size - room.size / tile_, 0.0f) / 2.0f;
    centre_ = glm::clamp(centre_, extent.centre() - play, extent.centre() + play);
    return {canvas, room.centre() - centre_ * tile_, tile_, room};
}

vec2 BoardCamera::point_at(vec2 pixel) const {
    return centre_ + (pixel / pixels_per_unit_ - room_.centre()) / tile_;
}

vec2 BoardCamera::pixel_of(vec2 point) const {
    return (room_.centre() + (point - centre_) * tile_) * pixels_per_unit_;
}

void BoardCamera::hear(const PointerEvent& event) {
    constexpr float zoom_per_notch = 1.19f;
    if (event.kind == PointerEvent::Kind::scrolled) {
        const vec2 under = point_at(event.at);
        zoom_to(tile_ * std::pow(zoom_per_notch, static_cast<float>(event.notches)));
        centre_ += under - point_at(event.at);
    } else if (event.is_press_of(PointerEvent::Button::middle)) {
        grab(event.at);
    } else if (event.kind == PointerEvent::Kind::released) {
        grabbed_.reset();
    } else if (grabbed_) {
        centre_ += *grabbed_ - point_at(event.at);
    }
}

void BoardCamera::zoom(int steps) {
    zoom_to(tile_ * std::pow(zoom_per_step, static_cast<float>(steps)));
}

void BoardCamera::cycle_zoom() {
    constexpr float closest = 120;
    zoom_to(tile_ > closest ? 0 : tile_ * zoom_per_step);
}

void BoardCamera::zoom_to(float tile) {
    tile_ = std::clamp(tile, fitting_tile_, largest_tile);
    chosen_tile_ = tile_ > fitting_tile_ ? tile_ : 0;
}

void BoardCamera::grab(vec2 pixel) {
    grabbed_ = point_at(pixel);
}

void BoardCamera::keep_in_sight(vec2 point, float share) {
    const vec2 reach = glm::max(room_.size / tile_ / 2.0f - 1.5f, 0.0f);
    centre_ = glm::mix(centre_, glm::clamp(centre_, point - reach, point + reach), share);
}

} // namespace oddjobs::bag_drop
