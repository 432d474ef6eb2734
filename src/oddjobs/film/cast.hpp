#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/film/script.hpp"

#include <functional>

namespace oddjobs::film {

/// Where one of a set's parts is at a moment.
struct Mark {
    vec3 at{};
    float yaw = 0;
    float metres = 0; ///< Covered so far.
    float speed = 0;
    float seconds = 0;
};

using Player = std::function<void(benday::Scene&, const Mark&)>;

/// Draws one thing, scaled.
Player cast_thing(benday::Thing thing, vec3 size);

/// For something with moving parts: `draw` adds it at the origin, and it is then moved and scaled.
Player cast_jointed(vec3 size, Player draw);

/// What a script may name besides the models.
std::vector<std::string_view> actor_names();

bool is_person(const Part& part);

/// What draws one copy of a part. Each copy draws its looks from the stream.
Player cast(const Part& part, benday::Random& random);

} // namespace oddjobs::film
