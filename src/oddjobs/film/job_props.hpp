#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/film/cast.hpp"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace oddjobs::film {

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
