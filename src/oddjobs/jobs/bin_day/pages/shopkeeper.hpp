#pragma once

#include "oddjobs/art/figure_pose.hpp"

namespace oddjobs::bin_day {

/// Mr Bodge, who keeps the depot and its shop. In the village his ancestor does.
class Shopkeeper {
public:
    Shopkeeper();

    /// While he talks, his mouth and his moustache move by the pose's clock.
    void add_to(benday::Scene& scene, const art::FigurePose& pose, bool is_in_village,
                bool is_talking) const;

    /// A counter 9 m long about the origin, with a till. He stands 1.1 m behind it, before his
    /// shelves.
    void add_counter(benday::Scene& scene, const benday::Placement& placement) const;

private:
    art::Figure in_town_;
    art::Figure in_village_;
    benday::MeshRef spectacles_;
    benday::MeshRef moustache_;
    benday::MeshRef open_mouth_;
    benday::MeshRef counter_;
};

} // namespace oddjobs::bin_day
