#pragma once

#include "oddjobs/jobs/sundae_drive/art/customers.hpp"
#include "oddjobs/jobs/sundae_drive/view/cones.hpp"

#include <map>

namespace oddjobs::sundae_drive {

/// The people in the street. The nearest have joints, and the rest are one mesh each.
class CustomersView {
public:
    void advance(const State& state, const Step& step);
    void draw(Scene& scene, const Glimpse& glimpse, const Cones& cones);

    /// Where a customer's labels point.
    vec3 over_head(const Customer& customer, const Glimpse& glimpse) const;

    /// The colour of their hands.
    Colour skin_of(const Customer& customer) const;

    /// Since they began to think of an ice cream, or to ask for one.
    float seconds_wanting(const Customer& customer) const;

private:
    struct Person {
        Trail trail;
        art::CustomerLooks looks;
        vec2 facing{1, 0};
        float metres_walked = 0;
        float pace = 0;
        float roundness = 0;
        float rounding = 0; ///< How fast that grows.
        int ticks_seen = 0;
        int ticks_wanting = 0;
        bool is_asking = false;
        int regular = nobody;

        /// These are made when they are first drawn.
        std::optional<art::CustomerModel> figure;
        MeshRef boat;
        MeshRef far_mesh;

        void follow(const Customer& customer, const Step& step);
    };

    static Person meet(const Customer& customer);
    static art::CustomerPose pose_for(const Customer& customer, const Person& person,
                                      const Glimpse& glimpse);

    std::map<int, Person> people_; ///< By id.
};

} // namespace oddjobs::sundae_drive
