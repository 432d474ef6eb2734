#pragma once

#include "benday/play/costume.hpp"
#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// What a player wears in every job. Saves hold these names, and recordings their numbers.
constexpr std::array<std::string_view, 10> hat_names{
    "none", "party", "top-hat", "crown", "propeller", "viking", "cone", "cowboy", "chef", "flower"};
constexpr std::array<std::string_view, 5> face_names{"plain", "specs", "shades", "moustache",
                                                     "red-nose"};

/// A costume's choices, whatever its numbers are.
std::string_view hat_of(const benday::Costume& costume);
std::string_view face_of(const benday::Costume& costume);
Colour cloth_of(const benday::Costume& costume);

/// It stands on the origin. Throws `benday::Error` for a name that is no hat's.
void add_hat(MeshBuilder& mesh, std::string_view name, Colour colour);

/// Where a head that looks along +z has its features.
struct FaceMarks {
    vec3 eye{}; ///< The front of the left one.
    float eye_radius = 0.1f;
    vec3 nose{}; ///< Its tip.
};

/// Spectacles, a moustache or whatever else one of `face_names` stands for.
void add_face_gear(MeshBuilder& mesh, std::string_view name, const FaceMarks& marks, Colour colour);

/// A costume's face and hat, on a person's head about its middle.
void add_accessories(MeshBuilder& mesh, const benday::Costume& costume, const FaceMarks& marks);

} // namespace oddjobs::art
