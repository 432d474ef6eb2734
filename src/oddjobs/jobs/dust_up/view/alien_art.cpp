#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

#include "oddjobs/art/flat_accessories.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr std::string_view parts = "alien";
constexpr std::string_view bodies = "breeds";

// Where the face's layers are drawn in their file.
constexpr vec2 drawn_eye{12, -80};
constexpr vec2 drawn_mouth{14, -50};

struct Eye {
    vec2 at{};
    float size = 0; ///< 0 for one that the breed lacks.
};

struct Build {
    std::array<Eye, 3> eyes;
    vec2 mouth{};
    vec2 crown{};
    float antenna_spread = 0;
    float hat_size = 1;
    float back = -52; ///< Where the bag hangs.
};

/// In the order of the breeds.
constexpr std::array<Build, breed_names.size()> builds{{
    {{{{{12, -80}, 1}}}, {14, -50}, {0, -112}, 15},
    {{{{{11, -121}, 0.6f}, {{11, -97}, 0.55f}, {{11, -74}, 0.55f}}},
     {9, -51},
     {5, -145},
     9,
     0.8f,
     -44},
    {{{{{27, -76}, 0.7f}, {{-7, -76}, 0.7f}}}, {10, -49}, {0, -102}, 26, 1, -66},
    {{{{{-3, -83}, 0.8f}, {{27, -82}, 0.55f}}}, {11, -54}, {0, -114}, 15, 1, -58},
    {{{{{8, -83}, 0.85f}}}, {9, -57}, {-2, -134}, 6, 0.8f},
    {{{{{22, -104}, 0.52f}, {{0, -104}, 0.52f}}}, {11, -80}, {6, -128}, 10, 0.8f, -62},
}};

/// In the order of the moods.
constexpr std::array<std::string_view, 8> eye_layers{
    "eye", "eye-shut", "eye-wide", "eye-dizzy", "eye-shut", "eye-sad", "eye", "eye-shut"};

std::string_view mouth_of(Side side, Mood mood) {
    switch (mood) {
    case Mood::dizzy:
    case Mood::sad:
        return "frown";
    case Mood::wired:
    case Mood::glad:
        return "shout";
    case Mood::fierce:
        return "grin";
    default:
        return side == Side::tidy ? "smile" : "grin";
    }
}

void draw_face(const Brush& brush, const Build& build, Side side, Mood mood) {
    const bool frowns = mood == Mood::fierce || (side == Side::mess && mood == Mood::calm);
    for (const Eye& eye : build.eyes) {
        if (eye.size > 0) {
            const Canvas::Scope placed =
                brush.canvas.place({.at = eye.at - drawn_eye * eye.size, .scale = eye.size});
            brush.draw(parts, eye_layers.at(static_cast<std::size_t>(mood)));
            if (frowns && std::abs(eye.at.y - build.eyes.front().at.y) < 5) {
                brush.draw(parts, "brow");
            }
        }
    }
    const Canvas::Scope placed = brush.canvas.place({.at = build.mouth - drawn_mouth});
    if (mood == Mood::cheeky) {
        brush.draw(bodies, "raspberry");
    } else {
        brush.draw(parts, mouth_of(side, mood));
    }
}

art::FlatMarks marks_of(const Build& build, const Figure& figure) {
    constexpr float eye_radius = 21;
    art::FlatMarks marks{.nose = build.mouth - vec2{0, 11},
                         .collar = {8, std::max(build.mouth.y + 22, -34.0f)},
                         .crown = build.crown + vec2{0, 6},
                         .size = build.hat_size,
                         .has_hat = figure.outfit.hat != 0};
    for (const Eye& eye : build.eyes) {
        if (eye.size > 0) {
            marks.eyes.push_back({eye.at, eye_radius * eye.size});
        }
    }
    return marks;
}

void draw_back(const Brush& brush, const Figure& figure, const Pose& pose) {
    const Build& build = builds.at(figure.outfit.breed);
    if (figure.has_cape) {
        brush.draw(bodies, "cape", palette::ink, {.tilt = 0.3f * pose.sway});
    }
    if (pose.bag > 0) {
        brush.draw(bodies, "bag", palette::ink,
                   {.at = {build.back - 14 * pose.bag, -68}, .scale = 0.7f + 0.9f * pose.bag});
    }
    const float droop = pose.mood == Mood::sad ? 75 : 18;
    const bool has_hat = figure.outfit.hat != 0 || (figure.costume && figure.costume->hat != 0);
    const float aside = has_hat ? 32 : 0;
    for (const float way : {-1.0f, 1.0f}) {
        brush.draw(parts, "antenna", palette::seats.at(figure.seat),
                   {.at = build.crown + vec2{way * (build.antenna_spread + aside / 3), 6},
                    .tilt = pose.sway + way * (droop + aside)});
    }
}

void draw_body(const Brush& brush, const Figure& figure, const Pose& pose) {
    const Build& build = builds.at(figure.outfit.breed);
    const std::string breed(breed_names.at(figure.outfit.breed));
    const Colour skin = skin_of(figure);
    const bool is_tidy = figure.side == Side::tidy;
    if (pose.halo) {
        brush.draw(bodies, breed, skin, benday::Outline{*pose.halo, 8});
    }
    draw_back(brush, figure, pose);
    if (!is_tidy) {
        brush.draw(bodies, breed + "-spikes");
    }
    brush.draw(bodies, breed, skin);
    if (is_tidy) {
        brush.draw(bodies, breed + "-apron");
    }
    if (figure.outfit.hat != 0) {
        brush.draw(
            "hats", hat_names.at(figure.outfit.hat), palette::seats.at(figure.seat),
            {.at = build.crown + vec2{0, 4}, .tilt = 0.25f * pose.sway, .scale = build.hat_size});
    }
    draw_face(brush, build, figure.side, pose.mood);
    if (figure.costume) {
        draw_accessories(brush.canvas, *figure.costume, marks_of(build, figure),
                         brush.painted_zoom);
    }
    if (pose.swishes) {
        brush.draw(parts, "swish", palette::ink, {.scale = pose.tool_size});
    }
    if (pose.vacuums) {
        brush.draw(bodies, "nozzle");
    } else {
        brush.draw(parts, is_tidy ? "broom" : "mallet", skin,
                   {.at = {36, -56},
                    .tilt = resting_tool(figure.side) + pose.tool,
                    .scale = pose.tool_size});
    }
}

} // namespace

std::vector<Figure> figures_of(const benday::Options& options) {
    const Cast cast = cast_of(options);
    const benday::Teams teams = teams_of(options);
    std::vector<Figure> figures;
    std::array<int, 2> members{};
    for (int seat = 0; seat < options.seats; ++seat) {
        const int team = teams.team_of(seat);
        figures.push_back({.side = Score::of(options).side_of(team),
                           .seat = seat,
                           .outfit = cast.at(seat),
                           .is_second = members.at(team)++ > 0,
                           .has_cape = teams.odds_against(seat) > 0});
    }
    return figures;
}

void dress(std::span<Figure> figures, const benday::Costumes& costumes) {
    for (Figure& figure : figures) {
        figure.costume = costumes.at(figure.seat);
    }
}

Colour skin_of(const Figure& figure) {
    constexpr std::array paler{benday::rgb(0xd6f58c), benday::rgb(0xeab8ff)};
    return figure.is_second ? paler.at(index_of(figure.side)) : colour_of(figure.side);
}

float resting_tool(Side side) {
    return side == Side::tidy ? 24 : -48;
}

void draw_alien(const Brush& brush, const Figure& figure, const Pose& pose) {
    constexpr vec2 middle{0, -52};
    Canvas& canvas = brush.canvas;
    const Canvas::Scope turned = canvas.place(
        {.scale = pose.stretch, .squeeze = pose.facing / (pose.stretch * pose.stretch)});
    const Canvas::Scope tumbled = canvas.place({.at = middle, .tilt = pose.tumble});
    const Canvas::Scope footed = canvas.place({.at = -middle});
    const Colour shoes = palette::seats.at(figure.seat);
    brush.draw(parts, "leg", shoes, {.at = {-16, -30 - pose.bob}, .tilt = -pose.stride});
    brush.draw(parts, "leg", shoes, {.at = {12, -30 - pose.bob}, .tilt = pose.stride});

    const Canvas::Scope leaning = canvas.place({.at = {0, -pose.bob}, .tilt = pose.lean});
    draw_body(brush, figure, pose);
}

} // namespace oddjobs::dust_up
