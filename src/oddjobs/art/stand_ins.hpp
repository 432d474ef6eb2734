#pragma once

#include "oddjobs/art/modelling.hpp"

#include <map>

namespace oddjobs::art {

/// A player's model that takes the place of a built-in one.
struct StandIn {
    struct Wheel {
        MeshRef mesh; ///< About its hub.
        vec3 hub{};
    };

    MeshRef body;
    std::vector<Wheel> wheels; ///< Only those of a vehicle that is driven.
};

using StandIns = std::map<std::string, StandIn, std::less<>>;

/// They hold for the whole program, so call it before any view is made.
void use_stand_ins(StandIns stand_ins);

/// Null if there is none of that name.
const StandIn* stand_in_for(std::string_view name);

MeshRef or_stand_in(std::string_view name, const MeshRef& built_in);

/// How far a vehicle has rolled, and the degrees by which its front wheels are turned to the left.
struct Rolling {
    float metres = 0;
    float steer = 0;
};

void add_wheels(Scene& scene, const StandIn& vehicle, const mat4& ground, Rolling rolling);

/// A function that adds a model to a mesh, unless a stand-in of its name is added in its place.
template <typename... Arguments>
struct Replaceable {
    void operator()(MeshBuilder& mesh, Arguments... arguments) const {
        const StandIn* own = stand_in_for(name);
        if (own == nullptr) {
            built_in(mesh, arguments...);
            return;
        }
        // The same random numbers are drawn, so that all else stays where it was.
        MeshBuilder unused;
        built_in(unused, arguments...);
        mesh.copy(*own->body);
    }

    std::string_view name;
    void (*built_in)(MeshBuilder& mesh, Arguments... arguments) = nullptr;
};

} // namespace oddjobs::art
