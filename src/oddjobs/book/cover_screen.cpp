#include "oddjobs/book/cover_screen.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/screens/boss.hpp"
#include "oddjobs/screens/cards.hpp"

#include <cmath>

namespace oddjobs {
namespace {

using benday::Canvas;

/// The tools of each trade tumble through the air, on either side of the logo.
void draw_flying_icons(const benday::Frame& frame, float seconds) {
    const vec2 size = frame.canvas.size();
    const auto jobs = static_cast<int>(job_modules().size());
    for (int index = 0; index < jobs; ++index) {
        const float side = index % 2 == 0 ? 1 : -1;
        const auto rung = static_cast<float>(index) / static_cast<float>(jobs);
        const float sway = std::sin(2 * seconds + 5 * rung);
        const Canvas::Scope placed = frame.canvas.place(
            {.at = size * vec2{0.5f + side * (0.37f + 0.08f * rung), 0.14f + 0.66f * rung} +
                   vec2{0, 8 * sway},
             .tilt = 14 * side + 8 * sway});
        frame.canvas.icon(job_modules()[index].pages().icon, {}, 132);
    }
}

void draw_cover_art(const benday::Frame& frame, Studio& studio, float seconds) {
    Canvas& canvas = frame.canvas;
    const vec2 size = canvas.size();
    const float moving = frame.shake ? seconds : 0;
    studio.draw_chase(frame, moving);
    draw_flying_icons(frame, moving);
    {
        const Canvas::Scope placed = canvas.place(
            {.at = size * vec2{0.5f, 0.172f}, .scale = size.y / 576 * slide_in(frame, seconds)});
        draw_logo(frame);
    }
    draw_boss(frame, {120, size.y}, 1.15f, seconds);
    draw_balloon(canvas, {{250, size.y - 104}, {400, 84}}, {190, size.y - 96},
                 frame.locale.text("COVER_BOSS"), 28);
    const Rect price{{size.x - 280, size.y - 74}, {256, 52}};
    canvas.card(price, {.fill = palette::white});
    canvas.text(frame.locale.text("COVER_OPEN"), price.centre(), benday::Align::centre,
                {.size = 26, .room = price.size.x - 16});
}

} // namespace

CoverScreen::CoverScreen(Context& context) : context_(context) {}

void CoverScreen::update(const benday::Signals& signals, double seconds) {
    seconds_ += static_cast<float>(seconds);
    context_.sounds.music = "menu";
    if (!signals.presses.empty() || signals.clicked) {
        context_.sounds.cues.push_back({"page_turn"});
        close();
    }
}

/// The book has been drawn only so that its panels know their sizes, so the frame starts again.
void CoverScreen::draw(const benday::Frame& /*frame*/) {
    const benday::Frame frame = context_.begin_picture();
    context_.profile.preferences->fit_text(frame.canvas);
    draw_cover_art(frame, context_.studio, seconds_);
}

bool CoverScreen::is_overlay() const {
    return true;
}

} // namespace oddjobs
