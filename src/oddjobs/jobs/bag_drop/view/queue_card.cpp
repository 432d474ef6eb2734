#include "oddjobs/jobs/bag_drop/view/queue_card.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr float word_width = 72;
constexpr float padding = 8;

struct Grid {
    int columns = 1;
    int rows = 1;
    float spacing = 0;

    vec2 size() const {
        const vec2 bags = vec2{columns, rows} * spacing * vec2{1, 0.9f};
        return glm::round(vec2{word_width + bags.x + padding, std::max(bags.y + padding, 56.0f)});
    }

    /// From the card's corner.
    vec2 place_of(int index) const {
        const vec2 cell = vec2{Tile{index % columns, index / columns}} + 0.5f;
        const float down = (cell.y - static_cast<float>(rows) / 2) * spacing * 0.9f;
        return {word_width + cell.x * spacing, size().y / 2 + 2 + down};
    }
};

/// As few rows as leave each bag large enough to tell.
Grid grid_for(std::size_t bags, float widest) {
    constexpr float least_spacing = 30;
    constexpr float most_spacing = 54;
    const float room = widest - word_width - padding;
    const int count = std::max(static_cast<int>(bags), 1);
    const int fit = std::max(static_cast<int>(room / least_spacing), 1);
    const int rows = (count + fit - 1) / fit;
    const int columns = (count + rows - 1) / rows;
    const float largest = rows == 1 ? most_spacing : least_spacing + 4;
    return {columns, rows, std::min(std::floor(room / static_cast<float>(columns)), largest)};
}

void draw_card(const benday::Frame& frame, const Grid& grid) {
    frame.canvas.card({.size = grid.size()});
    frame.canvas.text(frame.locale.text("BAGS_NEXT"), {word_width / 2 + 2, grid.size().y / 2},
                      benday::Align::centre, {.room = word_width - 6});
}

void draw_in_grid(Canvas& canvas, const Grid& grid, int index, Hue hue, float opacity = 1) {
    const Canvas::Scope placed = canvas.place({.at = grid.place_of(index), .opacity = opacity});
    draw_bag(canvas, hue, grid.spacing * 1.4f);
}

} // namespace

vec2 queue_size(std::size_t bags, float widest) {
    return grid_for(bags, widest).size();
}

void draw_queue(const benday::Frame& frame, const State& state, vec2 foot, float widest) {
    Canvas& canvas = frame.canvas;
    const std::vector<Hue>& bags = state.board->bags();
    const Grid grid = grid_for(bags.size(), widest);
    const Canvas::Scope placed = canvas.place({.at = foot - vec2{0, grid.size().y}});
    draw_card(frame, grid);

    const Run* run = state.puzzle->run();
    const Failure* failure = state.settled_failure();
    for (int bag = 0; bag < std::ssize(bags); ++bag) {
        const bool is_at_fault = failure != nullptr && failure->involves(bag);
        const bool has_left = run != nullptr && bag < run->hall().fed();
        draw_in_grid(canvas, grid, bag, bags[bag], has_left && !is_at_fault ? 0.3f : 1);
        if (is_at_fault) {
            canvas.icon("bump", grid.place_of(bag) + grid.spacing * vec2{0.3f, -0.45f}, 32);
        }
    }
}

void draw_coming(const benday::Frame& frame, const Rush& rush, vec2 foot) {
    constexpr int shown = 3;
    const Grid grid{shown, 1, 46};
    const Canvas::Scope placed = frame.canvas.place({.at = foot - vec2{0, grid.size().y}});
    draw_card(frame, grid);
    for (int bag = 0; bag < shown; ++bag) {
        draw_in_grid(frame.canvas, grid, bag, rush.coming().at(bag));
    }
}

} // namespace oddjobs::bag_drop
