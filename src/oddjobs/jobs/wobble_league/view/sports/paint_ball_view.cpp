#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/sports/paint_ball.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The arena draws the paint itself.
class PaintBallView : public SportView {
public:
    explicit PaintBallView(const State& state) : state_(state) {}

    void draw(const benday::Frame& /*frame*/, const Troupe& /*troupe*/) override {}

    /// Each team's cover grows from its end of a bar, over the seconds to the next bank.
    void draw_status(const benday::Frame& frame, float width) const override {
        constexpr float height = 26;
        benday::Canvas& canvas = frame.canvas;
        const benday::Rect bar{{0, 8}, {width, height}};
        canvas.card(bar, {.shadow = 3, .see_through = true});
        const std::array<int, 2> cover = cover_of(state_);
        const int texels = state_.pitch->scoring_texels();
        for (int team = 0; team < 2; ++team) {
            const float length =
                (width - 4) * static_cast<float>(cover.at(team)) / static_cast<float>(texels);
            canvas.fill({{team == 0 ? 2 : width - 2 - length, 10}, {length, height - 4}},
                        team_colour(team));
            canvas.text(
                frame.locale.text("DUST_PERCENT", {{"PERCENT", 100 * cover.at(team) / texels}}),
                {team == 0 ? 8 : width - 8, bar.centre().y},
                team == 0 ? benday::Align::left : benday::Align::right, benday::outlined(20));
        }
        if (state_.is_over) {
            return;
        }
        const int seconds =
            (ticks_to_bank(state_) + benday::ticks_per_second - 1) / benday::ticks_per_second;
        const benday::Canvas::Scope lowered = canvas.place({.at = {0, height + 8}});
        draw_status_line(
            frame,
            frame.locale.text(is_last_bank(state_) ? "WOBBLE_LAST_BANK" : "WOBBLE_BANK",
                              {{"SECONDS", seconds}}),
            seconds <= 5 ? palette::yellow : palette::paper);
    }

private:
    const State& state_;
};

} // namespace

std::unique_ptr<SportView> make_paint_ball_view(const State& state) {
    return std::make_unique<PaintBallView>(state);
}

} // namespace oddjobs::wobble_league
