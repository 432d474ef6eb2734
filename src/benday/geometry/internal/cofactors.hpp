#pragma once

#include <glm/glm.hpp>

namespace benday {

/// It turns normals as the matrix turns their surface, and exists even where no inverse does.
template <typename Number>
glm::mat<3, 3, Number> cofactors_of(const glm::mat<3, 3, Number>& axes) {
    return {glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
            glm::cross(axes[0], axes[1])};
}

} // namespace benday
