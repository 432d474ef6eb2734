#include "benday/assets/internal/floor_order.hpp"

#include <limits>
#include <map>
#include <span>

namespace benday {

void put_floors_first(Mesh& mesh) {
    constexpr float after_all_floors = std::numeric_limits<float>::infinity();
    const auto height_of = [&](std::uint32_t index) {
        return mesh.vertices[index].position.y;
    };

    std::map<float, Indices> by_height;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto triangle = std::span(mesh.indices).subspan(first, 3);
        const float height = height_of(triangle[0]);
        const bool is_level = height_of(triangle[1]) == height && height_of(triangle[2]) == height;
        Indices& group = by_height[is_level ? height : after_all_floors];
        group.insert(group.end(), triangle.begin(), triangle.end());
    }

    mesh.indices.clear();
    for (const auto& [height, group] : by_height) {
        mesh.indices.insert(mesh.indices.end(), group.begin(), group.end());
    }
}

} // namespace benday
