#include "oddjobs/jobs/wobble_league/view/balls_view.hpp"

#include "oddjobs/art/materials.hpp"
#include "oddjobs/jobs/wobble_league/art/kit.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

namespace oddjobs::wobble_league {

BallsView::BallsView(const Field& field)
    : field_(field), shown_(field.balls.size()), crown_(make_crown()) {
    for (int team = nobody; team < benday::most_seats; ++team) {
        const bool is_plain = !field.is_playing(Sport::paint_ball) || team == nobody;
        plain_.at(team + 1) =
            make_ball(palette::white, is_plain ? art::material::rubber : team_colour(team));
        bombs_.at(team + 1) = make_paint_bomb(team_colour(team));
    }
    advance({});
    advance({});
}

void BallsView::advance(std::span<const Event> events) {
    constexpr float teleported = 1.5f;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        Shown& shown = shown_[index];
        shown.before = std::exchange(shown.now, field_.world.stance(field_.balls[index].body));
        shown.before =
            glm::distance(shown.before.at, shown.now.at) > teleported ? shown.now : shown.before;
        shown.swell *= 0.8f;
        for (const Event& event : events) {
            if (event.what == Happening::ball_struck && glm::distance(event.at, shown.now.at) < 1) {
                shown.swell = 0.25f;
            }
        }
    }
}

benday::MeshRef BallsView::mesh_of(const Ball& ball) const {
    if (ball.kind == Ball::Kind::crown) {
        return crown_;
    }
    return (ball.kind == Ball::Kind::plain ? plain_ : bombs_)
        .at(field_.team_of(ball.last_seat) + 1);
}

void BallsView::draw(benday::Scene& scene, float blend) const {
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        const Ball& ball = field_.balls[index];
        const Shown& shown = shown_[index];
        if (ball.is_away) {
            continue;
        }
        benday::Stance stance = mix(shown.before, shown.now, blend);
        float size = ball.radius * (1 + shown.swell);
        if (ball.kind == Ball::Kind::crown) {
            stance.turn = glm::angleAxis(2 * scene.seconds, up);
            size = 0.8f;
        }
        const float throb =
            ball.fuse > 0 ? std::abs(art::wave(60.0f / static_cast<float>(ball.fuse + 12))) : 0;
        benday::Thing thing{
            .mesh = mesh_of(ball),
            .transform = stance.matrix() *
                         benday::Placement{.scale = vec3{size * (1 + 0.35f * throb)}}.matrix(),
            .flash = with_opacity(palette::white, 0.5f * throb),
            .silhouette = palette::white};
        if (ball.flying > 0) {
            thing.smear.drag = (shown.before.at - shown.now.at) * 5.0f;
        }
        scene.things.push_back(thing);
        if (const std::optional<float> ground = ground_under(field_, stance.at)) {
            scene.blobs.push_back(
                {raised(on_ground(stance.at), *ground + 0.03f), 0.9f * ball.radius});
        }
    }
}

std::optional<float> ground_under(const Field& field, vec3 point) {
    const std::optional<Rigids::Hit> hit =
        field.world.cast(point, point - up * (2 * ceiling), kind::scenery | kind::mover);
    return hit ? std::optional(hit->at.y) : std::nullopt;
}

} // namespace oddjobs::wobble_league
