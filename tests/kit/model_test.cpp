#include "benday/assets/model.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace benday {
namespace {

std::vector<ModelPart> any_parts() {
    std::vector<ModelPart> parts(any_int(1, 3));
    for (ModelPart& part : parts) {
        MeshBuilder mesh;
        mesh.ball({.radii = vec3{any_float(0.01f, 50)},
                   .colour = rgb(any_int(0, 0xffffff)),
                   .sides = any_int(3, 9)});
        part = {"part", mesh.build(),
                Placement{.at = vec3{any_float(-9, 9)}, .yaw = any_float(0, 360)}.matrix()};
    }
    return parts;
}

TEST(Glb, WhatIsWrittenReadsBack) {
    const Scratch scratch;
    for_all([&] {
        const std::vector<ModelPart> parts = any_parts();
        const std::vector<ModelPart> read =
            Model(scratch.write("a.glb", encode_glb(parts))).parts();
        require(read.size() == parts.size(), "the parts");
        require(glm::distance(bounds_of(read).high, bounds_of(parts).high) < 1e-3f, "the size");
        for (std::size_t index = 0; index < read.size(); ++index) {
            require(read[index].mesh->vertices[0].colour == parts[index].mesh->vertices[0].colour,
                    "the colour");
            require(!read[index].mesh->hull.indices.empty(), "an outline");
        }
    });
}

TEST(Glb, FloorsAreReadFromTheLowestUpAndThoseInOnePlaneInTheirOrder) {
    const Scratch scratch;
    for_all([&] {
        using Floor = std::pair<float, float>; // Its height, and its place in the file.
        std::vector<Floor> floors(any_int(1, 30));
        Mesh mesh;
        for (std::size_t index = 0; index < floors.size(); ++index) {
            floors[index] = {static_cast<float>(any_int(-2, 2)), static_cast<float>(index)};
            const vec3 corner{floors[index].second, floors[index].first, 0};
            for (const vec3 step : {vec3{0, 0, 0}, vec3{0, 0, 1}, vec3{0.5f, 0, 0}}) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back({corner + step, {0, 1, 0}, red});
            }
        }
        const std::vector<ModelPart> parts{{"floors", std::make_shared<const Mesh>(mesh)}};
        const MeshRef read = Model(scratch.write("a.glb", encode_glb(parts))).parts().at(0).mesh;

        std::vector<Floor> found;
        for (std::size_t first = 0; first < read->indices.size(); first += 3) {
            const vec3 corner = read->vertices[read->indices[first]].position;
            found.emplace_back(corner.y, corner.x);
        }
        std::ranges::sort(floors);
        require(found == floors, "the order");
    });
}

TEST(Glb, ACutFileIsRefusedByName) {
    const Scratch scratch;
    for_all([&] {
        const std::string whole = encode_glb(any_parts());
        const auto file = scratch.write(
            "cut.glb", whole.substr(0, any_int(0, static_cast<int>(whole.size()) - 1)));
        require(error_of([&] { const Model model(file); }).find("cut.glb: it is cut short") !=
                    std::string::npos,
                "the cause");
    });
}

} // namespace
} // namespace benday
