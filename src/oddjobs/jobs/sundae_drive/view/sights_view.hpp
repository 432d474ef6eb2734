#pragma once

#include "oddjobs/jobs/sundae_drive/art/extras.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// What comes and goes about the city: a party, a school's ball, gulls, the ring that shows how far
/// the jingle carries, and the mark where a handbrake stop would end.
class SightsView {
public:
    SightsView();

    void advance(const State& state);
    void react(const Event& event);
    void draw(Scene& scene, const Glimpse& glimpse);

private:
    /// It stays, once its order is done, until its chunk is left behind.
    struct Party {
        Chunk chunk{};
        MeshRef solid; ///< These two are made when they are first drawn.
        MeshRef lit;
    };

    void draw_parties(Scene& scene, const Glimpse& glimpse);
    void draw_gulls(Scene& scene, const Glimpse& glimpse) const;
    void draw_call(Scene& scene, const Glimpse& glimpse) const;
    void draw_slide_mark(Scene& scene, const Glimpse& glimpse) const;

    std::vector<Party> parties_;
    art::Gull gull_;
    MeshRef ball_;
    MeshRef dash_;
    benday::mat4 ball_turn_{1};
    int ticks_calling_ = 0; ///< Since the jingle began, or the megaphone shouted.
    bool is_shout_ = false;
};

} // namespace oddjobs::sundae_drive
