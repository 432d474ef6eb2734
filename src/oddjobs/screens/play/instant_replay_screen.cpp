#include "oddjobs/screens/play/instant_replay_screen.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/story/comic.hpp"

namespace oddjobs {
namespace {

/// Buttons are still being hammered as it starts.
constexpr float unskippable_seconds = 1.3f;

} // namespace

InstantReplayScreen::InstantReplayScreen(Play& play, Clip clip)
    : LevelScreen(play), clip_(std::move(clip)) {}

void InstantReplayScreen::update(const benday::Signals& signals, double seconds) {
    if (!clip_.is_ready()) {
        return;
    }
    seconds_ += static_cast<float>(seconds);
    clip_.advance(seconds);
    clip_.listen(play().context.sounds);
    play().develop_story();
    const bool is_skipped = seconds_ >= unskippable_seconds &&
                            !std::ranges::all_of(signals.presses, &benday::Press::is_direction);
    if (is_skipped || clip_.is_over()) {
        close();
    }
}

void InstantReplayScreen::draw(const benday::Frame& frame) {
    using benday::vec2;
    constexpr float bar_height = 74;
    if (seconds_ == 0) {
        draw_level(frame, false);
        return;
    }
    clip_.draw(level_frame(frame));
    benday::Canvas& canvas = frame.canvas;
    const vec2 size = canvas.size();
    const float bar = bar_height * (frame.shake ? benday::ease_in_out(4 * seconds_) : 1);
    canvas.fill({.size = {size.x, bar}}, palette::ink);
    canvas.fill({{0, size.y - bar}, {size.x, bar}}, palette::ink);
    canvas.text(frame.locale.text("STORY_REPLAY"), {28, bar - bar_height / 2}, benday::Align::left,
                {.size = 40, .colour = palette::yellow});
    if (seconds_ >= unskippable_seconds) {
        canvas.text(frame.locale.text("SKIP_HINT"), {size.x - 28, bar_height / 2},
                    benday::Align::right, {.size = 20, .colour = palette::smoke});
    }
    canvas.text(caption_of(frame.locale, clip_.incident(), frame.names),
                {size.x / 2, size.y - bar + bar_height / 2}, benday::Align::centre,
                {.size = 34, .colour = palette::white, .room = size.x - 40});
}

bool InstantReplayScreen::hides_news() const {
    return true;
}

} // namespace oddjobs
