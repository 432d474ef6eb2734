#include "benday/core/clock.hpp"
#include "benday/geometry/limb.hpp"
#include "benday/scene/strider.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

vec3 any_point(float reach) {
    vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = any_float(-reach, reach);
    }
    return point;
}

vec3 any_direction() {
    const vec3 point = any_point(1);
    return glm::length(point) > 0.1f ? glm::normalize(point) : vec3{0, 1, 0};
}

struct AnyLimb {
    explicit AnyLimb(float least_limit) : bones(any_int(2, 7)), joints(bones.size() + 1) {
        for (Bone& bone : bones) {
            bone.length = any_float(0.3f, 2);
            bone.limit = any_float(least_limit, 0.27f);
            length += bone.length;
        }
        reach.root = any_point(5);
        reach.bulge = any_point(1);
    }

    void solve(vec3 target) {
        reach.target = target;
        solve_limb(bones, reach, joints);
    }

    std::vector<Bone> bones;
    std::vector<vec3> joints;
    Reach reach;
    float length = 0;
};

TEST(Limb, KeepsItsLengthsAndHoldsItsLimits) {
    for_all([] {
        AnyLimb limb(-0.27f);
        limb.solve(limb.reach.root + any_point(limb.length));
        require(limb.joints.front() == limb.reach.root, "it is rooted");
        vec3 before{};
        for (std::size_t bone = 0; bone < limb.bones.size(); ++bone) {
            const vec3 span = limb.joints[bone + 1] - limb.joints[bone];
            require(std::abs(glm::length(span) - limb.bones[bone].length) < 1e-3f,
                    "lengths are kept");
            const float angle =
                std::atan2(glm::length(glm::cross(before, span)), glm::dot(before, span));
            require(bone == 0 || angle < 2 * std::atan(std::abs(limb.bones[bone].limit)) + 1e-3f,
                    "limits are held");
            before = span;
        }
    });
}

/// The target is where the tip is in some pose within the limits, in three dimensions.
TEST(Limb, ReachesWhatAnyPoseCanReach) {
    for_all([] {
        AnyLimb limb(0);
        vec3 direction = any_direction();
        vec3 target = limb.reach.root;
        for (const Bone& bone : limb.bones) {
            const float angle = 2 * std::atan(bone.limit) * any_float(0, 1);
            const vec3 aside = glm::cross(direction, any_direction());
            if (glm::length(aside) > 0.05f) {
                direction = direction * std::cos(angle) + glm::normalize(aside) * std::sin(angle);
            }
            target += direction * bone.length;
        }
        limb.solve(target);
        require(glm::distance(limb.joints.back(), target) < 2e-3f, "it is reached");
    });
}

TEST(Limb, PointsAtWhatIsTooFarOrTooNear) {
    for_all([] {
        AnyLimb limb(0);
        const vec3 way = any_direction();
        limb.solve(limb.reach.root + way * (limb.length * any_float(1.01f, 9)));
        require(glm::distance(limb.joints.back(), limb.reach.root + way * limb.length) < 1e-3f,
                "it is straight");
        limb.solve(limb.reach.root + way * 0.05f);
        require(glm::dot(glm::normalize(limb.joints.back() - limb.reach.root), way) > 0.999f,
                "its tip is in line");
    });
}

TEST(Limb, ItsKneePointsWhereItIsTold) {
    std::array<vec3, 3> joints{};
    solve_limb(std::array{Bone{5}, Bone{5, 1}}, {.target = {0, -8, 0}, .bulge = {0, 0, 1}}, joints);
    EXPECT_LT(glm::distance(joints[1], {0, -4, 3}), 0.01f);
}

TEST(Strider, PlantedFeetNeverSlideStepsArcOntoTheGroundAndTheBodyTiltsOutOfATurn) {
    const auto ground_at = [](vec3 point) {
        return vec3{point.x, 0.1f * point.x, point.z};
    };
    const auto body_at = [](float angle) {
        return vec3{8 * std::cos(angle), 5, 8 * std::sin(angle)};
    };
    Strider strider({.stance = {{-1, 1}, {1, 1}, {0, -1}}},
                    [&](vec3 from, vec3 /*to*/) { return ground_at(from); }, body_at(0), {0, 1});
    float highest = 0;
    for (int tick = 1; tick <= 1200; ++tick) {
        const float angle = 0.25f * static_cast<float>(tick) * seconds_per_tick;
        const std::vector before(strider.feet().begin(), strider.feet().end());
        strider.follow(body_at(angle), {-std::sin(angle), std::cos(angle)});
        for (std::size_t index = 0; index < before.size(); ++index) {
            const Strider::Foot& foot = strider.feet()[index];
            ASSERT_TRUE(before[index].progress < 1 || foot.at == before[index].at);
            const float height = foot.at.y - ground_at(foot.at).y;
            ASSERT_TRUE(foot.progress < 1 || std::abs(height) < 1e-4f);
            ASSERT_LT(glm::length(on_ground(foot.at - body_at(angle))), 3.5f);
            highest = std::max(highest, height);
        }
        ASSERT_TRUE(tick < 120 || glm::dot(on_ground(strider.up()), on_ground(body_at(angle))) > 0);
    }
    EXPECT_NEAR(highest, 0.6f, 0.05f);
}

} // namespace
} // namespace benday
