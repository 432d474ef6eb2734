#include "oddjobs/film/projector.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/paper.hpp"
#include "oddjobs/film/captions.hpp"
#include "oddjobs/screens/pen.hpp"

#include <cmath>

namespace oddjobs::film {
namespace {

using benday::Canvas;
using benday::seconds_per_tick;
using benday::ticks_per_second;

int ticks_of(const Shot& shot) {
    return static_cast<int>(std::lround(shot.seconds * ticks_per_second));
}

/// As large as fits across both pages.
Rect panel_for(vec2 picture) {
    const vec2 room = right_page.corner + right_page.size - left_page.corner;
    const vec2 fits = room / picture;
    return benday::centred(left_page.corner + room / 2.0f, picture * std::min(fits.x, fits.y));
}

/// One page's half of a panel that runs across the spine.
void draw_half(Canvas& canvas, bool is_left, const Rect& panel, const benday::ImageRef& picture) {
    const vec2 half{book_size.x / 2, book_size.y};
    const Canvas::Scope clipped = canvas.clip({{is_left ? 0 : half.x, 0}, half});
    canvas.card({panel.corner - 2.0f, panel.size + 4.0f}, {.border = 5, .shadow = 0, .corner = 1});
    canvas.picture(picture, panel);
}

} // namespace

Projector::Projector(const Script& script, const Folders& folders, Stage& stage, Listener listener)
    : script_(script), folders_(folders), stage_(stage), listener_(std::move(listener)) {
    begin_shot(0);
}

int frame_count(const Script& script) {
    int ticks = 0;
    for (const Shot& each : script.shots) {
        ticks += ticks_of(each);
    }
    return std::max(ticks * script.fps / ticks_per_second, 1);
}

benday::Image Projector::next_frame() {
    // A frame shows the moment at which it ends, which may lie between two ticks.
    const int end = ++frame_ * ticks_per_second;
    while (ticks_ * script_.fps < end) {
        tick();
    }
    const float blend =
        1 - static_cast<float>(ticks_ * script_.fps - end) / static_cast<float>(script_.fps);
    const float seconds = (static_cast<float>(ticks_ - first_tick_ - 1) + blend) * seconds_per_tick;

    const benday::Frame frame = begin_frame(seconds, blend);
    take_->draw(frame);
    if (!shot().is_on_page) {
        draw_captions(frame, {.size = frame.canvas.size()}, shot().captions, seconds);
        fade(frame.canvas, seconds);
    }
    stage_.draw();
    last_picture_ = std::make_shared<const benday::Image>(stage_.picture());
    if (!shot().is_on_page) {
        return *last_picture_;
    }
    draw_on_page(last_picture_, seconds);
    stage_.draw();
    return stage_.picture();
}

const Shot& Projector::shot() const {
    return script_.shots.at(index_);
}

void Projector::begin_shot(std::size_t index) {
    index_ = index;
    first_tick_ = ticks_;
    turning_away_ = last_picture_;
    if (const auto* play = std::get_if<Play>(&shot().subject)) {
        take_ = make_take(*play, folders_, stage_);
    } else {
        take_ = make_take(std::get<StagedSet>(shot().subject));
    }
}

void Projector::tick() {
    if (ticks_ - first_tick_ >= ticks_of(shot()) && index_ + 1 < script_.shots.size()) {
        begin_shot(index_ + 1);
    }
    const int into_shot = ticks_++ - first_tick_;
    benday::Soundscape sounds;
    take_->advance(sounds);
    const bool is_fading =
        static_cast<float>(ticks_of(shot()) - into_shot) * seconds_per_tick < shot().fade_out;
    sounds.music = is_fading && index_ + 1 == script_.shots.size() ? "" : shot().music;
    if (into_shot == 0 && shot().is_on_page && turning_away_) {
        sounds.cues.push_back({"page_turn"});
    }
    for (const Cue& cue : shot().cues) {
        if (benday::to_ticks(cue.at) == into_shot) {
            sounds.cues.push_back({cue.sound});
        }
    }
    listener_(sounds);
}

benday::Frame Projector::begin_frame(float seconds, float blend) {
    benday::Frame frame = stage_.begin();
    frame.blend = blend;
    if (const std::optional<benday::Rail>& rail = shot().rail) {
        // Half eased, so that it neither jerks off nor stands still.
        const float share = seconds / shot().seconds;
        const benday::Camera on_rail = rail->at((share + benday::ease_in_out(share)) / 2);
        frame.lens = [on_rail](const benday::Camera& own) {
            benday::Camera camera = on_rail;
            camera.eye += own.target;
            camera.target += own.target;
            return camera;
        };
    }
    return frame;
}

void Projector::draw_on_page(const benday::ImageRef& picture, float seconds) {
    constexpr float turning_seconds = 0.7f;
    const benday::Frame frame = stage_.begin();
    Canvas& canvas = frame.canvas;
    frame.scene.background = desk_colour;
    {
        const vec2 fits = canvas.size() / book_size;
        const float scale = std::min(fits.x, fits.y);
        const Canvas::Scope placed =
            canvas.place({.at = (canvas.size() - book_size * scale) / 2.0f, .scale = scale});
        const Rect panel = panel_for(picture->size);
        const auto sides_of = [&](const benday::ImageRef& shown) {
            return [&](bool is_left) {
                draw_half(canvas, is_left, panel, shown);
            };
        };
        const float turning = turning_away_ ? turning_seconds : 0;
        draw_cover(canvas);
        if (seconds < turning) {
            draw_turning_pages(canvas, sides_of(turning_away_), sides_of(picture),
                               seconds / turning, true);
        } else {
            draw_open_pages(canvas, sides_of(picture));
        }
        draw_captions(frame, panel, shot().captions, seconds);
    }
    fade(canvas, seconds);
}

void Projector::fade(Canvas& canvas, float seconds) const {
    const float rising = Span{0, shot().fade_in}.progress(seconds);
    const float falling =
        shot().fade_out > 0
            ? Span{shot().seconds - shot().fade_out, shot().seconds}.progress(seconds)
            : 0;
    const float darkness = std::max(1 - rising, falling);
    if (darkness > 0) {
        canvas.fill({.size = canvas.size()}, with_opacity(palette::ink, darkness));
    }
}

} // namespace oddjobs::film
