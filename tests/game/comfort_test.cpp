#include "game/at_home.hpp"
#include "oddjobs/screens/play/impacts.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

/// A gamepad has the first seat, and is told of a brawl among bots as if that were its own.
class WithAGamepad : public AtHome {
public:
    struct Felt {
        int highlights = 0; ///< Of the first seat's, or done to it.
        int hard_blows = 0;
        int stops = 0;
    };

    void SetUp() override {
        launch();
        pad.emplace();
        frames(2);
        context().seating.join(benday::first_gamepad);
    }

    void TearDown() override {
        pad.reset();
    }

    void prefer(int rumble, bool less_motion) const {
        context().profile.preferences.change([=](Preferences& chosen) {
            chosen.rumble = rumble;
            chosen.less_motion = less_motion;
        });
    }

    Felt feel_a_round() const {
        benday::Options options = context().next_options(job("dust-up").facts());
        options.seed = "thumps";
        benday::Match match(job("dust-up").make(options));
        Impacts impacts;
        Felt felt;
        while (match.game().outcome() == benday::Outcome::running) {
            match.step({});
            impacts.hear(match.game(), context());
            bool is_hard = false;
            for (const benday::Highlight& seen : match.game().highlights()) {
                const bool is_own = seen.seat == 0 || seen.victim == 0;
                felt.highlights += is_own ? 1 : 0;
                is_hard = is_hard || (is_own && seen.is_blow && seen.weight >= 4);
            }
            felt.hard_blows += is_hard ? 1 : 0;
            felt.stops += impacts.let_through(1) < 1 ? 1 : 0;
        }
        return felt;
    }

    std::vector<int> rumbles() {
        return pad ? pad->take_rumbles() : std::vector<int>{};
    }

    std::optional<VirtualPad> pad;
};

TEST_F(WithAGamepad, ItRumblesAsHardAsTheSliderSays) {
    prefer(10, false);
    ASSERT_GT(feel_a_round().highlights, 3);
    const std::vector<int> full = rumbles();
    ASSERT_FALSE(full.empty());
    prefer(5, false);
    feel_a_round();
    const std::vector<int> half = rumbles();
    ASSERT_FALSE(half.empty());
    EXPECT_NEAR(std::ranges::max(half), 0.5 * std::ranges::max(full), 1);
    prefer(0, false);
    feel_a_round();
    EXPECT_THAT(rumbles(), testing::IsEmpty());
}

TEST_F(WithAGamepad, EachHardBlowStopsThePictureUnlessMotionIsReduced) {
    const Felt felt = feel_a_round();
    ASSERT_GT(felt.hard_blows, 0);
    EXPECT_EQ(felt.stops, felt.hard_blows);
    prefer(7, true);
    EXPECT_EQ(feel_a_round().stops, 0);
}

TEST_F(AtHome, AHeldButtonTapsOnlyForAPlayerWhoAsks) {
    launch();
    context().seating.join(benday::left_keys);
    start_level("bag-drop", "gremlins");
    const auto taps = std::make_shared<int>(0);
    app().play()->session().add_listener(
        [taps, was_down = false](int /*tick*/, std::span<const benday::Input> inputs) mutable {
            const bool is_down = inputs[0].controls.buttons.has(benday::Button::attack);
            *taps += !std::exchange(was_down, is_down) && is_down ? 1 : 0;
        });
    hold(SDL_SCANCODE_E, 55);
    EXPECT_EQ(*taps, 1);
    context().profile.save.change([](Save& kept) { kept.crew[0].assists.holds = true; });
    hold(SDL_SCANCODE_E, 55);
    EXPECT_NEAR(*taps, 7, 1);
}

TEST_F(AtHome, WithoutFlashesAFlooredWorkerGlowsAndDoesNotBlink) {
    launch();
    const auto count_blinks = [this](bool flashes) {
        context().profile.preferences.change(
            [=](Preferences& chosen) { chosen.flashes = flashes; });
        benday::Options options = context().next_options(job("bin-day").facts());
        options.seed = "thumps";
        options.mode = "payday";
        benday::Match match(job("bin-day").make(options));
        const std::unique_ptr<benday::View> view = match.game().make_view();
        int blinks = 0;
        bool was_lit = false;
        while (match.game().tick() < benday::to_ticks(15)) {
            match.step({});
            view->advance();
            const benday::Frame frame = context().begin_picture();
            view->draw(frame);
            const bool is_lit =
                std::ranges::count(frame.scene.things, with_opacity(palette::white, 0.6f),
                                   &benday::Thing::flash) > 0;
            blinks += !std::exchange(was_lit, is_lit) && is_lit ? 1 : 0;
        }
        return blinks;
    };
    const int glows = count_blinks(false);
    EXPECT_GT(glows, 0);
    EXPECT_GT(count_blinks(true), 2 * glows);
}

} // namespace
} // namespace oddjobs
