#pragma once

#include "benday/geometry/vectors.hpp"

#include <LinearMath/btVector3.h>

namespace benday {

inline btVector3 to_bullet(vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline vec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

} // namespace benday
