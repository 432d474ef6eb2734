#include "oddjobs/book/poster.hpp"

#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs {

Poster::Poster(const benday::Job& job, benday::Options options, const Rect& area)
    : reel_(job, {std::move(options)}), area_(area) {}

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
        pen.live_panel(area_, palette::road,
                       [this](const benday::Frame& frame) { reel_.draw(frame); });
    } else {
        pen.picture_panel(area_, palette::road, still_);
    }
    // A page that turns is narrower than it will be, but no lower.
    pixels_ = area_.size * (pen.canvas.pixels_of(area_).size.y / area_.size.y);
}

void Poster::photograph(Context& context) {
    benday::Frame frame = context.stage.begin();
    frame.scene.size = pixels_;
    frame.area = frame.scene.whole();
    frame.hud = false;
    frame.costumes = context.profile.save->costumes;
    context.profile.preferences->set_dots(frame.scene.look);
    reel_.draw(frame);
    if (!frame.scene.viewports.empty()) {
        frame.scene.sprites.clear();
    }
    still_ = std::make_shared<const benday::Image>(context.stage.photograph(frame.scene));
}

} // namespace oddjobs
