#pragma once

#include "benday/core/random.hpp"
#include "benday/scene/scene.hpp"
#include "oddjobs/film/script.hpp"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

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

/// Something of a job's that a script can name in a staged set.
struct Actor {
    std::string_view name;
    Player (*cast)(const Part& part) = nullptr;
};

/// The streets that a staged set stands in.
class SetStreets {
public:
    virtual ~SetStreets() = default;

    /// The point that a script measures from.
    virtual vec2 origin() const = 0;
    virtual float height_at(vec2 place) const = 0;
    virtual void add_to(benday::Scene& scene, const benday::Viewport& viewport) = 0;
};

/// What a job lends to staged films.
struct JobProps {
    std::vector<Actor> actors;

    /// If set, it reads a set's `streets`, in one of the styles. The first job that has it does so.
    /// Throws `benday::Error`.
    MakeStreets (*read_streets)(const std::string& rows, int style) = nullptr;
    std::span<const std::string_view> street_styles;
};

/// The props of all jobs together.
const JobProps& all_props();

} // namespace oddjobs::film
