#include "oddjobs/jobs/sundae_drive/city/props.hpp"

#include <array>

namespace oddjobs::sundae_drive {

PropFacts facts_of(PropKind kind) {
    using enum PropFacts::Build;
    // In the order of `PropKind`.
    constexpr auto facts = std::to_array<PropFacts>({
        {0.8f, 0.8f, 2, topples},    // postbox
        {2.4f, 1.6f, 2, topples},    // bike_rack
        {0.6f, 0.6f, 1, topples},    // hydrant
        {0.4f, 0.4f, 6, topples},    // lamp
        {0.4f, 0.4f, 3, topples},    // sign
        {2, 0.8f, 1, topples},       // bench
        {4.2f, 1.9f, 3, stands},     // parked_car
        {1.7f, 1.7f, 7.6f, tree},    // planter
        {0.4f, 0.4f, 3.4f, topples}, // pitch_sign
        {1.4f, 0.8f, 2, topples},    // dustbins
        {1.2f, 1.2f, 8.5f, tree},    // park_tree
        {9, 9, 9, stands},           // bandstand
        {6, 6, 4, stands},           // fountain
        {4, 2, 1, open},             // flower_bed
        {2.4f, 2, 1, topples},       // picnic_table
        {5, 2.5f, 4, stands},        // swings
        {3, 3, 4, stands},           // beach_hut
        {1.6f, 1.6f, 3, topples},    // parasol
        {1.6f, 1.6f, 2, topples},    // sandcastle
        {3, 3, 6, stands},           // lifeguard_tower
        {3, 8, 10, open},            // sailing_boat
        {6, 6, 12, open},            // harbour_light
        {8, 4, 2, stands},           // rocks
        {3, 2, 2, open},             // reeds
        {1.2f, 1.2f, 9, tree},       // pine
        {3, 3, 2, stands},           // boulder
        {1, 1, 2, topples},          // telescope
        {10, 10, 12, stands},        // observatory
        {24, 9, 18, stands},         // schoolhouse
        {4, 4, 4, stands},           // climbing_frame
        {2, 5, 4, stands},           // slide
        {9, 2, 3.6f, open},          // goal
        {4, 3, 4, stands},           // stall
        {1.5f, 1.5f, 2, topples},    // crates
        {14, 9, 14, stands},         // market_hall
        {7, 4, 7, stands},           // dairy_stall
    });
    static_assert(facts.size() == static_cast<std::size_t>(PropKind::dairy_stall) + 1);
    return facts.at(static_cast<std::size_t>(kind));
}

bool Prop::topples() const {
    return facts_of(kind).build == PropFacts::Build::topples;
}

} // namespace oddjobs::sundae_drive
