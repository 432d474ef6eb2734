#include "oddjobs/jobs/sundae_drive/view/chase_camera.hpp"
#include "sundae_drive/staged.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::on_ground;

void require_clear_view(const State& state, vec3 eye) {
    const Neighbourhood& city = state.city;
    require(city.keep_in_bounds(on_ground(eye), 0.4f) == on_ground(eye), "the eye is in a wall");
    require(eye.y > city.height(on_ground(eye)) + 2, "the eye is in a hill");
    for (int tenth = 1; tenth < 10; ++tenth) {
        const vec2 point = glm::mix(driver_pose(state).position, on_ground(eye), tenth / 10.0f);
        require(benday::within(city.keep_in_bounds(point, 0), point, 0.3f),
                "a corner hides the driver");
    }
}

TEST(ChaseCamera, KeepsOutOfWallsAndHillsAndSeesRoundCorners) {
    for_all([] {
        State state = staged::street(std::to_string(any_int(0, 9999)), 1);
        benday::Vehicle& truck = state.truck.body;
        truck.position = state.city.middle().streets.hub();
        const bool walks = any_int(0, 1) == 1;
        ChaseCamera camera(state);
        for (int leg = 0; leg < 6; ++leg) {
            const float turn = any_float(-3, 3);
            const float stride = any_float(-0.08f, 0.16f);
            for (int tick = 0; tick < 45; ++tick) {
                truck.forward = turned(truck.forward, turn);
                truck.velocity = truck.forward * (60 * stride);
                truck.position = state.city.keep_in_bounds(truck.position + truck.forward * stride,
                                                           walks ? person_radius : 1.25f);
                if (walks) {
                    state.walker = Walker{.position = truck.position, .ahead = truck.forward};
                }
                camera.advance(state, {.has_ticked = true});
                require_clear_view(state, camera.camera(1).eye);
            }
        }
    });
}

TEST(ChaseCamera, SwingsToTheHatchForAQueueAndWidensWithSpeed) {
    State state = staged::street("swing", 2);
    ChaseCamera camera(state);
    const auto settled = [&] {
        for (int tick = 0; tick < 240; ++tick) {
            camera.advance(state, {.has_ticked = true});
        }
        return camera.camera(1);
    };
    const Footprint truck = state.truck.body.footprint();
    EXPECT_FLOAT_EQ(settled().field_of_view, 52);
    EXPECT_LT(truck.to_local(on_ground(settled().eye)).y, 0);

    staged::join_queue(state, 0);
    EXPECT_GT(truck.to_local(on_ground(settled().eye)).y, truck_half_size.y);

    state.truck.body.velocity = truck.forward * state.tuning.truck.top_speed;
    EXPECT_GT(settled().field_of_view, 55);
}

TEST(ChaseCamera, ShowsALandmarkThatIsFoundAndComesBack) {
    const State state = staged::street("landmark", 1);
    const vec2 landmark = state.truck.body.footprint().to_world({5, 22});
    ChaseCamera camera(state);
    const auto target_after = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            camera.advance(state, {.has_ticked = true});
        }
        return on_ground(camera.camera(1).target);
    };
    const vec2 usual = target_after(120);
    camera.react(state, {.what = Happening::found_landmark, .at = landmark});
    EXPECT_LT(glm::distance(target_after(90), landmark), 0.1f);
    EXPECT_LT(glm::distance(target_after(180), usual), 0.1f);
}

} // namespace
} // namespace oddjobs::sundae_drive
