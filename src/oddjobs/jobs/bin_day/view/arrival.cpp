#include "oddjobs/jobs/bin_day/view/arrival.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/scene/rail.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/art/wardrobe.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::ease_in_out;
using benday::hop;
using benday::Placement;
using benday::raised;

/// A stretch of the film, in seconds.
struct Beat {
    float start = 0;
    float length = 1;

    /// From 0 to 1.
    float progress(float now) const {
        return std::clamp((now - start) / length, 0.0f, 1.0f);
    }

    constexpr float end() const {
        return start + length;
    }
};

constexpr int film_ticks = benday::to_ticks(6.4f);
constexpr Beat fade_in{0.1f, 0.8f};
constexpr Beat opening{0.5f, 0.8f};
constexpr Beat ride{1.5f, 4.7f};
constexpr Beat lorry_flight{1.8f, 1.3f};
constexpr Beat lorry_bounces{lorry_flight.end(), 1.1f};
constexpr Beat first_tumble{2.4f, 1.3f};
constexpr float between_tumbles = 0.22f;
constexpr Beat closing{4.2f, 0.6f};
constexpr Beat getting_up{5.4f, 0.45f};
constexpr Beat caption_in{3.5f, 0.4f};
constexpr Beat caption_out{6.0f, 0.3f};

/// The portal hangs over the street ahead of the truck, and leans back to throw upward.
constexpr float portal_ahead = 17;
constexpr float portal_height = 5.2f;
constexpr float portal_lean = 22;

/// The height of a bouncing thing, as a share of its first bounce's.
float bouncing(float progress) {
    constexpr float first = 0.55f;
    constexpr float second = 0.3f;
    return hop(progress / first) + 0.3f * hop((progress - first) / second) +
           0.08f * hop((progress - first - second) / (1 - first - second));
}

/// A throw, and the bounces that carry it the rest of the way.
struct Toss {
    vec3 from{};
    vec3 to{};
    float arc = 0;
    float bounce = 0;

    vec3 landing() const {
        constexpr float flown_share = 0.8f;
        return raised(benday::on_ground(glm::mix(from, to, flown_share)), to.y);
    }

    vec3 at(float flown, float bounced) const {
        const vec3 slid = (to - landing()) * bounced * (2 - bounced);
        const float lift = arc * hop(flown) + bounce * bouncing(bounced);
        return glm::mix(from, landing(), flown) + slid + vec3{0, lift, 0};
    }
};

/// What comes out of the portal swells from a speck at its middle.
vec3 emerging_size(float flown) {
    constexpr float swelling_share = 0.25f;
    return vec3{0.02f + 0.98f * ease_in_out(flown / swelling_share)};
}

void add_dust(Scene& scene, const MeshRef& ball, vec3 centre, float reach, float progress) {
    constexpr int puffs = 14;
    if (progress <= 0 || progress >= 1) {
        return;
    }
    const float spread = reach * (0.45f + 0.55f * progress * (2 - progress));
    for (const vec2 outward : benday::circle_points({}, 1, puffs)) {
        const float lump = 1 + 0.3f * art::wave(2.7f * outward.x + 1.3f * outward.y);
        const float size = 0.17f * reach * lump * hop(std::sqrt(progress));
        const Placement puff{.at = centre + raised(outward * spread, size), .scale = vec3{size}};
        art::add_part(scene, ball, puff.matrix());
    }
}

void draw_caption(const benday::Frame& frame, float now) {
    constexpr benday::Lettering year{.size = 64};
    constexpr benday::Lettering remark{.size = 26, .room = 560, .lines = 2};
    constexpr float margin = 22;
    const float shown =
        benday::overshoot(caption_in.progress(now)) - ease_in_out(caption_out.progress(now));
    if (shown <= 0) {
        return;
    }
    benday::Canvas& canvas = frame.canvas;
    const std::string title = frame.locale.text("ARRIVAL_YEAR");
    const std::string words = frame.locale.text("ARRIVAL_REMARK");
    const vec2 upper = canvas.measure(title, year);
    const vec2 lower = canvas.measure(words, remark);
    const vec2 size =
        vec2{std::max(upper.x, lower.x), upper.y + lower.y} + vec2{2 * margin, margin};

    const vec2 corner{std::lerp(-size.x - margin, 2 * margin, shown),
                      canvas.size().y - size.y - 2 * margin};
    const auto placed = canvas.place({.at = corner, .tilt = -2});
    canvas.card({.size = size}, {.fill = palette::yellow});
    canvas.text(title, {margin, (margin + upper.y) / 2}, benday::Align::left, year);
    canvas.text(words, {margin, upper.y + (margin + lower.y) / 2}, benday::Align::left, remark);
}

} // namespace

Arrival::Arrival(const State& state)
    : rest_(state.world.truck.pose),
      ticks_(state.level->extras.story == Story::arrival && state.ledger.tick == 0 ? 0
                                                                                   : film_ticks) {}

bool Arrival::is_playing() const {
    return ticks_ < film_ticks;
}

void Arrival::skip() {
    ticks_ = film_ticks;
}

void Arrival::advance() {
    ticks_ = std::min(ticks_ + 1, film_ticks);
}

/// The rail stays above the roofs, and swings out to the side on which it will end, so that the
/// camera never passes straight over what it looks at.
benday::Camera Arrival::camera(const benday::Camera& resting, float blend) const {
    if (!is_playing()) {
        return resting;
    }
    const vec2 right = benday::right_of(rest_.forward);
    const bool ends_on_right = glm::dot(right, benday::on_ground(resting.eye - resting.target)) > 0;
    const vec2 aside = ends_on_right ? right : -right;
    const auto over_street = [&](float ahead, float out, float height) {
        return raised(rest_.position + rest_.forward * ahead + aside * out, height);
    };
    const benday::Rail rail{.start = {.eye = over_street(-4, 5, 19),
                                      .target = over_street(portal_ahead - 2, 0, portal_height - 1),
                                      .field_of_view = 38},
                            .first_control = over_street(-12, 14, 24),
                            .second_control = glm::mix(over_street(0, 32, 26), resting.eye, 0.4f),
                            .end = resting};
    benday::Camera camera = rail.at(ease_in_out(ride.progress(seconds(blend))));

    // It turns to follow the truck sooner than it moves.
    const Beat turning{lorry_flight.start, 2.4f};
    camera.target =
        glm::mix(rail.start.target, resting.target, ease_in_out(turning.progress(seconds(blend))));
    return camera;
}

void Arrival::draw(const benday::Frame& frame, const Glimpse& glimpse) {
    if (!cast_) {
        cast_ = make_cast(frame, glimpse.state.level->seats);
    }
    const Cast& cast = *cast_;
    const float now = seconds(frame.blend);
    frame.scene.look.whiteout = 1 - ease_in_out(fade_in.progress(now));

    const Beat gulp{lorry_flight.start - 0.15f, 0.5f};
    const float openness = benday::overshoot(opening.progress(now)) *
                           benday::overshoot(1 - closing.progress(now)) *
                           (1 + 0.2f * hop(gulp.progress(now)));
    const Placement hung{
        .at = mouth(), .yaw = benday::yaw_toward(-rest_.forward), .pitch = -portal_lean};
    cast.portal.add_to(frame.scene, hung, openness, now);

    draw_lorry(frame.scene, cast, glimpse);
    for (int seat = 0; seat < std::ssize(cast.crew); ++seat) {
        draw_worker(frame.scene, cast, glimpse, seat);
    }
    if (frame.hud) {
        draw_caption(frame, now);
    }
}

Arrival::Cast Arrival::make_cast(const benday::Frame& frame, int seats) {
    Cast cast;
    cast.crew.reserve(seats);
    for (int seat = 0; seat < seats; ++seat) {
        const benday::Costume costume = frame.costumes.at(seat);
        cast.crew.push_back(art::make_figure(art::dressed(seat, costume)));
    }
    benday::MeshBuilder ball;
    ball.ball({.colour = palette::paper, .sides = 8});
    cast.dust = ball.build();
    return cast;
}

float Arrival::seconds(float blend) const {
    return (static_cast<float>(ticks_ - 1) + blend) * benday::seconds_per_tick;
}

vec3 Arrival::mouth() const {
    return raised(rest_.position + rest_.forward * portal_ahead, portal_height);
}

/// It comes out nose first, and so must spin half round to face the way that it will drive.
void Arrival::draw_lorry(Scene& scene, const Cast& cast, const Glimpse& glimpse) const {
    constexpr vec3 middle{0, 1.6f, 0};
    constexpr float spin_in_flight = 130;
    const float now = seconds(glimpse.blend);
    const float flown = lorry_flight.progress(now);
    const float bounced = lorry_bounces.progress(now);
    if (flown == 0) {
        return;
    }
    const Beat settling{lorry_bounces.start, 2};
    const float unrest = (1 - settling.progress(now)) * (1 - settling.progress(now));
    const float rocking = art::wave(4 * settling.progress(now)) * unrest;
    const art::LorryPose pose{.at = -middle,
                              .metres_driven = 14 * (flown + bounced - 2),
                              .pitch = 7 * rocking,
                              .roll = 9 * rocking,
                              .gulp = std::abs(rocking),
                              .seconds = now};
    const std::size_t first = scene.things.size();
    art::add_lorry(scene, cast.lorry, pose);
    cast.gear.draw(scene, glimpse, pose);

    const Toss toss{
        .from = mouth(), .to = raised(rest_.position) + middle, .arc = 3.2f, .bounce = 1.7f};
    const float spun =
        spin_in_flight * flown * flown + (180 - spin_in_flight) * bounced * (2 - bounced);
    const vec3 at = toss.at(flown, bounced);
    carry(scene, first,
          Placement{.at = at,
                    .yaw = benday::yaw_toward(-rest_.forward) + spun,
                    .pitch = -24 * hop(flown),
                    .roll = 26 * art::wave(flown),
                    .scale = emerging_size(flown)}
              .matrix());
    scene.blobs.push_back({raised(benday::on_ground(at)), 2.6f * flown});
    add_dust(scene, cast.dust, toss.landing() - middle, 5.5f, bounced);
}

void Arrival::draw_worker(Scene& scene, const Cast& cast, const Glimpse& glimpse, int seat) const {
    constexpr vec3 middle{0, 1, 0};
    const float now = seconds(glimpse.blend);
    const float delay = between_tumbles * static_cast<float>(seat);
    const float flown = first_tumble.progress(now - delay);
    const float bounced = Beat{first_tumble.end(), 0.6f}.progress(now - delay);
    const float risen = getting_up.progress(now - delay / 2);
    if (flown == 0) {
        return;
    }
    art::FigurePose pose{.at = -middle, .squash = -hop(risen), .seconds = now};
    if (flown < 1) {
        pose.gesture = art::Gesture::cheer;
    } else if (risen == 0) {
        pose.gesture = art::Gesture::knocked_out;
        pose.progress = 0.5f;
    }
    const std::size_t first = scene.things.size();
    art::add_figure(scene, cast.crew[seat], pose, {.silhouette = palette::seats.at(seat)});

    const vec3 feet = glimpse.worker(seat);
    const Toss toss{.from = mouth(), .to = feet + middle, .arc = 5 + 2 * delay, .bounce = 0.9f};
    const vec3 at = toss.at(flown, bounced) + vec3{0, hop(risen), 0};
    carry(scene, first,
          Placement{.at = at,
                    .yaw = benday::yaw_toward(glimpse.now().crew[seat].facing),
                    .pitch = 720 * flown,
                    .roll = seat % 2 == 0 ? 360 * flown : 0,
                    .scale = emerging_size(flown)}
              .matrix());
    scene.blobs.push_back({glimpse.standing(benday::on_ground(at)), 0.7f * flown});
    add_dust(scene, cast.dust, toss.landing() - middle, 1.6f, bounced);
}

} // namespace oddjobs::bin_day
