#pragma once

#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/bin_day/career/story.hpp"

namespace oddjobs::bin_day {

enum class Role {
    // The crew, by their seats.
    p1,
    p2,
    p3,
    p4,
    keeper,
    pest, ///< A raccoon, or in the village a goose.
    king, ///< On his lorry.
    king_afoot,
    lorry,
    time_lorry, ///< The lorry, with the time machine.
    machine,
    portal,
    bin, ///< In the village, a barrel.
    spilled_bin,
    fire,
    takings,
    ram,
    catapult,
    banner,
};

/// Somebody or something in a shot. The street runs along x, and is seen from +z.
struct Actor {
    Role role = Role::p1;
    benday::vec3 at{};
    float yaw = 0;

    /// The King gloats for a cheer and reels for a flinch, and a pest rears up for any.
    art::Gesture gesture = art::Gesture::none;
    bool is_moving = false;
    float pitch = 0; ///< People stay upright.
    float size = 1;  ///< People keep theirs.
};

enum class Setting {
    town,
    village,
    here, ///< Whichever of those two the run is in.
    shop,
};

enum class Hour { dawn, day, dusk, night, storm };

/// What one panel shows. If the panel has a balloon, the first actor speaks.
struct ComicShot {
    Setting setting = Setting::town;
    Hour hour = Hour::day;
    benday::vec3 target{};
    float metres_high = 6; ///< How much the panel takes in at the target.
    float yaw = 0;         ///< The camera's.
    std::vector<Actor> actors;
    float pitch = 9;
};

/// A convex outline in the book's units, clockwise from its top left corner.
using PanelShape = std::array<benday::vec2, 4>;

struct ComicPanel {
    PanelShape shape;
    ComicShot shot;
};

/// A beat's panels, in their order. The first morning has three, for the lobby's right page. The
/// others have three on the left page, and a rectangle that fills the right.
///
/// A panel's words are in the locale: COMIC_STORM_2 is the narration of the storm's second panel,
/// COMIC_STORM_2_SAYS its balloon and COMIC_STORM_2_NOISE its sound. It may lack any of them.
std::vector<ComicPanel> panels_of(StoryBeat beat);

} // namespace oddjobs::bin_day
