#include "oddjobs/screens/play/taunts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/career/bots.hpp"
#include "oddjobs/career/chronicle.hpp"
#include "oddjobs/screens/play/round_banner.hpp"

#include <fmt/format.h>

namespace oddjobs {
namespace {

constexpr int balloon_ticks = benday::to_ticks(1.8f);
constexpr int peoples_lines = 8;
constexpr int lines_per_temper = 3;

} // namespace

Taunts::Taunts(std::string_view seed) : random_(seed, "taunts") {}

bool Taunts::may_taunt(int seat, int tick) const {
    return tick - balloons_.at(seat).tick >= balloon_ticks;
}

void Taunts::hear(const benday::Game& game, std::span<const benday::Input> inputs,
                  benday::SeatSet people, benday::Soundscape& sounds) {
    constexpr int worth_a_remark = 3;
    constexpr int quiet_ticks = benday::to_ticks(9);
    for (int seat = 0; seat < std::ssize(inputs); ++seat) {
        if (is_taunt(inputs[seat])) {
            say(seat, fmt::format("TAUNT_{}", random_.between(1, peoples_lines)), game.tick(),
                sounds);
        }
    }
    for (const benday::Highlight& highlight : game.highlights()) {
        // A bot remarks on its own doings, and on those of the person before it.
        const auto seat = static_cast<int>(
            people[highlight.seat] ? (highlight.seat + 1) % inputs.size() : highlight.seat);
        const BotCharacter& bot = bot_in(seat);
        if (people.any() && !people[seat] && highlight.weight >= worth_a_remark &&
            game.tick() >= bots_quiet_until_ && random_.percent(bot.chattiness)) {
            bots_quiet_until_ = game.tick() + quiet_ticks;
            say(seat,
                fmt::format("{}_{}", benday::key_for("TAUNT_", bot.temper),
                            random_.between(1, lines_per_temper)),
                game.tick(), sounds);
        }
    }
}

void Taunts::say(int seat, const std::string& key, int tick, benday::Soundscape& sounds) {
    balloons_.at(seat) = {key, tick};
    sounds.cues.push_back({.name = "taunted", .pitch = 0.85f + 0.13f * static_cast<float>(seat)});
}

void Taunts::draw(const benday::Frame& frame, const benday::View& view, int tick) const {
    constexpr benday::vec2 over_prompts{0, 44};
    std::vector<benday::Rect> taken;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const Balloon& balloon = balloons_.at(seat);
        if (!may_taunt(seat, tick)) {
            const benday::Label label{
                {{.icon = std::string(shape_of_seat(seat)),
                  .text = frame.locale.text(balloon.key)}},
                mix(palette::seats.at(seat), palette::white, 0.45f),
                frame.shake ? benday::overshoot(static_cast<float>(tick - balloon.tick + 2) / 10)
                            : 1};
            draw_label(frame.canvas, label, point_over(frame, view, seat) - over_prompts, taken);
        }
    }
}

} // namespace oddjobs
