#include "benday/core/text.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/view/effects.hpp"
#include "oddjobs/jobs/bin_day/view/gear_models.hpp"
#include "oddjobs/jobs/bin_day/view/lessons.hpp"
#include "oddjobs/jobs/bin_day/view/passers_by.hpp"

#include <map>

namespace oddjobs::bin_day {
namespace {

using benday::Button;

TEST(GearModels, EveryPowerUpAndEveryStackOfItShows) {
    const GearModels models;
    const art::Figure figure = art::make_figure(art::crew_outfit(0));
    for (const PowerUpFacts& facts : power_ups) {
        Gear gear;
        std::size_t parts = 0;
        for (int copy = 0; copy < facts.most; ++copy) {
            gear.add(facts.which);
            Scene scene;
            models.add_to_truck(scene, gear, {});
            models.add_to_figure(scene, gear, figure, {});
            EXPECT_GT(scene.things.size(), parts) << facts.name;
            parts = scene.things.size();
        }
    }
}

TEST(GearModels, EveryPowerUpHasItsWordsAndIcon) {
    const benday::Locale locale = load_locale(shipped_folders(), "en");
    benday::Canvas canvas(shipped_folders().data / "icons");
    Scene scene;
    canvas.begin(scene);
    for (const PowerUpFacts& facts : power_ups) {
        const std::string key = "GEAR_" + benday::upper_case(facts.name);
        EXPECT_TRUE(locale.has(key) && locale.has(key + "_NOTE")) << key;
        EXPECT_EQ(error_of([&] { canvas.icon(facts.name, {}, 90); }), "no error");
    }
}

/// Where each passer-by's shadow and each particle is drawn.
std::vector<vec3> places_in(const State& state, const PassersBy& passers_by,
                            const Effects& effects) {
    Scene scene;
    passers_by.draw(scene, {state, state.world});
    scene.things.clear();
    effects.draw_particles(scene, 0);
    std::vector<vec3> places;
    places.reserve(scene.blobs.size());
    for (const benday::Blob& blob : scene.blobs) {
        places.push_back(blob.centre);
    }
    // The time machine's own sparks, high on the roof, run forward.
    for (const benday::Thing& thing : scene.things) {
        if (thing.flash == palette::paper) {
            places.emplace_back(thing.transform[3]);
        }
    }
    return places;
}

TEST(Rewinding, PassersByAndParticlesGoBackThroughWhereTheyWere) {
    State state = starting_state(
        level_for(with_extras(options_for("back", 1, 1), with_gear("time_machine"))));
    PassersBy passers_by(state);
    Effects effects("back");
    const auto advance = [&] {
        passers_by.advance(state);
        effects.advance(state);
        return places_in(state, passers_by, effects);
    };
    const std::array<benday::Input, 1> idle;
    std::map<int, std::vector<vec3>> seen{{0, advance()}};
    while (state.world.clock < benday::to_ticks(10)) {
        step(state, idle);
        seen[state.world.clock] = advance();
    }
    rewind_time(state, 0);
    for (step(state, idle); state.ledger.is_rewinding; step(state, idle)) {
        ASSERT_EQ(advance(), seen.at(state.world.clock));
    }
    const vec3 put_back = advance().front();
    step(state, idle);
    EXPECT_LT(glm::distance(advance().front(), put_back), 0.1f) << "they walk on from there";
}

class Newcomer : public Street {
public:
    void play(float seconds, std::optional<Button> button = std::nullopt) {
        if (button) {
            inputs[0].controls.buttons.add(*button);
        }
        for (int tick = 0; tick < benday::to_ticks(seconds); ++tick) {
            step(state, inputs);
            inputs[0].controls.buttons = {};
            for (const Event& event : state.ledger.events) {
                lessons_.react(event);
            }
            lessons_.advance(world);
        }
    }

    /// The key that is named, and the text's key in the locale.
    std::string lesson() const {
        const benday::ButtonNames names{.stick = "WASD", .buttons = {"E", "F", "Q"}};
        const Prompt prompt = lessons_.prompt_for({}, {state, world}, {0, names});
        return prompt.parts.empty() ? "" : prompt.parts[0].key + " " + prompt.parts[0].text;
    }

private:
    Lessons lessons_;
};

TEST_F(Newcomer, IsLedStepByStepInTheirOwnKeys) {
    begin({{Work::bin, {42, 17}}, {Work::bin, {34, 17}}, {Work::pest, {75, 17}}});
    EXPECT_EQ(lesson(), "WASD LESSON_RUN");
    push(0, east);
    play(1);
    push(0, {});
    play(0.5f);
    EXPECT_EQ(lesson(), " LESSON_PICK_UP");
    stand(0, {43, 17});
    EXPECT_EQ(lesson(), "E LESSON_PICK_UP");
    play(1, Button::use);
    EXPECT_EQ(lesson(), " LESSON_TIP") << "the key would drop the bin here";
    stand(0, {33, 22.5f});
    play(0.1f);
    EXPECT_EQ(lesson(), "E LESSON_TIP");
    play(1, Button::use);
    EXPECT_EQ(lesson(), " LESSON_ANOTHER");
    stand(0, {35, 17}, {0, 1});
    play(1, Button::use);
    EXPECT_EQ(lesson(), "F LESSON_THROW");
    play(1, Button::attack);
    EXPECT_EQ(lesson(), "Q LESSON_DASH");
    play(1, Button::dash);
    EXPECT_EQ(lesson(), "");

    world.raccoons[0].position = world.crew[0].position + 2.0f * west;
    play(0.1f);
    EXPECT_EQ(lesson(), "F LESSON_PEST");
    play(0.1f, Button::attack);
    EXPECT_EQ(lesson(), "");
}

} // namespace
} // namespace oddjobs::bin_day
