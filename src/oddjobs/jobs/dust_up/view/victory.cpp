#include "oddjobs/jobs/dust_up/view/victory.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr float wipe_seconds = 0.4f;

/// In centimetres from the middle of the floor.
struct Prop {
    Kind kind = Kind::plant;
    vec2 at{};
    float tilt = 0;
};

constexpr std::array tidy_room{Prop{Kind::shelves, {-165, -20}}, Prop{Kind::clock, {185, -20}},
                               Prop{Kind::sofa, {0, -10}}, Prop{Kind::plant, {-130, 30}},
                               Prop{Kind::vase, {120, 30}}};

constexpr std::array wreckage{
    Prop{Kind::fridge, {-140, -10}, -16}, Prop{Kind::shelves, {130, -10}, 14},
    Prop{Kind::sofa, {0, -10}, -6},       Prop{Kind::television, {-90, 34}, 8},
    Prop{Kind::plant, {40, 40}},          Prop{Kind::clock, {160, 36}}};

void draw_backdrop(Canvas& canvas, Side winner, vec2 focus, float seconds) {
    constexpr int rays = 9;
    const Colour colour = colour_of(winner);
    const vec2 size = canvas.size();
    canvas.fill({.size = size},
                mix(colour, winner == Side::tidy ? palette::white : palette::ink, 0.4f));
    for (int ray = 0; ray < rays; ++ray) {
        const Canvas::Scope turned =
            canvas.place({.at = focus,
                          .tilt = 8 * seconds + 360.0f * static_cast<float>(ray) / rays,
                          .scale = 3});
        canvas.shape({{0, 0}, {420, -64}, {420, 64}},
                     {.fill = mix(colour, palette::white, 0.12f), .border = 0, .shadow = 0});
    }
}

/// Tiles, which grow as they come nearer.
void draw_floor(Canvas& canvas, Side winner, float top) {
    constexpr float growth = 1.3f;
    const Colour ground = winner == Side::tidy ? palette::paper : palette::road;
    const Colour tile = mix(ground, colour_of(winner), 0.25f);
    const vec2 size = canvas.size();
    canvas.fill({{0, top}, {size.x, size.y - top}}, ground);

    vec2 corner{0, top};
    vec2 tile_size{90, 26};
    for (int row = 0; corner.y < size.y; ++row) {
        const int across = static_cast<int>(size.x / tile_size.x / 2) + 1;
        for (int column = -across; column <= across; ++column) {
            corner.x = size.x / 2 + static_cast<float>(column) * tile_size.x;
            if ((column + row) % 2 == 0) {
                canvas.fill({corner, tile_size}, tile);
            }
        }
        corner.y += tile_size.y;
        tile_size.y *= growth;
    }
    canvas.fill({{0, top}, {size.x, 5}}, palette::ink);
}

void draw_cast(const Brush& brush, std::span<const Figure> figures, Side winner, float seconds) {
    constexpr float sofa_height = 62;
    const bool are_pairs = std::ranges::count(figures, winner, &Figure::side) > 1;
    std::array<int, 2> drawn{};
    for (const Figure& figure : figures) {
        const Side side = figure.side;
        const float way = drawn.at(index_of(side))++ == 0 ? 1 : -1;
        const float beat = 5.2f * seconds + way;
        Pose pose{.facing = way};
        benday::Slant slant;
        if (side == winner) {
            pose.mood = Mood::glad;
            pose.stride = 30 * std::abs(std::sin(beat));
            pose.stretch = 0.9f + 0.2f * std::abs(std::sin(beat));
            pose.sway = 25 * std::cos(beat);
            pose.tool = -60 + 25 * std::sin(beat) - resting_tool(side);
            slant.at = {are_pairs ? 52 * way : 0, -sofa_height - 70 * std::abs(std::sin(beat))};
        } else {
            pose.mood = Mood::sad;
            pose.facing = -way;
            pose.stretch = 0.88f + 0.02f * std::sin(2 * seconds);
            pose.tool = 38 - resting_tool(side);
            slant = {.at = {190 * way, 62}, .scale = 0.62f};
        }
        const Canvas::Scope placed = brush.canvas.place(slant);
        draw_alien(brush, figure, pose);
    }
}

/// Sparkles rise, and crumbs rain.
void draw_confetti(const Brush& brush, Side winner, float seconds) {
    constexpr int count = 26;
    const bool is_tidy = winner == Side::tidy;
    benday::Random random("dust-up", "confetti");
    for (int bit = 0; bit < count; ++bit) {
        const float x = random.uniform(-250, 250);
        const float life = std::fmod(seconds * 0.3f + random.uniform(0, 1), 1.0f);
        const Colour colour = random.pick(palette::walls);
        brush.draw("bits", is_tidy ? "sparkle" : "crumb", colour,
                   {.at = {x, -440 * (is_tidy ? life : 1 - life)},
                    .tilt = x + 90 * seconds,
                    .scale = benday::hop(life)});
    }
}

} // namespace

void draw_victory(Canvas& canvas, std::span<const Figure> figures, Side winner, float seconds) {
    constexpr float stage_width = 500; ///< Centimetres.
    const vec2 size = canvas.size();
    const float wiped = benday::ease_in_out(seconds / wipe_seconds);
    const Canvas::Scope clipped = canvas.clip(benday::centred(size / 2.0f, size * vec2{1, wiped}));

    const Brush brush{canvas, std::min(size.x / stage_width, size.y / 460)};
    const vec2 foot{size.x / 2, size.y * 0.76f};
    draw_backdrop(canvas, winner, foot - vec2{0, 150 * brush.zoom}, seconds);
    draw_floor(canvas, winner, foot.y - 40 * brush.zoom);

    const Canvas::Scope placed = brush.about(foot);
    const bool is_tidy = winner == Side::tidy;
    for (const Prop& prop : is_tidy ? std::span<const Prop>(tidy_room) : wreckage) {
        const Canvas::Scope stood = canvas.place({.at = prop.at, .tilt = prop.tilt});
        draw_thing(brush, prop.kind, is_tidy ? full_health : 0, 0);
    }
    draw_confetti(brush, winner, seconds);
    draw_cast(brush, figures, winner, seconds);
}

bool does_victory_cover(float seconds) {
    return seconds >= wipe_seconds;
}

} // namespace oddjobs::dust_up
