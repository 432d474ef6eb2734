#include "oddjobs/jobs/sundae_drive/city/surveyor.hpp"

namespace oddjobs::sundae_drive {

Surveyor::Surveyor(Block& laid_out, benday::Random stream)
    : block(laid_out), roadside(laid_out.streets), random(stream) {}

bool Surveyor::add_lot(LotKind kind, const Footprint& ground, float clearance) {
    constexpr int varieties = 1000;
    const bool fits = roadside.claim(ground, clearance);
    if (fits) {
        block.lots.push_back({kind, ground, random.below(varieties)});
    }
    return fits;
}

bool Surveyor::add_prop(PropKind kind, vec2 centre, vec2 forward, float elbow_room) {
    const Footprint ground = ground_of(kind, centre, forward);
    const bool fits = roadside.claim(ground.grown(elbow_room), street_edge);
    if (fits) {
        block.props.push_back({kind, ground});
    }
    return fits;
}

bool Surveyor::add_kerbside_prop(PropKind kind, const benday::Arm& arm, float along, float side) {
    const PropFacts facts = facts_of(kind);
    const Footprint ground =
        footprint_at(arm, {along, side, kerb_offset + 0.35f, facts.width, facts.depth});
    const bool fits = along < arm.line.length() && roadside.claim(ground, kerb_offset);
    if (fits) {
        block.props.push_back({kind, ground});
    }
    return fits;
}

Footprint ground_of(PropKind kind, vec2 centre, vec2 forward) {
    const PropFacts facts = facts_of(kind);
    return {centre, forward, vec2{facts.depth, facts.width} / 2.0f};
}

} // namespace oddjobs::sundae_drive
