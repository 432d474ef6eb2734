#include "oddjobs/jobs/bin_day/pages/comic/comic_strip.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/director.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/lettering.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// A photograph is taken at a moment when people are in mid-stride and mid-cheer.
constexpr float photographed_at = 0.15f;

constexpr std::size_t live_index = 3;

int street_of(StoryBeat beat, std::size_t panel) {
    return static_cast<int>(beat) + static_cast<int>(panel);
}

Rect bounds_of(const PanelShape& shape) {
    const vec2 low{std::min(shape[0].x, shape[3].x), std::min(shape[0].y, shape[1].y)};
    const vec2 high{std::max(shape[1].x, shape[2].x), std::max(shape[2].y, shape[3].y)};
    return {low, high - low};
}

/// An upright rectangle inside the shape, for its words.
Rect room_in(const PanelShape& shape) {
    constexpr float margin = 6;
    const vec2 low{std::max(shape[0].x, shape[3].x), std::max(shape[0].y, shape[1].y)};
    const vec2 high{std::min(shape[1].x, shape[2].x), std::min(shape[2].y, shape[3].y)};
    return {low + margin, high - low - 2 * margin};
}

/// Negative outside the shape.
float depth_in(const PanelShape& shape, vec2 point) {
    float depth = book_size.x;
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const vec2 along = glm::normalize(shape.at((corner + 1) % shape.size()) - shape.at(corner));
        depth = std::min(depth, glm::dot(point - shape.at(corner), vec2{-along.y, along.x}));
    }
    return depth;
}

/// Clears what lies outside the shape. The border hides the rough edge that this leaves.
benday::Image cut_to_shape(benday::Image image, const PanelShape& shape) {
    const Rect bounds = bounds_of(shape);
    auto pixel = image.pixels.begin();
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x, ++pixel) {
            const vec2 share = (vec2{benday::ivec2{x, y}} + 0.5f) / vec2{image.size};
            const bool is_inside = depth_in(shape, bounds.corner + share * bounds.size) > 0;
            *pixel = is_inside ? with_opacity(*pixel, 1) : Colour{};
        }
    }
    return image;
}

} // namespace

ComicStrip::ComicStrip(Context& context, StoryBeat beat, bool is_in_village)
    : context_(context), beat_(beat), is_in_village_(is_in_village), panels_(panels_of(beat)) {}

void ComicStrip::advance() {
    seconds_ += benday::seconds_per_tick;
    const std::size_t next = photographs_.size();
    if (next < panels_.size() && next != live_index && pixels_per_unit_ > 0) {
        photographs_.push_back(photograph(next));
    }
}

void ComicStrip::draw(Pen& pen, const Rect& page) {
    pixels_per_unit_ = pen.canvas.pixels_of(page).size.y / page.size.y;
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        if (page.contains(bounds_of(panels_[index].shape).centre())) {
            draw_picture(pen, index);
            draw_words(pen, index);
        }
    }
}

/// Its ink and its dots are to be as large as a live panel's, which go by the whole picture.
benday::ImageRef ComicStrip::photograph(std::size_t index) {
    const ComicPanel& panel = panels_[index];
    const vec2 size = bounds_of(panel.shape).size;
    benday::Scene scene{.size = glm::max(size * pixels_per_unit_, 1.0f)};
    context_.profile.preferences->set_dots(scene.look);
    scene.look.ink_width *= book_size.y / size.y;
    scene.look.dot_cells *= size.y / book_size.y;
    context_.kept.get<Director>().stage(context_, scene, scene.whole(), panel.shot,
                                        {photographed_at, is_in_village_, street_of(beat_, index)});
    return std::make_shared<const benday::Image>(
        cut_to_shape(context_.stage.photograph(scene), panel.shape));
}

void ComicStrip::draw_picture(Pen& pen, std::size_t index) {
    const ComicPanel& panel = panels_[index];
    const Rect bounds = bounds_of(panel.shape);
    if (index == live_index) {
        pen.live_panel(bounds, palette::road, [&](const benday::Frame& frame) {
            context_.kept.get<Director>().stage(
                context_, frame.scene, frame.area.value_or(frame.scene.whole()), panel.shot,
                {seconds_, is_in_village_, street_of(beat_, index)});
        });
        return;
    }
    const std::vector<vec2> outline(panel.shape.begin(), panel.shape.end());
    pen.canvas.shape(outline, {.fill = palette::pavement, .border = 0, .shadow = 0});
    if (index < photographs_.size()) {
        const benday::Canvas::Scope fading = pen.canvas.place({.opacity = shown(index, 0)});
        pen.canvas.picture(photographs_[index], bounds);
    }
    pen.canvas.shape(outline, {.fill = {}, .border = 4, .shadow = 0});
}

void ComicStrip::draw_words(Pen& pen, std::size_t index) const {
    const ComicPanel& panel = panels_[index];
    const Rect room = room_in(panel.shape);
    const std::string key = fmt::format(
        "{}_{}", key_for("COMIC_", story_beat_names.at(static_cast<std::size_t>(beat_))),
        index + 1);
    const benday::Locale& locale = pen.frame.locale;
    const bool has_balloon = locale.has(key + "_SAYS");
    if (locale.has(key + "_NOISE")) {
        draw_noise(pen.canvas, room.corner + room.size * vec2{0.7f, 0.86f},
                   pen.text(key + "_NOISE"), shown(index, 0.3f));
    }
    if (locale.has(key)) {
        draw_narration(pen.canvas, room, !has_balloon, pen.text(key), shown(index, 0.1f));
    }
    if (has_balloon) {
        const vec2 head =
            camera_for(panel.shot).project(speaker_in(panel.shot), bounds_of(panel.shape));
        draw_balloon(pen.canvas, room, head, pen.text(key + "_SAYS"), shown(index, 0.25f));
    }
}

float ComicStrip::shown(std::size_t index, float delay) const {
    constexpr float first_at = 0.2f;
    constexpr float between_panels = 0.35f;
    constexpr float springing_seconds = 0.25f;
    if (context_.profile.preferences->less_motion) {
        return 1;
    }
    const float start = first_at + between_panels * static_cast<float>(index) + delay;
    return std::clamp((seconds_ - start) / springing_seconds, 0.0f, 1.0f);
}

} // namespace oddjobs::bin_day
