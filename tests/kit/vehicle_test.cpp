#include "benday/core/clock.hpp"
#include "benday/physics/vehicle.hpp"
#include "support/support.hpp"

namespace {

using namespace benday;

constexpr Handling handling;

void hold(Vehicle& vehicle, const Pedals& pedals, int ticks) {
    for (int count = 0; count < ticks; ++count) {
        drive(vehicle, pedals, handling, seconds_per_tick);
    }
}

TEST(Vehicle, ADiagonalIsFullThrottleAndFullLock) {
    const Pedals pedals = pedals_for({0.7f, 0.7f}, false);
    EXPECT_EQ(pedals.throttle, 1);
    EXPECT_EQ(pedals.steer, 1);
    EXPECT_EQ(pedals_for({1, -0.1f}, false).throttle, 0);
}

TEST(Vehicle, BrakesToRestBeforeItReverses) {
    Vehicle vehicle;
    hold(vehicle, {.throttle = 1}, 400);
    EXPECT_FLOAT_EQ(vehicle.speed(), handling.top_speed);
    hold(vehicle, {.throttle = -1}, 65);
    EXPECT_EQ(vehicle.speed(), 0);
    hold(vehicle, {.throttle = -1}, 120);
    EXPECT_FLOAT_EQ(vehicle.speed(), -handling.reverse_speed);
}

TEST(Vehicle, TheHandbrakeSlides) {
    Vehicle gripping{.velocity = {14, 0}};
    Vehicle sliding = gripping;
    hold(gripping, {.throttle = 1, .steer = 1}, 45);
    hold(sliding, {.throttle = 1, .steer = 1, .handbrake = true}, 45);
    EXPECT_GT(std::abs(sliding.slip()), 2 * std::abs(gripping.slip()));
    EXPECT_GT(sliding.forward.y, gripping.forward.y);
}

TEST(Vehicle, SlidesAlongAWallThatItMeetsAtAnAngle) {
    for_all([] {
        Vehicle vehicle{.position = {0, -4}, .forward = direction_of({1, any_float(0.3f, 2)})};
        for (int count = 0; count < 300; ++count) {
            drive(vehicle, {.throttle = 1}, handling, seconds_per_tick);
            for (const float end : bumper_ends) {
                const float depth = std::max(vehicle.bumper(end).y, 0.0f);
                rebound(vehicle, {.end = end, .push = {0, -depth}}, handling);
            }
        }
        require(vehicle.position.y < 0.1f, "it stays on its side");
        require(vehicle.velocity.x > 10, "it drives on");
    });
}

} // namespace
