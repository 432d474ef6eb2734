#pragma once

#include "oddjobs/art/barriers.hpp"
#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

#include <map>
#include <span>

namespace oddjobs::bin_day {

using Props = std::span<const art::Prop* const>;

/// A few blades of grass that lie flat, with their tips to the north.
void add_tuft(MeshBuilder& mesh, vec2 at, float height);

/// A rounded, uneven patch.
void add_blotch(MeshBuilder& mesh, vec3 at, float radius, Colour colour, Random& random);

/// A lot that is being laid out, which remembers what room is left on it.
/// Places are measured from its centre, with +z toward its front.
class Grounds {
public:
    Grounds(const Site& site, Heading front);

    /// Covers the whole lot in mown grass.
    void turf();

    /// Covers the whole lot in rough ground, with blotches of a second colour.
    void cover(Colour colour, Colour blotches);

    /// Covers the whole lot in slabs.
    void pave(Colour colour);

    /// Lays a path and keeps it clear.
    void add_path(vec2 from, vec2 to, float width);
    void add_plaza(vec2 centre, float radius);

    /// `front` is the middle of the building's front wall.
    void add_building(const art::Building& building, vec2 front);

    /// Lays a path from a door to a gate in the front barrier.
    void add_gateway(vec2 door, float width = 1.2f);

    void add_prop(const art::Prop& prop, vec2 at, float yaw = 0);

    /// A row of bays along x, some of them taken.
    void add_parking_bays(vec2 centre, int bays);

    /// Adds up to `count` of the props, where there is room and they hide no pavement.
    void scatter(Props props, int count);

    /// Dots the free ground with daisies and tufts.
    void add_wild_flowers();

    /// Closes every side that meets a street.
    void enclose(art::Barrier barrier);

    /// Closes those sides but the front, for a lot whose buildings stand on the pavement.
    void enclose_sides(art::Barrier barrier);

    std::vector<Thing> finish();

private:
    bool has_room(vec2 at, float radius) const;
    bool hides_pavement(vec2 at, float height) const;
    void take(vec2 centre, vec2 half_size);
    void close_side(Heading side, art::Barrier barrier, const std::map<float, float>& gates);

    /// Makes what has been modelled a thing of its own, so that it is culled on its own.
    void put_up(const Placement& placement);

    const Site& site_;
    Heading front_;
    benday::mat4 to_world_;
    MeshBuilder ground_;
    MeshBuilder model_;
    std::vector<Thing> things_;
    std::vector<Footprint> taken_;
    std::map<float, float> gates_; ///< Their widths, by their places along the front barrier.
};

} // namespace oddjobs::bin_day
