#include "oddjobs/jobs/wobble_league/park/fanfare.hpp"

#include "oddjobs/art/palette.hpp"

namespace oddjobs::wobble_league {

Fanfare::Fanfare(const Roam& roam, Effects& effects, Cues& cues)
    : roam_(roam), effects_(effects), cues_(cues), tidings_(roam.tidings) {}

void Fanfare::advance(int confirmed_ticks, float middle) {
    // In the order of `Occasion`.
    constexpr std::array<std::string_view, 8> sounds{"whistle",      "task_scored", "task_missed",
                                                     "task_won",     "task_lost",   "task_popped",
                                                     "task_crashed", "wheel_turned"};
    constexpr float rise_per_point = 0.06f;
    words_.advance();
    for (const Tiding& tiding : tidings_.take(confirmed_ticks)) {
        const int points =
            tiding.what == Occasion::scored && roam_.attempt ? roam_.attempt->done : 0;
        cues_.add({.name = std::string(sounds.at(static_cast<std::size_t>(tiding.what))),
                   .pan = pan_at(tiding.at.x - middle),
                   .pitch = 1 + rise_per_point * static_cast<float>(points)});
        show(tiding);
    }
}

void Fanfare::show(const Tiding& tiding) {
    constexpr vec3 overhead{0, 6.5f, 0};
    switch (tiding.what) {
    case Occasion::started:
        words_.add({"COUNTDOWN_GO", palette::mint, tiding.at + overhead, -6});
        break;
    case Occasion::scored:
        effects_.throw_confetti(tiding.at + up);
        break;
    case Occasion::missed:
        words_.add({"GROUNDS_MISSED", palette::smoke, tiding.at + overhead, 7});
        break;
    case Occasion::won:
        // The winner changes behind the smoke.
        for (const float height : {0.0f, 1.5f, 3.0f}) {
            effects_.puff_smoke(tiding.at + up * height);
        }
        effects_.throw_confetti(tiding.at + up * 3.0f);
        break;
    case Occasion::popped:
    case Occasion::crashed:
        effects_.puff_smoke(tiding.at);
        break;
    case Occasion::lost:
    case Occasion::wheel_turned:
        break;
    }
}

void Fanfare::draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const {
    words_.draw(frame, viewport);
}

} // namespace oddjobs::wobble_league
