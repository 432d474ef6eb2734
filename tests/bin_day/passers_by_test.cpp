#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/view/passers_by.hpp"

namespace oddjobs::bin_day {
namespace {

float saturation_of(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    return static_cast<float>(most - least) / static_cast<float>(most);
}

TEST(Bystanders, AreSmallerAndPalerThanAnySeat) {
    const float palest_seat = saturation_of(std::ranges::min(palette::seats, {}, saturation_of));
    benday::Random random("bystanders", "outfits");
    for (int count = 0; count < 200; ++count) {
        const art::Outfit outfit = art::as_bystander(count % 2 == 0 ? art::passer_by_outfit(random)
                                                                    : art::villager_outfit(random));
        EXPECT_LT(outfit.size, 0.8f * art::crew_outfit(0).size);
        for (const Colour colour : {outfit.hair, outfit.hat, outfit.jacket, outfit.trousers}) {
            EXPECT_LT(saturation_of(colour), 0.65f * palest_seat);
        }
    }
}

TEST(Bystanders, ThinkOnlyAwayFromTheCrewTheLorryAndFullBins) {
    constexpr float clearance = 60;
    const State state = starting_state(level_for(options_for("thoughts", 4, 3)));
    const World& world = state.world;
    const vec3 lorry = benday::raised(world.truck.pose.position);
    const benday::Viewport viewport{
        .camera = {.eye = benday::Orbit{lorry, 48, 44, 15}.eye(), .target = lorry},
        .area = Scene().whole()};
    std::vector<vec3> kept_clear{lorry + vec3{0, 2, 0}};
    for (const Worker& worker : world.crew) {
        kept_clear.push_back(benday::raised(worker.position, 1));
    }
    for (const Load& load : world.loads) {
        if (load.full) {
            kept_clear.push_back(benday::raised(load.position, 1));
        }
    }

    PassersBy passers_by(state);
    benday::Canvas canvas(shipped_folders().data / "icons");
    std::size_t sprites_seen = 0;
    for (int tick = 0; tick < 3600; ++tick) {
        passers_by.advance(state);
        Scene scene;
        canvas.begin(scene);
        passers_by.draw_thoughts(canvas, viewport, {state, world});
        sprites_seen += scene.sprites.size();
        for (const benday::Sprite& sprite : scene.sprites) {
            const vec2 middle = sprite.corner + (sprite.across + sprite.down) / 2.0f;
            for (const vec3 point : kept_clear) {
                ASSERT_GT(glm::distance(middle, canvas.project(viewport, point)), clearance);
            }
        }
    }
    EXPECT_GT(sprites_seen, 0);
}

} // namespace
} // namespace oddjobs::bin_day
