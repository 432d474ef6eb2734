#include "oddjobs/jobs/bag_drop/view/hud/queue_card.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/booth_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr float padding = 7;
constexpr float number_height = 17;

struct Grid {
    int columns = 1;
    int rows = 1;
    float spacing = 0;

    vec2 cell() const {
        return {spacing, std::round(spacing * 0.74f) + number_height};
    }

    vec2 size() const {
        return vec2{columns, rows} * cell() + vec2{2 * padding, padding};
    }

    /// From the card's corner.
    Rect place_of(int index) const {
        return {vec2{padding, padding / 2} + vec2{Tile{index % columns, index / columns}} * cell(),
                cell()};
    }
};

/// As few rows as leave each bag large enough to tell.
Grid grid_for(std::size_t bags, float widest) {
    constexpr float least_spacing = 26;
    constexpr float most_spacing = 52;
    const float room = widest - 2 * padding;
    const int count = std::max(static_cast<int>(bags), 1);
    const int fit = std::max(static_cast<int>(room / least_spacing), 1);
    const int rows = (count + fit - 1) / fit;
    const int columns = (count + rows - 1) / rows;
    const float largest = rows == 1 ? most_spacing : least_spacing + 4;
    return {columns, rows, std::min(std::floor(room / static_cast<float>(columns)), largest)};
}

/// With two feeders, each bag stands on its own one's colour.
void draw_backing(Canvas& canvas, const State& state, int bag, const Rect& cell) {
    const Booking& booking = state.board().bags()[bag];
    if (state.board().feeders().size() > 1) {
        canvas.fill(benday::centred(cell.centre(), cell.size - 2.0f),
                    colour_of_feeder(booking.feeder));
    }
    for (int seat = 0; seat < std::ssize(state.cursors); ++seat) {
        if (state.cursors[seat].previewed() == bag) {
            canvas.card(benday::centred(cell.centre(), cell.size + 6.0f),
                        {.fill = mix(palette::seats.at(seat), palette::white, 0.5f),
                         .shadow = 0,
                         .corner = 7});
        }
    }
}

} // namespace

vec2 queue_size(std::size_t bags, float widest) {
    return grid_for(bags, widest).size();
}

void draw_queue(const benday::Frame& frame, const State& state, vec2 foot, float widest,
                HotSpots& hot) {
    Canvas& canvas = frame.canvas;
    const std::vector<Booking>& bags = state.board().bags();
    const Grid grid = grid_for(bags.size(), widest);
    const Canvas::Scope placed = canvas.place({.at = foot - vec2{0, grid.size().y}});
    canvas.card({.size = grid.size()});

    const Failure* failure = state.settled_failure();
    for (int bag = 0; bag < std::ssize(bags); ++bag) {
        const Rect cell = grid.place_of(bag);
        const std::string number = std::to_string(bag + 1);
        const bool is_at_fault = failure != nullptr && failure->involves(bag);
        const bool has_left =
            state.hall() != nullptr && bag < state.hall()->fed() && failure == nullptr;
        hot.spots.push_back({canvas.pixels_of(cell), {"point", number}, {"way", number}});
        draw_backing(canvas, state, bag, cell);
        const Canvas::Scope faded = canvas.place(
            {.at = cell.centre() - vec2{0, number_height / 2 - 1}, .opacity = has_left ? 0.3f : 1});
        draw_bag(canvas, {.hue = bags[bag].hue, .number = bag}, grid.spacing * 1.26f);
        canvas.text(number, {0, cell.size.y / 2 - 1}, benday::Align::centre, {.size = 18});
        if (bags[bag].feeder == 1) {
            canvas.icon("bag_drop/second_feeder", grid.spacing * vec2{-0.3f, -0.36f}, 19);
        }
        if (is_at_fault) {
            canvas.icon("bump", grid.spacing * vec2{0.3f, -0.45f}, 32);
        }
    }
}

} // namespace oddjobs::bag_drop
