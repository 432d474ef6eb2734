#pragma once

#include "benday/play/costume.hpp"
#include "oddjobs/art/modelling.hpp"

#include <optional>

namespace oddjobs::art {

enum class Headgear {
    // In the town.
    cap,
    short_hair,
    bun,
    bunches,
    curls,
    brimmed_hat,
    bobble_hat,
    // In the village.
    hood,
    wimple,
    tonsure,
    kettle_hat,
    fools_cap,
    steeple_hat,
    // From the wardrobe.
    hard_hat,
    toque,
    tricorn,
    plumed_helm,
    wizard_hat,
    space_helmet,
    raccoon_hood,
};

/// What is worn over the jacket.
enum class Trimming { none, girdle, tool_belt, apron, sash, armour, stars, air_tanks, tail };

struct Outfit {
    Colour skin;
    Colour hair;
    Headgear headgear = Headgear::short_hair;
    Colour hat;
    Colour jacket;
    Colour trousers;
    Colour hands;
    std::optional<Colour> yoke; ///< Of the shoulders and sleeves, if not the jacket's.
    Trimming trimming = Trimming::none;
    bool hi_vis = false;
    bool long_coat = false;
    float size = 1;      ///< 1 is 2.2 m tall.
    benday::Costume own; ///< A player's hat, which replaces the headgear, and their face.
};

/// `seat` is from 0 to 3.
Outfit crew_outfit(int seat);

/// Smaller and paler than the crew, and never in a cap.
Outfit passer_by_outfit(Random& random);

/// The same in 1325: a peasant, a monk, a lady, a guard or a fool.
Outfit villager_outfit(Random& random);

/// Smaller and paler still, for a job in which the crew walk among them.
Outfit as_bystander(Outfit outfit);

/// A person's parts, each about its own joint.
struct Figure {
    MeshRef head;       ///< About its middle.
    MeshRef dazed_head; ///< With crosses for eyes.
    MeshRef torso;      ///< Rises from the hips.
    MeshRef sleeve;     ///< Runs 1 m along +z, and is scaled to reach the hand.
    MeshRef hand;
    MeshRef leg;   ///< Hangs from the hip.
    MeshRef broom; ///< Rises from the grip.
    float size = 1;
};

constexpr float hip_height = 0.6f;

Figure make_figure(const Outfit& outfit);

} // namespace oddjobs::art
