#include "benday/physics/character.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/physics/internal/capsule_mover.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace benday {

using collision::dvec3;

struct Character::Parts {
    /// What it stands on, and where that was.
    struct Platform {
        Rigids::Body body = 0;
        Stance stance;
    };

    Parts(Rigids& world, const Settings& given)
        : rigids(world), settings(given),
          mover(given.radius, given.height, given.step_height, given.steepest_slope),
          body(world.add({.radius = given.radius,
                          .kind = given.kind,
                          .meets = given.meets,
                          .height = given.height})) {}

    /// Gives the mover all that moves of this length could meet.
    void look_around(double length) {
        const vec3 feet{mover.feet()};
        const float reach = settings.radius + static_cast<float>(mover.reach_for(length));
        const Bounds bounds{feet - reach, feet + reach + vec3{0, settings.height, 0}};
        mover.set_triangles(rigids.triangles_near(body, bounds));
        mover.depenetrate();
    }

    void ride_platform() {
        if (!platform || !rigids.contains(platform->body)) {
            return;
        }
        const Stance now = rigids.stance(platform->body);
        const vec3 local = platform->stance.to_local(vec3{mover.feet()});
        mover.set_feet(mover.feet() +
                       dvec3{now.to_world(local) - platform->stance.to_world(local)});
    }

    /// Returns how far it went by itself.
    dvec3 substep(dvec3 wanted, double seconds) {
        constexpr double fastest_fall = 55;
        const double next_rise = std::max(rise - settings.gravity * seconds, -fastest_fall);
        const double lift = (rise + next_rise) / 2 * seconds;
        look_around(glm::length(wanted) * seconds + std::abs(lift));

        const dvec3 start = mover.feet();
        mover.walk(wanted * seconds);
        bool is_stopped = false;
        if (lift > 0) {
            is_stopped = !mover.rise(lift);
        } else if (!mover.ground()) {
            mover.fall(-lift);
        }
        rise = is_stopped || mover.ground() ? 0 : next_rise;
        return mover.feet() - start;
    }

    /// Brings the body along, and notes what carries it.
    void arrive() {
        rigids.put(body, {.at = vec3{mover.feet()} + vec3{0, settings.height / 2, 0}});
        platform.reset();
        const std::optional<collision::Contact>& ground = mover.ground();
        if (ground && rigids.is_steered(ground->body)) {
            platform = {ground->body, rigids.stance(ground->body)};
        }
    }

    void list_triggers() {
        std::vector<Rigids::Body> now = rigids.triggers_around(body);
        entered.clear();
        std::ranges::set_difference(now, triggers, std::back_inserter(entered));
        triggers = std::move(now);
    }

    Rigids& rigids;
    Settings settings;
    collision::CapsuleMover mover;
    Rigids::Body body;
    vec2 ground_velocity{};
    double rise = 0; ///< Metres a second.
    std::optional<Platform> platform;
    std::vector<Rigids::Body> triggers;
    std::vector<Rigids::Body> entered;
};

Character::Character(Rigids& rigids, const Settings& settings) {
    BENDAY_ASSERT(settings.radius > 0 && settings.height >= 2 * settings.radius);
    BENDAY_ASSERT(settings.step_height >= 0 && settings.step_height < settings.height);
    BENDAY_ASSERT(settings.steepest_slope >= 0 && settings.steepest_slope <= 85);
    BENDAY_ASSERT(settings.jump_speed >= 0 && settings.gravity > 0);
    parts_ = std::make_unique<Parts>(rigids, settings);
    put(settings.feet);
}

Character::~Character() {
    parts_->rigids.remove(parts_->body);
}

void Character::tick(vec2 velocity, bool jump) {
    BENDAY_ASSERT(std::isfinite(glm::length(velocity)));
    Parts& parts = *parts_;
    parts.ride_platform();
    if (jump && is_on_ground()) {
        parts.rise = parts.settings.jump_speed;
        parts.mover.leave_ground();
    }
    // Sweeps cannot tunnel. Short ones also follow the ground, and miss no step.
    const double speed = std::max(double{glm::length(velocity)}, std::abs(parts.rise));
    const int substeps = 1 + static_cast<int>(2 * speed * seconds_per_tick / parts.settings.radius);
    dvec3 moved{};
    for (int substep = 0; substep < substeps; ++substep) {
        moved += parts.substep(raised(velocity), double{seconds_per_tick} / substeps);
    }
    parts.ground_velocity = on_ground(vec3{moved}) / seconds_per_tick;
    parts.arrive();
    parts.list_triggers();
}

void Character::put(vec3 feet) {
    BENDAY_ASSERT(std::isfinite(glm::length(feet)));
    constexpr double near_enough = 0.01;
    Parts& parts = *parts_;
    parts.mover.set_feet(feet);
    parts.look_around(near_enough);
    parts.mover.snap_down(near_enough);
    parts.ground_velocity = {};
    parts.rise = 0;
    parts.arrive();
}

vec3 Character::feet() const {
    return parts_->mover.feet();
}

vec3 Character::velocity() const {
    return raised(parts_->ground_velocity, static_cast<float>(parts_->rise));
}

bool Character::is_on_ground() const {
    return parts_->mover.ground().has_value();
}

std::span<const Rigids::Body> Character::triggers() const {
    return parts_->triggers;
}

std::span<const Rigids::Body> Character::entered() const {
    return parts_->entered;
}

Rigids::Body Character::body() const {
    return parts_->body;
}

} // namespace benday
