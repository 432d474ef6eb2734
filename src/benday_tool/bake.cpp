#include "benday/bake/bake.hpp"

#include "benday_tool/arguments.hpp"
#include "command_line/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <future>

namespace benday::tool {
namespace {

using command_line::parse_number;

/// All the parts' triangles in their order, with what a bake and a texture need.
Mesh joined(std::span<const ModelPart> parts, float scale) {
    Mesh whole;
    for (const ModelPart& part : parts) {
        const Mesh mesh =
            transformed(*part.mesh, Placement{.scale = vec3{scale}}.matrix() * part.transform);
        for (const std::uint32_t index : mesh.indices) {
            whole.indices.push_back(index + static_cast<std::uint32_t>(whole.vertices.size()));
        }
        whole.vertices.insert(whole.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        whole.texture_uvs.insert(whole.texture_uvs.end(), mesh.texture_uvs.begin(),
                                 mesh.texture_uvs.end());
        whole.texture_uvs.resize(whole.vertices.size());
    }
    return whole;
}

/// Gives each part its own stretch of the unwrapped whole.
void share_out(const Mesh& whole, float scale, const ImageRef& map, std::span<ModelPart> parts) {
    std::span<const std::uint32_t> left = whole.indices;
    for (ModelPart& part : parts) {
        Mesh mesh{.is_two_sided = part.mesh->is_two_sided};
        for (const std::uint32_t index : left.first(part.mesh->indices.size())) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(whole.vertices[index]);
            mesh.vertices.back().position /= scale;
            mesh.uvs.push_back(whole.uvs[index]);
            mesh.texture_uvs.push_back(whole.texture_uvs[index]);
        }
        left = left.subspan(mesh.indices.size());
        part.mesh = std::make_shared<const Mesh>(std::move(mesh));
        part.transform = mat4{1};
        part.occlusion = map;
    }
}

/// One that gives the surface a quarter of a million texels.
float usual_density(const Mesh& mesh) {
    constexpr float texels = 250'000;
    float area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t number) {
            return mesh.vertices[mesh.indices[first + number]].position;
        };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return std::sqrt(texels / std::max(area, 1.0f));
}

ImageRef bake_with_progress(const BakeOrder& order) {
    BakeWatch watch;
    auto baking = std::async(std::launch::async, [&] { return benday::bake(order, watch); });
    while (baking.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        command_line::show_progress("Baked", static_cast<int>(99 * watch.progress), 100);
    }
    command_line::show_progress("Baked", 100, 100);
    return std::make_shared<const Image>(std::move(baking.get().front()));
}

/// The tracer's margins suit things from the size of a house to that of a street.
float working_scale(std::span<const ModelPart> parts) {
    const float diagonal = std::max(glm::length(bounds_of(parts).size()), 1e-9f);
    return std::clamp(diagonal, 12.0f, 60.0f) / diagonal;
}

} // namespace

Output bake(const Arguments& arguments) {
    command_line::require_ending("-o", arguments.output, "GLB");
    const auto number = [](std::string_view option, const std::optional<std::string>& text) {
        return text ? parse_number(option, *text, 0.001f, 100'000) : 0;
    };
    const float density = number("--texels-per-metre", arguments.texels_per_metre);
    const float reach = number("--reach", arguments.reach);
    BakeOrder order{
        .rays = command_line::parse_count("--rays", arguments.rays.value_or("64"), 1, 4096)};

    const Model model = open_model(arguments.model);
    arguments.require_output(model);
    const std::optional<std::size_t> clip = arguments.clip_of(model);
    std::vector<ModelPart> parts = clip ? model.parts(*clip, arguments.seconds()) : model.parts();
    if (!model.clips().empty()) {
        fmt::print(stderr, "benday: note: {}: the baked model keeps one pose, and no clips\n",
                   arguments.model);
    }

    const float scale = working_scale(parts);
    order.occlusion_reach = reach > 0 ? reach * scale : order.occlusion_reach;
    const double milliseconds = command_line::milliseconds_for([&] {
        const Mesh whole = joined(parts, scale);
        const Unwrapping unwrapping{density > 0 ? density / scale : usual_density(whole), 2};
        try {
            order.pieces.push_back({unwrap(whole, unwrapping), MapKind::occlusion});
        } catch (const Error& problem) {
            throw Error(arguments.model, problem.what());
        }
        share_out(*order.pieces.front().atlas.mesh, scale, bake_with_progress(order), parts);
    });
    write_file(arguments.output, encode_glb(parts));

    const ivec2 size = order.pieces.front().atlas.size;
    return Report::Fields{{"texels", size.x * size.y},
                          {"size", Report::List{size.x, size.y}},
                          {"seconds", command_line::to_hundredths(milliseconds / 1000)}};
}

} // namespace benday::tool
