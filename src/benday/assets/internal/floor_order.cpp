#include "benday/assets/internal/floor_order.hpp"

#include <algorithm>
#include <array>

namespace benday {

void put_floors_first(Mesh& mesh) {
    using Triangle = std::array<std::uint32_t, 3>;
    const auto floor_height = [&](const Triangle& triangle) {
        const float height = mesh.vertices[triangle[0]].position.y;
        const bool is_level = mesh.vertices[triangle[1]].position.y == height &&
                              mesh.vertices[triangle[2]].position.y == height;
        return is_level ? height : std::numeric_limits<float>::infinity();
    };

    Indices& indices = mesh.indices;
    std::vector<Triangle> triangles;
    triangles.reserve(indices.size() / 3);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        triangles.push_back({indices[first], indices[first + 1], indices[first + 2]});
    }
    std::ranges::stable_sort(triangles, {}, floor_height);

    indices.clear();
    for (const Triangle& triangle : triangles) {
        indices.insert(indices.end(), triangle.begin(), triangle.end());
    }
}

} // namespace benday
