#include "benday/geometry/atlas.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/geometry/internal/islands.hpp"

#include <fmt/core.h>
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace benday {
namespace {

Error too_large() {
    return Error(fmt::format("the mesh needs a map of over {0}x{0} texels; use fewer to the metre",
                             widest_atlas));
}

void require_numbers(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
        if (!std::isfinite(glm::length(vertex.position))) {
            throw Error("the mesh has a position that is not a number");
        }
    }
}

Chart chart_for(const Island& island, const Unwrapping& settings) {
    // A side of exactly 20 texels must not become 21 by a rounding error.
    constexpr float slack = 1e-3f;
    const vec2 texels = glm::max(glm::ceil(island.size * settings.texels_per_metre - slack), 1.0f);
    if (texels.x > widest_atlas) {
        throw too_large();
    }
    return {.size = ivec2{texels} + 2 * settings.padding};
}

/// Gives each chart its corner, and returns the size that holds them all.
ivec2 pack(std::vector<Chart>& charts) {
    constexpr double spare = 1.08;
    double area = 0;
    int widest = 1;
    for (const Chart& chart : charts) {
        area += static_cast<double>(chart.size.x) * chart.size.y;
        widest = std::max(widest, chart.size.x);
    }
    const auto square = static_cast<int>(std::min<double>(std::sqrt(spare * area), widest_atlas));
    const int width = std::min(std::max(widest, square), widest_atlas);

    // The packer's own sort is not stable, so it is given one chart at a time.
    std::vector<int> tallest_first(charts.size());
    std::iota(tallest_first.begin(), tallest_first.end(), 0);
    std::ranges::sort(tallest_first, std::greater{}, [&](int chart) {
        return std::array{charts[chart].size.y, charts[chart].size.x, -chart};
    });
    stbrp_context packer{};
    std::vector<stbrp_node> skyline(width);
    stbrp_init_target(&packer, width, widest_atlas, skyline.data(), width);
    ivec2 size{1};
    for (const int index : tallest_first) {
        Chart& chart = charts[index];
        stbrp_rect rect{.w = chart.size.x, .h = chart.size.y};
        if (stbrp_pack_rects(&packer, &rect, 1) == 0) {
            throw too_large();
        }
        chart.corner = {rect.x, rect.y};
        size = glm::max(size, chart.corner + chart.size);
    }
    return size;
}

} // namespace

Atlas Atlas::magnified(int times) const {
    BENDAY_ASSERT(times > 0);
    Atlas finer = *this;
    finer.size *= times;
    finer.texels_per_metre *= static_cast<float>(times);
    for (Chart& chart : finer.charts) {
        chart.corner *= times;
        chart.size *= times;
    }
    return finer;
}

Atlas unwrap(const Mesh& mesh, const Unwrapping& settings) {
    require_numbers(mesh);
    BENDAY_ASSERT(mesh.indices.size() % 3 == 0);
    BENDAY_ASSERT(settings.texels_per_metre > 0);
    BENDAY_ASSERT(settings.padding >= 0);
    const std::vector<Island> islands = cut_into_islands(mesh, settings.least_cosine);
    Atlas atlas{.texels_per_metre = settings.texels_per_metre};
    for (const Island& island : islands) {
        atlas.charts.push_back(chart_for(island, settings));
    }
    atlas.size = pack(atlas.charts);
    atlas.chart_of_triangle.resize(mesh.indices.size() / 3);

    // A vertex that several charts share is split, so that each copy has one UV.
    Mesh split{.indices = mesh.indices,
               .hull = mesh.hull,
               .bounds = mesh.bounds,
               .is_two_sided = mesh.is_two_sided};
    Indices sources;
    for (int chart = 0; chart < std::ssize(islands); ++chart) {
        const Island& island = islands[chart];
        const vec2 origin = atlas.charts[chart].corner + settings.padding;
        std::map<std::uint32_t, std::uint32_t> copies;
        for (std::size_t member = 0; member < island.triangles.size(); ++member) {
            const std::size_t triangle = island.triangles[member];
            atlas.chart_of_triangle[triangle] = chart;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                std::uint32_t& index = split.indices[3 * triangle + corner];
                const auto [copy, is_new] = copies.try_emplace(index, split.vertices.size());
                if (is_new) {
                    const vec2 offset = island.flat[member][corner] * settings.texels_per_metre;
                    split.vertices.push_back(mesh.vertices[index]);
                    split.uvs.push_back((origin + offset) / vec2{atlas.size});
                    sources.push_back(index);
                }
                index = copy->second;
            }
        }
    }
    for (const std::uint32_t source : sources) {
        if (!mesh.texture_uvs.empty()) {
            split.texture_uvs.push_back(mesh.texture_uvs[source]);
        }
        if (!mesh.glow_uvs.empty()) {
            split.glow_uvs.push_back(mesh.glow_uvs[source]);
        }
    }
    atlas.mesh = std::make_shared<const Mesh>(std::move(split));
    return atlas;
}

} // namespace benday
