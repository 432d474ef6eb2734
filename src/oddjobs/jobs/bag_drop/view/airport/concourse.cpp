#include "oddjobs/jobs/bag_drop/view/airport/concourse.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {

Concourse::Concourse(const State& state, const Airport& airport)
    : state_(state), airport_(airport), apron_(state, airport), passengers_(state) {
    advance({});
}

bool Concourse::advance(std::span<const Event> events) {
    ++ticks_;
    flights_ = flights_in(state_);
    passengers_.advance(events);
    return apron_.advance(flights_);
}

void Concourse::draw(const benday::Frame& frame, float width) const {
    constexpr float window_height = 116;
    constexpr float board_width = 236;

    constexpr float pane = 213;
    Canvas& canvas = frame.canvas;
    const float desk = std::min(width * 0.18f, 240.0f);
    // A panel of the book has no room for the departures.
    const float right = frame.area ? width : width - departures_room;
    apron_.draw(canvas, {{}, {width, window_height}}, desk + 70, right - 10, frame.blend);

    const Colour frames = mix(airport_.wall, palette::ink, 0.35f);
    for (int post = 0; static_cast<float>(post) * pane < width; ++post) {
        canvas.fill({{static_cast<float>(post) * pane + 100, 0}, {5, window_height}}, frames);
    }
    canvas.fill({{0, window_height}, {width, height - window_height}}, airport_.wall);
    canvas.fill({{0, window_height - 2}, {width, 4}}, palette::ink);
    canvas.fill({{0, height - 12}, {width, 12}}, frames);
    canvas.fill({{0, height - 2}, {width, 5}}, palette::ink);
    canvas.fill({{0, height + 3}, {width, 7}}, with_opacity(palette::ink, 0.35f));
    if (!frame.area) {
        draw_departures(frame, {{right, 4}, {board_width, height - 14}});
    }
    passengers_.draw(frame, {height - 6, desk, desk + 80, right - 30});
}

void Concourse::draw_departures(const benday::Frame& frame, const Rect& board) const {
    constexpr float line = 21;
    Canvas& canvas = frame.canvas;
    const bool has_heading = flights_.size() < hue_count;
    const Rect card{
        board.corner,
        {board.size.x, line * static_cast<float>(flights_.size() + (has_heading ? 1 : 0)) + 10}};
    canvas.card(card, {.fill = benday::rgb(0x2b2a48), .shadow = 3, .corner = 5});
    vec2 at = card.corner + vec2{8, 5 + line / 2};
    if (has_heading) {
        canvas.text(frame.locale.text("BAGS_DEPARTURES"), {card.centre().x, at.y},
                    benday::Align::centre, {.size = 18, .colour = palette::yellow});
        at.y += line;
    }
    for (const FlightStatus& flight : flights_) {
        const bool has_gone = state_.puzzle && flight.planes_gone > 0;
        const bool blinks = flight.is_changing_gate && (!frame.flashes || ticks_ / 20 % 2 == 0);
        canvas.card(benday::centred(at + vec2{11, 0}, {24, 19}),
                    {.fill = colour_of(flight.hue), .border = 0, .shadow = 0});
        canvas.icon(shape_of(flight.hue), at + vec2{11, 0}, 17);
        const std::string key =
            blinks ? "BAGS_NEW_GATE" : fmt::format("BAGS_TO_{}", letter_of(flight.hue));
        canvas.text(frame.locale.text(key), at + vec2{30, 0}, benday::Align::left,
                    {.size = 18, .colour = blinks ? palette::yellow : palette::paper, .room = 132});
        const std::string of = flight.booked > 0 ? fmt::format("/{}", flight.booked) : "";
        const std::string count =
            has_gone ? frame.locale.text("BAGS_GONE") : std::to_string(flight.aboard) + of;
        canvas.text(count, {card.corner.x + card.size.x - 8, at.y}, benday::Align::right,
                    {.size = 18, .colour = has_gone ? palette::mint : palette::paper});
        at.y += line;
    }
}

} // namespace oddjobs::bag_drop
