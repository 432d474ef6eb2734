#pragma once

#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/park/piece_models.hpp"

namespace oddjobs::wobble_league {

/// The flags, moles, stumps and all else that tasks move, at rest and during an attempt.
class Pieces {
public:
    explicit Pieces(const Roam& roam);

    void advance();
    void draw(benday::Scene& scene) const;

private:
    /// One piece, as it is to be shown.
    struct Shown {
        const Piece& piece;
        std::size_t number = 0;
        const Attempt* attempt = nullptr; ///< Null at rest.
        float seconds_done = 0;
    };

    using Draw = void (Pieces::*)(benday::Scene&, const Shown&) const;

    void draw_flag(benday::Scene& scene, const Shown& shown) const;
    void draw_mole(benday::Scene& scene, const Shown& shown) const;
    void draw_lost_ball(benday::Scene& scene, const Shown& shown) const;
    void draw_stump(benday::Scene& scene, const Shown& shown) const;
    void draw_lily_pad(benday::Scene& scene, const Shown& shown) const;
    void draw_chick(benday::Scene& scene, const Shown& shown) const;
    void draw_bandit(benday::Scene& scene, const Shown& shown) const;
    void draw_meteor(benday::Scene& scene, const Shown& shown) const;
    void draw_tower(benday::Scene& scene, const Shown& shown) const;
    void draw_stolen_hat(benday::Scene& scene, const Shown& shown) const;

    /// Rings the next platform of a course, and hangs a bell over its last.
    void mark_platform(benday::Scene& scene, const Shown& shown, const Task& course) const;
    void point_at(benday::Scene& scene, vec3 at) const;

    const Roam& roam_;
    std::vector<std::vector<Piece>> resting_;
    std::vector<int> ticks_done_; ///< For each of the attempt's pieces.
    std::vector<MeshRef> towers_;
    MeshRef next_flag_ = piece_models::flag(palette::red);
    MeshRef later_flag_ = piece_models::flag(palette::paper);
    MeshRef molehill_ = piece_models::molehill();
    MeshRef mole_ = piece_models::mole();
    MeshRef stump_ = piece_models::stump(stumps_task().terms.solid_radius);
    MeshRef lily_pad_ = piece_models::lily_pad(lily_pads_task().terms.solid_radius);
    MeshRef bell_ = piece_models::bell();
    MeshRef chick_ = piece_models::chick();
    MeshRef bandit_ = piece_models::bandit();
    MeshRef meteor_ = piece_models::meteor();
    MeshRef hat_ = piece_models::chefs_hat();
    MeshRef goal_ring_ = piece_models::ring(palette::mint);
    MeshRef danger_ring_ = piece_models::ring(palette::red);
    MeshRef pointer_ = piece_models::pointer();
};

} // namespace oddjobs::wobble_league
