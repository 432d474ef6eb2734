#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

#include <map>

namespace oddjobs::sundae_drive {

/// The cars that drive about.
class TrafficView {
public:
    void advance(const State& state, const Step& step);
    void draw(Scene& scene, const Glimpse& glimpse);

private:
    struct Seen {
        Trail trail;
        float roll = 0;
        int ticks = 0;
        MeshRef mesh; ///< Made when it is first drawn.
    };

    std::map<int, Seen> cars_; ///< By id.
};

} // namespace oddjobs::sundae_drive
