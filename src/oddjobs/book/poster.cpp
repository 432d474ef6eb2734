#include "oddjobs/book/poster.hpp"

#include <algorithm>

namespace oddjobs {

Poster::Poster(const benday::Job& job, benday::Options options, const Blank& blank)
    : reel_(job, {std::move(options)}), blank_(blank) {}

void Poster::advance(Context& context, bool is_alive) {
    if (is_alive || (!reel_.is_ready() && !still_)) {
        reel_.advance();
    }
    is_alive_ = is_alive && reel_.is_ready();
    if (is_alive_) {
        still_ = nullptr;
    } else if (reel_.is_ready() && !still_ && std::min(pixels_.x, pixels_.y) >= 1) {
        photograph(context);
    }
}

bool Poster::is_loading() const {
    return !still_ && !reel_.is_ready() && reel_.trouble().empty();
}

void Poster::rest() {
    reel_.rest();
    is_alive_ = false;
}

void Poster::draw(Pen& pen) {
    if (is_alive_) {
        pen.live_panel(blank_.area, blank_.colour,
                       [this](const benday::Frame& frame) { reel_.draw(frame); });
    } else {
        pen.picture_panel(blank_.area, blank_.colour, still_);
    }
    if (!is_alive_ && !still_) {
        pen.canvas.icon(blank_.icon, blank_.area.centre(), 0.62f * blank_.area.size.y);
    }
    pixels_ = pen.steady_pixels_of(blank_.area);
}

void Poster::photograph(Context& context) {
    benday::Frame frame = context.begin_picture(pixels_);
    frame.area = frame.scene.whole();
    frame.hud = false;
    reel_.draw(frame);
    if (!frame.scene.viewports.empty()) {
        frame.scene.sprites.clear();
    }
    still_ = std::make_shared<const benday::Image>(context.stage.photograph(frame.scene));
}

} // namespace oddjobs
