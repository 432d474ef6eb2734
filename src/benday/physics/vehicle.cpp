#include "benday/physics/vehicle.hpp"

namespace benday {

Footprint Vehicle::footprint() const {
    return {.centre = position, .forward = forward, .half_size = half_size};
}

float Vehicle::speed() const {
    return glm::dot(velocity, forward);
}

} // namespace benday
