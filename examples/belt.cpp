// Parcels that ride a belt round a loop, by physics, drawn flat on the canvas. Space reverses it.

#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "benday/physics/belts.hpp"
#include "benday/ui/chalk.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

using namespace benday;

namespace {

constexpr ivec2 loop_size{9, 5}; ///< In tiles. The belt is one tile wide.
constexpr int parcels = 12;
constexpr float tile_units = 110;
constexpr std::array parcel_colours{rgb(0xff5a3c), rgb(0x2f9bff), rgb(0xffd23f), rgb(0x7cf0a8)};

/// A tile's length at a time, as a tile map would declare them.
void add_fence(std::vector<Wall>& walls, ivec2 low, ivec2 high) {
    for (int x = low.x; x < high.x; ++x) {
        walls.push_back({{x, low.y}, {x + 1, low.y}});
        walls.push_back({{x, high.y}, {x + 1, high.y}});
    }
    for (int y = low.y; y < high.y; ++y) {
        walls.push_back({{low.x, y}, {low.x, y + 1}});
        walls.push_back({{high.x, y}, {high.x, y + 1}});
    }
}

/// Merged, they have no seams to snag on.
std::vector<Wall> make_walls() {
    std::vector<Wall> walls;
    add_fence(walls, {0, 0}, loop_size);
    add_fence(walls, {1, 1}, loop_size - 1);
    return merge_walls(walls);
}

/// The belt runs round the island in the middle, and so bends at the corners.
vec2 belt_direction(vec2 point) {
    const vec2 nearest = glm::clamp(point, vec2{1}, vec2{loop_size - 1});
    return right_of(direction_of(point - nearest));
}

void draw_parcel(Canvas& canvas, const Belts::Pose& pose, Colour colour) {
    const vec2 size = Belts::Settings{}.box_size * tile_units;
    const float tilt = glm::degrees(std::atan2(pose.facing.y, pose.facing.x));
    const Canvas::Scope placed = canvas.place({.at = pose.position * tile_units, .tilt = tilt});
    canvas.card(centred({}, size), {.fill = colour, .shadow = 0, .corner = 6});
    canvas.fill(centred({}, {8, size.y - 4}), paper_colour);
}

void run_belt(App& app, const Words& /*words*/) {
    const std::vector<Wall> walls = make_walls();
    Belts belts(walls, {});
    for (int parcel = 0; parcel < parcels; ++parcel) {
        belts.put(parcel, {.position = {0.5f + 0.7f * static_cast<float>(parcel), 0.5f}});
    }
    float speed = 2.2f;
    Buttons held;

    const auto tick = [&] {
        const Buttons now = app.devices().take_controls(left_keys).buttons;
        speed *= now.pressed_since(held).has(Button::use) ? -1.0f : 1.0f;
        held = now;
        belts.step(seconds_per_tick,
                   [&](int /*parcel*/, vec2 point) { return belt_direction(point) * speed; });
    };
    const auto draw = [&](const Frame& frame) {
        Canvas& canvas = frame.canvas;
        const vec2 size = vec2{loop_size} * tile_units;
        const Canvas::Scope placed = canvas.place({.at = (canvas.size() - size) / 2.0f});
        canvas.fill({.size = size}, rgb(0x77769c));
        canvas.fill({vec2{tile_units}, size - 2 * tile_units}, rgb(0x35307c));
        for (const auto& [from, to] : walls) {
            draw_line(canvas, vec2{from} * tile_units, vec2{to} * tile_units, paper_colour, 5);
        }
        for (int parcel = 0; parcel < parcels; ++parcel) {
            draw_parcel(canvas, belts.pose(parcel),
                        parcel_colours.at(parcel % parcel_colours.size()));
        }
        canvas.text("Space reverses the belt", size / 2.0f, Align::centre,
                    {.size = 34, .colour = paper_colour});
    };
    app.run(tick, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "A belt"}, argc, argv, run_belt);
}
