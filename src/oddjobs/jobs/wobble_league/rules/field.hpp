#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/wobble_league/rules/events.hpp"
#include "oddjobs/jobs/wobble_league/rules/tuning.hpp"

#include <array>
#include <vector>

namespace oddjobs::wobble_league {

constexpr float ball_gravity = 19;
constexpr float ball_radius = 0.85f;
/// Nothing gets over this height.
constexpr float ceiling = 11;

/// What meets what. The fence is the unseen wall above the one that shows.
namespace kind {
constexpr Rigids::Kinds scenery = 1;
constexpr Rigids::Kinds fence = 2;
constexpr Rigids::Kinds mover = 4;
constexpr Rigids::Kinds ball = 8;
constexpr Rigids::Kinds head = 16;
constexpr Rigids::Kinds first_body = 32;
constexpr Rigids::Kinds bodies = ((1 << most_animals) - 1) * first_body;
} // namespace kind

/// Something loose that rolls about. All but the crown can be struck, bitten and thrown.
struct Ball {
    enum class Kind { plain, paint_bomb, crown };

    Kind kind = Kind::plain;
    float radius = ball_radius;
    Rigids::Body body = 0;
    int last_seat = nobody; ///< To touch it. It paints for that animal's team.
    std::array<int, benday::most_seats> last_of_team{nobody, nobody, nobody, nobody};
    int holder = nobody; ///< Who has it in their mouth.
    int fuse = 0;        ///< Ticks until a paint bomb bursts, once it is lit.
    int flying = 0;      ///< Ticks in which it bowls over the rivals of whoever sent it.
    bool is_away = false;
    int returns_in = 0; ///< Ticks, or 0 if only the sport brings it back.
    bool is_afloat = false;
    vec3 velocity_before{};
    vec3 lingering_at{};
    int lingering_ticks = 0;

    BENDAY_FIELDS(kind, radius, body, last_seat, last_of_team, holder, fuse, flying, is_away,
                  returns_in, is_afloat, velocity_before, lingering_at, lingering_ticks);
};

/// What a twist changes. The rules and the bots read only this, so none of them names a twist.
struct Conditions {
    float gravity = 1;   ///< Multiplies it.
    float grip = 1;      ///< Multiplies how fast animals start and stop.
    float head_size = 1; ///< A larger head reaches farther and hits harder.
    vec2 wind{};         ///< The velocity at which it carries animals along.
    int quake_in = 0;    ///< Ticks until the ground floors whoever stands on it, once it rumbles.

    BENDAY_FIELDS(gravity, grip, head_size, wind, quake_in);
};

/// The world moves by one step in a tick, but for a hit stop or slow motion.
struct Tempo {
    int steps = 0;
    int hit_stop = 0;         ///< Ticks that are left of one.
    int ticks_per_step = 1;   ///< Over 1 in slow motion.
    int waited = 0;           ///< Ticks of slow motion since the last step.
    bool has_stepped = false; ///< In the last tick.

    BENDAY_FIELDS(steps, hit_stop, ticks_per_step, waited, has_stepped);
};

/// Animals, balls and water in a world of solids: what a match and the grounds have in common.
struct Field {
    Field(const benday::Options& options, const Tuning& numbers);

    vec3 centre_of(const Animal& animal) const;
    vec3 centre_of(const Ball& ball) const;
    vec3 head_of(const Animal& animal) const;
    vec3 neck_root_of(const Animal& animal) const;
    /// Nobody's team is nobody.
    int team_of(int seat) const;
    bool is_playing(Sport sport) const;
    /// Whose colour it leaves.
    int paint_of(const Animal& animal) const;

    void add_animals();
    Ball& add_ball(Ball::Kind what = Ball::Kind::plain);
    /// Stands it still somewhere, with its neck upright.
    void put(Animal& animal, vec3 feet, vec2 facing);
    /// Brings it into play at rest, and nobody's.
    void put(Ball& ball, vec3 centre);
    void report(const Event& event);
    int times(Happening what) const;

    Tuning tuning;
    Fixture fixture;
    float rowdiness = 1; ///< Multiplies knocks. It is 1 at difficulty 2.
    benday::Random random;
    Conditions conditions;
    Rigids world;
    std::vector<Animal> animals;
    std::vector<Ball> balls;
    std::vector<Pool> pools;
    int tick = 0;
    Tempo tempo;
    bool is_held = false; ///< Nobody may move.
    bool is_over = false;
    benday::EventLog<Event> events;
    std::array<int, happening_count> happenings{};

    BENDAY_FIELDS(tuning, fixture, rowdiness, random, conditions, world, animals, balls, pools,
                  tick, tempo, is_held, is_over, events, happenings);
};

} // namespace oddjobs::wobble_league
