#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

#include "oddjobs/art/palette.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr std::string_view file = "alien";

/// In the order of the moods.
constexpr std::array<std::string_view, 6> eyes{"eye",       "eye-shut", "eye-wide",
                                               "eye-dizzy", "eye-shut", "eye-sad"};

std::string_view mouth_of(const Pose& pose) {
    switch (pose.mood) {
    case Mood::dizzy:
    case Mood::sad:
        return "frown";
    case Mood::wired:
    case Mood::glad:
        return "shout";
    default:
        return pose.side == Side::tidy ? "smile" : "grin";
    }
}

void draw_body(const Brush& brush, const Pose& pose) {
    const Colour skin = colour_of(pose.side);
    const Colour bulb = palette::seats.at(pose.seat);
    const bool is_tidy = pose.side == Side::tidy;
    const float droop = pose.mood == Mood::sad ? 75 : 18;

    brush.draw(file, "antenna", bulb, {.at = {-15, -106}, .tilt = pose.sway - droop});
    brush.draw(file, "antenna", bulb, {.at = {15, -106}, .tilt = pose.sway + droop});
    if (!is_tidy) {
        brush.draw(file, "spikes");
    }
    brush.draw(file, "body", skin);
    if (is_tidy) {
        brush.draw(file, "apron");
    }
    brush.draw(file, eyes.at(static_cast<std::size_t>(pose.mood)));
    if (!is_tidy && pose.mood == Mood::calm) {
        brush.draw(file, "brow");
    }
    brush.draw(file, mouth_of(pose));
    if (pose.swishes) {
        brush.draw(file, "swish");
    }
    brush.draw(file, is_tidy ? "broom" : "mallet", skin, {.at = {36, -56}, .tilt = pose.tool});
}

} // namespace

float resting_tool(Side side) {
    return side == Side::tidy ? 24 : -48;
}

void draw_alien(const Brush& brush, const Pose& pose) {
    const Canvas::Scope turned = brush.canvas.place(
        {.scale = pose.stretch, .squeeze = pose.facing / (pose.stretch * pose.stretch)});
    const Colour shoes = palette::seats.at(pose.seat);
    brush.draw(file, "leg", shoes, {.at = {-16, -30 - pose.bob}, .tilt = -pose.stride});
    brush.draw(file, "leg", shoes, {.at = {12, -30 - pose.bob}, .tilt = pose.stride});

    const Canvas::Scope leaning = brush.canvas.place({.at = {0, -pose.bob}, .tilt = pose.lean});
    draw_body(brush, pose);
}

} // namespace oddjobs::dust_up
