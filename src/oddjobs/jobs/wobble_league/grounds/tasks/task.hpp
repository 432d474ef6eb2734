#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// What a host asks for, and where.
struct Terms {
    int ticks() const;

    std::string_view name; ///< It names the task's lines in the locale.
    std::string_view breed;
    std::string_view hat = "none";
    benday::Pose host;
    vec2 mat{};
    std::optional<vec2> stand; ///< Where bots watch from. With none, they follow.
    int room = outdoors;
    int need = 1;
    int seconds = 30;
    int count_in = 0;       ///< Ticks for which everybody is held before it starts.
    float solid_radius = 0; ///< If above 0, each piece is the top of a solid column.
};

/// What a bot should do in this tick.
struct Advice {
    vec2 toward{};
    bool jumps = false;
    bool swings = false;
    bool dashes = false;
    bool carries = false; ///< Keeps the dash button down, which bites.
};

/// A host's request. It holds no state: that of a go at it is in an `Attempt`.
class Task {
public:
    explicit Task(const Terms& given) : terms(given) {}

    virtual ~Task() = default;

    /// As they stand between attempts.
    virtual std::vector<Piece> pieces() const {
        return {};
    }

    /// What is solid and never moves. Most hosts are.
    virtual std::vector<vec2> posts() const {
        return {terms.host.position};
    }

    /// Adds its balls, as a visit starts.
    virtual void equip(Roam& /*roam*/) const {}

    /// Puts its balls back, before an attempt and after it.
    virtual void tidy(Roam& /*roam*/) const {}

    /// Called in every tick, whether or not it is being attempted.
    virtual void keep(Roam& /*roam*/) const {}

    /// Plays a tick. The attempt is won once `done` reaches the need, and lost if time runs out or
    /// this sets its ruling.
    virtual void play(Roam& roam, Attempt& attempt) const = 0;

    virtual Advice advise(const Roam& roam, const Attempt& attempt) const = 0;

    Terms terms;
};

/// One for each of `hidden_names`, which are their prizes, in that order.
std::span<const Task* const> tasks();
const Task& task_numbered(int number);

// Each is in a file of its own.
const Task& race_task();
const Task& moles_task();
const Task& penalties_task();
const Task& lost_balls_task();
const Task& stumps_task();
const Task& lily_pads_task();
const Task& chicks_task();
const Task& duel_task();
const Task& meteors_task();
const Task& rampage_task();
const Task& hat_thief_task();

// What several tasks need.

/// Counts one more toward the need.
void score(Roam& roam, Attempt& attempt, vec3 at);

/// Whether somebody's swing or dash has reached an upright thing. If so, that blow has not missed.
bool strike_at(Roam& roam, vec2 place, float radius);

/// Rests a ball on the terrain, as nobody's.
void spot_ball(Roam& roam, Ball& ball, vec2 place);

/// The next point on the way to `spot`, which is beside a thing, for one who must not disturb that
/// thing on the way.
vec2 way_round(vec2 here, vec2 thing, vec2 spot);

/// The nearest piece that passes a test, or null.
const Piece* nearest_piece(const Attempt& attempt, vec2 here, bool (*counts)(const Piece&));

} // namespace oddjobs::wobble_league
