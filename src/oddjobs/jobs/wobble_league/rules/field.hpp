#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "benday/physics/floppy_chain.hpp"
#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"
#include "oddjobs/jobs/wobble_league/rules/tuning.hpp"

namespace oddjobs::wobble_league {

using benday::Rigids;

constexpr int nobody = -1;
constexpr vec3 up{0, 1, 0};

constexpr benday::Button jump_button = benday::Button::use;
constexpr benday::Button swing_button = benday::Button::attack;
constexpr benday::Button dash_button = benday::Button::dash;

// Every animal has the same body and the same neck.
constexpr float body_radius = 0.65f;
constexpr float head_radius = 0.42f;
constexpr int neck_links = 4;
constexpr float neck_link_length = 0.42f;
constexpr float animal_gravity = 32;
constexpr float ball_gravity = 19;
constexpr float ball_radius = 0.85f;
constexpr int swing_ticks = 24;

/// Nothing gets over this height.
constexpr float ceiling = 9;

/// What meets what. The fence is the unseen wall above the one that shows.
namespace kind {
constexpr Rigids::Kinds scenery = 1;
constexpr Rigids::Kinds fence = 2;
constexpr Rigids::Kinds mover = 4;
constexpr Rigids::Kinds ball = 8;
constexpr Rigids::Kinds head = 16;
constexpr Rigids::Kinds first_body = 32;
constexpr Rigids::Kinds bodies = 15 * first_body;
} // namespace kind

enum class Happening {
    jumped,
    landed,
    dashed,
    swung,
    knocked, ///< By `seat`, or by the arena.
    bonked,  ///< A head has hit something.
    ball_struck,
    ball_bounced,
    ball_won, ///< It has changed colour.
    splashed,
    flap_burst,
    bumped,
    plunged, ///< Into water.
    tentacle_reared,
    tentacle_struck,
    found,
    door_opened,
    goal,
    ring_out,
    dropped_in,
    kicked_off,
    sudden_death,
};

constexpr std::size_t happening_count = static_cast<std::size_t>(Happening::sudden_death) + 1;

struct Event {
    Happening what{};
    vec3 at{};
    int seat = nobody;
    int team = nobody;
    float force = 1; ///< 1 is a dash's.

    BENDAY_FIELDS(what, at, seat, team, force);
};

struct Animal {
    int team = 0;
    Entrant entrant; ///< How it looks just now.
    Rigids::Body body = 0;
    benday::FloppyChain neck;
    vec2 facing{1, 0};
    benday::Buttons held;

    // Ticks that are left of each.
    int footing = 0; ///< In which it may still jump.
    int jump_wish = 0;
    int dash_wish = 0;
    int swing_wish = 0;
    int dash = 0;
    int dash_rest = 0;
    int swing = 0;
    int swing_rest = 0;
    int tumble = 0;
    int guard = 0;      ///< In which nothing can knock it.
    int splattered = 0; ///< In which it paints for its rivals.
    int sitting_out = 0;

    bool is_afloat = false;
    float swing_side = 1;
    bool has_struck_ball = false; ///< In this dash or swing.
    float fall_speed = 0;         ///< Before the last step.
    int knocks_taken = 0;         ///< Since it came into the ring.
    int knocked_by = nobody;

    int points = 0; ///< Texels gained, goals or ring-outs.
    int knocks = 0;

    BENDAY_FIELDS(team, entrant, body, neck, facing, held, footing, jump_wish, dash_wish,
                  swing_wish, dash, dash_rest, swing, swing_rest, tumble, guard, splattered,
                  sitting_out, is_afloat, swing_side, has_struck_ball, fall_speed, knocks_taken,
                  knocked_by, points, knocks);
};

struct Ball {
    Rigids::Body body = 0;
    int last_seat = nobody; ///< To touch it. It paints for that seat's team.
    std::array<int, benday::most_seats> last_of_team{nobody, nobody, nobody, nobody};
    bool is_afloat = false;
    vec3 velocity_before{};
    vec3 lingering_at{};
    int lingering_ticks = 0;

    BENDAY_FIELDS(body, last_seat, last_of_team, is_afloat, velocity_before, lingering_at,
                  lingering_ticks);
};

/// Animals, a ball and water in a world of solids: what a match and the grounds have in common.
struct Field {
    Field(const benday::Options& options, const Tuning& numbers);

    vec3 centre_of(const Animal& animal) const;
    vec3 head_of(const Animal& animal) const;
    vec3 neck_root_of(const Animal& animal) const;

    /// At the grounds each seat is a team of its own.
    int team_of(int seat) const;

    bool is_playing(Sport sport) const;

    /// Whose colour it leaves.
    int paint_of(const Animal& animal) const;

    void add_animals();
    void add_ball();

    /// Stands it still somewhere, with its neck upright.
    void put(Animal& animal, vec3 feet, vec2 facing);

    void report(const Event& event);
    int times(Happening what) const;

    Tuning tuning;
    Fixture fixture;
    float rowdiness = 1; ///< Multiplies knocks. It is 1 at difficulty 2.
    benday::Random random;

    Rigids world;
    std::vector<Animal> animals;
    std::optional<Ball> ball;
    std::vector<Pool> pools;

    int tick = 0;
    bool is_held = false; ///< Nobody may move.
    bool is_over = false;

    benday::EventLog<Event> events;
    std::array<int, happening_count> happenings{};

    BENDAY_FIELDS(tuning, fixture, rowdiness, random, world, animals, ball, pools, tick, is_held,
                  is_over, events, happenings);
};

} // namespace oddjobs::wobble_league
