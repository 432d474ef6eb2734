#include "oddjobs/jobs/bag_drop/view/flourishes.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

/// In the order of the forms.
constexpr std::array lifetimes{22, 46, 90};

/// A plane leaves when it has all its bags. In Rush that is every few.
bool is_flight_full(const State& state, Hue hue) {
    constexpr int rush_load = 4;
    const int aboard = state.hall()->delivered().at(static_cast<std::size_t>(hue));
    return state.rush ? aboard % rush_load == 0
                      : aboard == std::ranges::count(state.board->bags(), hue);
}

} // namespace

void Flourishes::advance(const State& state, std::span<const Event> events) {
    for (Flourish& flourish : shown_) {
        ++flourish.ticks;
    }
    std::erase_if(shown_, [](const Flourish& flourish) {
        return flourish.ticks >= lifetimes.at(static_cast<std::size_t>(flourish.form));
    });
    for (const Event& event : events) {
        add(state, event);
    }
}

void Flourishes::add(const State& state, const Event& event) {
    const auto say = [&](std::string_view key, Colour colour) {
        const bool is_covered = std::ranges::any_of(shown_, [&](const Flourish& other) {
            return other.form == Form::word && benday::within(other.at, event.at, 1.5f);
        });
        if (!is_covered) {
            shown_.push_back({Form::word, event.at, colour, key});
        }
    };
    switch (event.what) {
    case Happening::beamed_out:
    case Happening::beamed_in:
        shown_.push_back({Form::ring, event.at, colour_of(event.hue)});
        break;
    case Happening::hinted:
        shown_.push_back({Form::ring, event.at, palette::yellow});
        break;
    case Happening::boarded:
        if (is_flight_full(state, event.hue)) {
            shown_.push_back({Form::plane, vec2{tile_under(event.at)}, colour_of(event.hue)});
        }
        break;
    case Happening::knocked:
        if (state.puzzle) {
            say("BAGS_BONK", palette::yellow);
        }
        break;
    case Happening::went_astray:
        say("BAGS_OOPS", palette::red);
        break;
    case Happening::missed_flight:
        say("BAGS_MISSED", palette::red);
        break;
    default:
        break;
    }
}

void Flourishes::draw(const benday::Frame& frame, const Easel& easel) const {
    for (const Flourish& flourish : shown_) {
        const float life =
            (static_cast<float>(flourish.ticks) + frame.blend) /
            static_cast<float>(lifetimes.at(static_cast<std::size_t>(flourish.form)));
        const float fading = benday::ease_in_out((1 - life) * 3);
        if (flourish.form == Form::ring) {
            easel.stamp(flourish.at,
                        {"ring", 1.6f, flourish.colour, 0, 0.5f + 0.7f * life, fading});
        } else if (flourish.form == Form::plane) {
            const vec2 course{2.0f, -1.3f};
            const float size = benday::overshoot(life * 5) * (0.7f + 0.5f * life);
            easel.stamp(flourish.at + course * life * (0.3f + life),
                        {"plane", 1.3f, flourish.colour, tilt_of(course), size, fading});
        } else if (frame.hud && frame.labels) {
            const Canvas::Scope placed = easel.canvas.place(
                {.at = easel.place(flourish.at) + vec2{0, 0.5f * easel.tile + 22},
                 .tilt = -7,
                 .scale = benday::overshoot(life * 5) * fading});
            benday::draw_burst(easel.canvas, frame.locale.text(flourish.key), flourish.colour, 24);
        }
    }
}

} // namespace oddjobs::bag_drop
