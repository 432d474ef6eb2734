#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art::animals {

/// The body and legs. All three carry the same neck.
enum class Rig { dog, bird, horse };

enum class Snout { muzzle, pointed, long_face, button, pig, grin, beak, hooked_beak, great_bill };
enum class Ears { none, floppy, pointed, tall };
enum class Tail { none, whip, brush, tuft, curl, feathers, fan };
enum class Markings { none, spots, stripes };
enum class Crest { none, mane, horn, knobs, plumes };

/// All that makes one animal.
struct Breed {
    std::string_view name;
    Rig rig = Rig::dog;
    Colour coat;
    Colour face; ///< Of its snout or beak.
    Colour trim; ///< Of its ears, markings, crest and tail.
    Snout snout = Snout::muzzle;
    Ears ears = Ears::none;
    Tail tail = Tail::whip;
    Markings markings = Markings::none;
    Crest crest = Crest::none;
    float eye_height = 0.17f;                              ///< Over the middle of its head.
    Placement hat{.at = {0, 0.38f, -0.06f}, .pitch = -12}; ///< From there too.
};

/// Throws `benday::Error` for a name that is no animal's.
const Breed& breed_named(std::string_view name);

} // namespace oddjobs::art::animals
