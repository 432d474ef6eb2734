#include "oddjobs/jobs/wobble_league/park/pieces.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

void place_part(benday::Scene& scene, const MeshRef& mesh, const Placement& placement) {
    art::add_part(scene, mesh, placement.matrix());
}

void lay_ring(benday::Scene& scene, const MeshRef& ring, vec3 at, float radius) {
    const Placement placement{.at = at + up * 0.12f, .scale = {radius, 1, radius}};
    art::add_part(scene, ring, placement.matrix(), {.surface = benday::Surface::glowing});
}

bool is_open(const Attempt* attempt) {
    return attempt != nullptr && attempt->ruling == Ruling::open;
}

} // namespace

Pieces::Pieces(const Roam& roam) : roam_(roam) {
    for (const Task* task : tasks()) {
        resting_.push_back(task->pieces());
    }
    for (const Piece& tower : rampage_task().pieces()) {
        towers_.push_back(piece_models::tower(tower.at.y, towers_.size()));
    }
}

void Pieces::advance() {
    const std::span<const Piece> pieces =
        roam_.attempt ? roam_.attempt->pieces : std::span<const Piece>{};
    ticks_done_.resize(pieces.size());
    for (std::size_t number = 0; number < pieces.size(); ++number) {
        ticks_done_[number] = pieces[number].is_done ? ticks_done_[number] + 1 : 0;
    }
}

void Pieces::draw(benday::Scene& scene) const {
    // In the order of the tasks. The penalties have only their ball.
    constexpr std::array<Draw, hidden_names.size()> draws{
        &Pieces::draw_flag,      &Pieces::draw_mole,      nullptr,
        &Pieces::draw_lost_ball, &Pieces::draw_stump,     &Pieces::draw_lily_pad,
        &Pieces::draw_chick,     &Pieces::draw_bandit,    &Pieces::draw_meteor,
        &Pieces::draw_tower,     &Pieces::draw_stolen_hat};
    for (int task = 0; task < std::ssize(draws); ++task) {
        if (draws.at(task) == nullptr || task_numbered(task).terms.room != roam_.room) {
            continue;
        }
        const Attempt* attempt =
            roam_.attempt && roam_.attempt->task == task ? &*roam_.attempt : nullptr;
        const std::vector<Piece>& pieces = attempt == nullptr ? resting_[task] : attempt->pieces;
        for (std::size_t number = 0; number < pieces.size(); ++number) {
            const int ticks =
                number < ticks_done_.size() && pieces[number].is_done ? ticks_done_[number] : 0;
            (this->*draws.at(task))(scene, {pieces[number], number, attempt,
                                            static_cast<float>(ticks) * benday::seconds_per_tick});
        }
    }
}

void Pieces::point_at(benday::Scene& scene, vec3 at) const {
    place_part(scene, pointer_, {.at = at + up * (0.25f * art::wave(1.5f * scene.seconds))});
}

/// Only the next two gates stand, so the way is never in doubt.
void Pieces::draw_flag(benday::Scene& scene, const Shown& shown) const {
    const int ahead =
        is_open(shown.attempt) ? static_cast<int>(shown.number) - shown.attempt->done : -1;
    if (ahead < 0 || ahead > 1) {
        return;
    }
    for (const float side : art::both_sides) {
        const vec2 place = on_ground(shown.piece.at) +
                           benday::right_of(shown.piece.facing) * (race::flag_reach * side);
        place_part(scene, ahead == 0 ? next_flag_ : later_flag_,
                   {.at = on_surface(place), .yaw = 20 * art::wave(2 * scene.seconds + side / 5)});
    }
    if (ahead == 0) {
        point_at(scene, shown.piece.at + up * 3.0f);
    }
}

void Pieces::draw_mole(benday::Scene& scene, const Shown& shown) const {
    constexpr float rising_ticks = 9;
    const Piece& mole = shown.piece;
    place_part(scene, molehill_, {.at = mole.at});
    // Between attempts they take turns to look out.
    const float peep =
        4 * art::wave(scene.seconds / 7 + static_cast<float>(shown.number) / 6) - 3.2f;
    const auto ticks = static_cast<float>(std::min(mole.ticks, moles::up_ticks - mole.ticks));
    const float out = is_open(shown.attempt) ? benday::overshoot(ticks / rising_ticks) : peep;
    if (out > 0) {
        const float squash = mole.is_done ? 0.5f : 1;
        place_part(scene, mole_,
                   {.at = mole.at,
                    .roll = 8 * art::wave(2 * scene.seconds),
                    .scale = {1 / std::sqrt(squash), out * squash * 1.15f, 1}});
    }
}

void Pieces::draw_lost_ball(benday::Scene& scene, const Shown& shown) const {
    if (is_open(shown.attempt) && !shown.piece.is_done) {
        point_at(scene, shown.piece.at + up * 1.8f);
    }
}

void Pieces::mark_platform(benday::Scene& scene, const Shown& shown, const Task& course) const {
    const auto number = static_cast<int>(shown.number);
    if (is_open(shown.attempt) && number == shown.attempt->done) {
        lay_ring(scene, goal_ring_, shown.piece.at, course.terms.solid_radius);
        point_at(scene, shown.piece.at + up * 1.5f);
    }
    if (number + 1 == course.terms.need) {
        place_part(scene, bell_,
                   {.at = shown.piece.at, .roll = 12 * art::wave(4 * shown.seconds_done)});
    }
}

void Pieces::draw_stump(benday::Scene& scene, const Shown& shown) const {
    place_part(scene, stump_, {.at = shown.piece.at});
    mark_platform(scene, shown, stumps_task());
}

/// One that has been stood on shivers before it sinks.
void Pieces::draw_lily_pad(benday::Scene& scene, const Shown& shown) const {
    place_part(scene, lily_pad_,
               {.at = shown.piece.at,
                .yaw = 70 * static_cast<float>(shown.number),
                .roll = 4 * art::wave(6 * shown.seconds_done)});
    mark_platform(scene, shown, lily_pads_task());
}

void Pieces::draw_chick(benday::Scene& scene, const Shown& shown) const {
    const Piece& chick = shown.piece;
    const float steps = static_cast<float>(chick.ticks) / 28;
    const float pecking = art::wave(scene.seconds + static_cast<float>(shown.number) / 5);
    const float hop = std::abs(art::wave(chick.is_done ? shown.seconds_done : steps));
    place_part(scene, chick_,
               {.at = chick.at + up * (0.3f * hop),
                .yaw = chick.is_done ? 0 : benday::yaw_toward(chick.facing),
                .pitch = 14 * pecking,
                .roll = 14 * art::wave(steps)});
}

void Pieces::draw_bandit(benday::Scene& scene, const Shown& shown) const {
    if (shown.number == duel::bandit) {
        const bool has_drawn = shown.attempt != nullptr && shown.piece.ticks <= 0;
        place_part(scene, bandit_,
                   {.at = shown.piece.at,
                    .pitch = -86 * benday::ease_in_out(5 * shown.seconds_done),
                    .roll = has_drawn ? 14 : 2 * art::wave(scene.seconds / 2)});
    }
}

void Pieces::draw_meteor(benday::Scene& scene, const Shown& shown) const {
    constexpr float drop = 16;
    if (is_open(shown.attempt) && shown.piece.ticks > 0) {
        const float left = static_cast<float>(shown.piece.ticks) / meteors::fall_ticks;
        lay_ring(scene, danger_ring_, shown.piece.at, meteors::blast_radius);
        lay_ring(scene, danger_ring_, shown.piece.at, meteors::blast_radius * (1.01f - left));
        place_part(scene, meteor_,
                   {.at = shown.piece.at + up * (1 + drop * left), .yaw = 400 * left});
    }
}

/// It keels over, and folds flat.
void Pieces::draw_tower(benday::Scene& scene, const Shown& shown) const {
    const float fallen = benday::ease_in_out(3 * shown.seconds_done);
    place_part(scene, towers_.at(shown.number),
               {.at = raised(on_ground(shown.piece.at), 0.2f * fallen),
                .yaw = fallen * benday::yaw_toward(shown.piece.facing),
                .pitch = 90 * fallen,
                .scale = {1, 1, 1 - 0.8f * fallen}});
}

void Pieces::draw_stolen_hat(benday::Scene& scene, const Shown& shown) const {
    if (shown.attempt != nullptr && shown.attempt->ruling == Ruling::won) {
        return;
    }
    const vec2 under = roam_.layout.robot(0, roam_.tick).position;
    const float swing = 8 + static_cast<float>(shown.piece.ticks);
    place_part(scene, hat_,
               {.at = raised(under, hat_thief::hat_height),
                .roll = swing * art::wave(1.5f * scene.seconds)});
    if (is_open(shown.attempt)) {
        lay_ring(scene, goal_ring_, raised(under), 1.4f);
    }
}

} // namespace oddjobs::wobble_league
