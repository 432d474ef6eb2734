#pragma once

#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_faces.hpp"

namespace oddjobs::art {

/// A jointed customer.
struct CustomerModel {
    Figure figure; ///< It has no broom.
    std::array<MeshRef, mood_count> heads;
    MeshRef stuffed_torso;
    MeshRef carried; ///< In the left hand. It may be null.
};

CustomerModel make_customer(const CustomerLooks& looks);

/// The whole person in one mesh of few triangles, for the distance.
MeshRef make_far_customer(const CustomerLooks& looks);

struct CustomerPose {
    FigurePose figure;
    float roundness = 0;  ///< How far the belly has swollen: 0.7 after one ice cream, 2.1 at most.
    float somersault = 0; ///< Degrees backward, about the waist.
    MeshRef cone;         ///< If there is one, they lick it.
    float cone_left = 1;  ///< From 1, whole, to 0.
    Mood mood = Mood::calm;
};

/// `style` gives every part its silhouette.
void add_customer(Scene& scene, const CustomerModel& model, const CustomerLooks& looks,
                  const CustomerPose& pose, const Thing& style);

/// It waddles, since it has no joints.
void add_far_customer(Scene& scene, const MeshRef& mesh, const CustomerLooks& looks,
                      const CustomerPose& pose, const Thing& style);

} // namespace oddjobs::art
