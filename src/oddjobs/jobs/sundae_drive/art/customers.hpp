#pragma once

#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/sundae_drive/art/hairstyles.hpp"

namespace oddjobs::art {

enum class Body { shirt, frock };

struct CustomerLooks {
    Body body = Body::shirt;
    Hairstyle hairstyle = Hairstyle::crop;
    Colour hair;
    Colour skin;
    Colour shirt;
    Colour trousers;
    Colour shoes;
    float size = 1;      ///< As an outfit's.
    float head_size = 1; ///< A child's is large for its body.
    bool has_party_hat = false;
};

CustomerLooks customer_looks(Random& random, bool is_child);

/// Its sleeves end in hands, and it has no broom.
Figure make_customer(const CustomerLooks& looks);

/// The whole person in one mesh of few triangles, for the distance.
MeshRef make_far_customer(const CustomerLooks& looks);

struct CustomerPose {
    FigurePose figure;
    float roundness = 0;  ///< The share by which the belly has widened.
    float somersault = 0; ///< Degrees backward, about the waist.
    MeshRef cone;         ///< If there is one, they lick it.
    float cone_left = 1;  ///< From 1, whole, to 0.
};

/// `style` gives every part its silhouette.
void add_customer(Scene& scene, const Figure& figure, const CustomerLooks& looks,
                  const CustomerPose& pose, const Thing& style);

/// It waddles, since it has no joints.
void add_far_customer(Scene& scene, const MeshRef& mesh, const CustomerLooks& looks,
                      const CustomerPose& pose, const Thing& style);

} // namespace oddjobs::art
