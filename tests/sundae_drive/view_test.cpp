#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/view/daylight.hpp"
#include "oddjobs/jobs/sundae_drive/view/drive_view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/prompts.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"
#include "sundae_drive/outing.hpp"
#include "sundae_drive/staged.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

benday::Locale locale_of(const std::string& language) {
    benday::Locale locale;
    locale.load(project_folder() / "data/locales" / (language + ".locale"));
    return locale;
}

benday::ButtonNames keys() {
    return {.stick = "WASD", .buttons = {"E", "F", "Shift", "Q", "Z", "X"}};
}

/// Four people with every flavour, at 4:3 and with the largest text.
class DriveViewTest : public testing::Test {
protected:
    DriveViewTest() {
        for (Flavour& flavour : state.progress.flavours) {
            flavour.is_owned = true;
            flavour.stock = 36;
        }
        state.progress.orders = {{.kind = OrderKind::party, .need = 5, .chunk = {2, 1}},
                                 {.kind = OrderKind::spread, .need = 3, .flavour = 4},
                                 {.kind = OrderKind::explore, .need = 3}};
        state.progress.built = 100;
        state.progress.gadgets.fill(true);
        hear_of_regions(state.progress, {}, 2);
        state.hands[hatch_seat].target = staged::join_queue(state, 4).id;
        view = make_drive_view(state, {.seed = "view"});
    }

    void tick(int count, const std::vector<Event>& events = {}) {
        for (const Event& event : events) {
            state.events.push_back(event);
        }
        for (int done = 0; done < count; ++done) {
            ++state.tick;
            view->advance();
            state.events.start_tick();
        }
    }

    const Scene& draw(float blend = 1) {
        scene.clear();
        canvas.begin(scene);
        canvas.magnify(1.3f);
        view->draw({.scene = scene,
                    .canvas = canvas,
                    .locale = locale,
                    .blend = blend,
                    .people = {keys(), keys(), keys(), keys()},
                    .teaches = true});
        return scene;
    }

    float largest_belly() {
        const auto swell = [](const benday::Thing& thing) {
            return thing.belly.swell;
        };
        return swell(std::ranges::max(draw().things, {}, swell));
    }

    State state = staged::street("view", 4);
    benday::Locale locale = locale_of("en");
    benday::Canvas canvas{project_folder() / "data/icons"};
    Scene scene{.size = {480, 360}};
    std::unique_ptr<benday::View> view;
};

class DriveViewInEachLanguage : public DriveViewTest,
                                public testing::WithParamInterface<std::string> {
protected:
    DriveViewInEachLanguage() {
        locale = locale_of(GetParam());
    }
};

TEST_P(DriveViewInEachLanguage, EveryHappeningIsWordedAndFitsThePicture) {
    state.buzz = {.occasion = Occasion::craze, .ticks_left = 600, .flavour = 4};
    for (int what = 0; what < happening_count; ++what) {
        tick(40, {{static_cast<Happening>(what), state.truck.body.position, 0, 4, 3}});
        for (const benday::Sprite& sprite : draw().sprites) {
            const vec2 middle = sprite.corner + (sprite.across + sprite.down) / 2.0f;
            EXPECT_TRUE(scene.whole().contains(middle)) << what;
        }
        EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
        tick(160);
    }
}

TEST_P(DriveViewInEachLanguage, TheMapTheTicketsAndTheReceiptFit) {
    for (int regular = 0; regular < regular_count; ++regular) {
        state.customers[0].regular = regular;
        state.customers[0].order = regular_of(regular).usual;
        state.progress.regulars.at(regular) = most_hearts;
        tick(30);
        draw();
        EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
    }
    state.navigation.open_ticks = 100;
    for (const auto& plan : state.city.plans()) {
        if (plan->site || plan->large_lot) {
            state.navigation.chosen = plan->chunk;
            tick(20);
            draw();
            EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
        }
    }
    state.ticks_closed = printing_ticks;
    for (int Ledger::* count :
         {&Ledger::rewards, &Ledger::sold, &Ledger::lost_to_rival, &Ledger::best_streak,
          &Ledger::dropped, &Ledger::toppled, &Ledger::run_over}) {
        state.progress.today.*count = 20;
        draw();
        EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
    }
}

TEST(DriveDaylight, RunsFromAfternoonThroughDuskToNight) {
    const auto look_at = [](float share) {
        benday::Look look;
        set_daylight(look, share);
        return look;
    };
    EXPECT_EQ(look_at(0).nightfall.amount, 0);
    EXPECT_GT(look_at(0).sky.zenith.green, look_at(0.55f).sky.zenith.green);
    EXPECT_EQ(look_at(1).nightfall.amount, 1);
}

TEST_P(DriveViewInEachLanguage, EveryRegionHasAName) {
    for (int first = 0; first < std::ssize(first_words); ++first) {
        for (int other = 0; other < std::ssize(second_words); ++other) {
            const std::string name =
                region_name(locale, {.first_word = first, .second_word = other});
            EXPECT_EQ(name.find_first_of("_["), std::string::npos) << name;
        }
    }
}

TEST_F(DriveViewTest, APointerMovesAConeOnlySidewaysAndLeavesAServingTruckAtRest) {
    tick(300);
    draw();
    const benday::Rect cone = view->rest_zone(hatch_seat);
    EXPECT_GT(cone.size.y, 4 * cone.size.x);
    EXPECT_GE(cone.corner.y + cone.size.y, scene.viewports.at(0).area.size.y);
    EXPECT_TRUE(view->rest_zone(driver_seat).contains(cone.centre()));
}

TEST_F(DriveViewTest, APointerDownTheLaneDrivesStraight) {
    state.customers.clear();
    tick(300);
    const benday::Viewport& viewport = draw().viewports.at(0);
    const vec3 lane = over_ground(state, state.truck.body.footprint().to_world({25, 0}), 1);
    const vec2 pointer = viewport.camera.project(lane, viewport.area);
    const benday::Rect zone = view->rest_zone(driver_seat);
    EXPECT_NEAR(pointer.x, zone.centre().x, 5);
    EXPECT_LT(pointer.y, zone.corner.y);
}

TEST_F(DriveViewTest, NothingJumpsWhenTheOriginMoves) {
    tick(300);
    draw();
    const vec2 before = view->place_of(driver_seat);
    const vec3 eye = scene.viewports.at(0).camera.eye;
    staged::move_origin(state, {1, 0});
    tick(1);
    for (const float blend : {0.0f, 0.5f, 1.0f}) {
        const vec3 moved = draw(blend).viewports.at(0).camera.eye + vec3{chunk_metres, 0, 0};
        EXPECT_LT(glm::distance(moved, eye), 0.01f);
        EXPECT_LT(glm::distance(view->place_of(driver_seat), before), 0.5f);
    }
}

TEST_F(DriveViewTest, ACustomerShowsThroughWallsUntilFedAndThenIsRounder) {
    const auto shows_through = [](const benday::Thing& part) {
        return part.silhouette.alpha > 0;
    };
    tick(60);
    EXPECT_TRUE(std::ranges::any_of(draw().things, shows_through));
    EXPECT_EQ(largest_belly(), 0);

    state.customers[0].wants = false;
    state.customers[0].eaten = 1;
    tick(2);
    EXPECT_LT(largest_belly(), 0.1f);
    tick(120);
    EXPECT_GT(largest_belly(), 0.3f);
    EXPECT_FALSE(std::ranges::any_of(draw().things, shows_through));
}

TEST_F(DriveViewTest, APromptNamesTheNextStepOfASale) {
    const auto prompt = [&] {
        return prompt_for(locale, state, hatch_seat, keys()).at(0);
    };
    const Treat order = find_customer(state, state.hands[hatch_seat].target)->order;
    const auto tub = static_cast<float>(next_dispenser(dispensers_of(state), order));
    state.hands[hatch_seat].cone.place = tub + 1;
    EXPECT_EQ(prompt().text, "Slide the cone");
    state.hands[hatch_seat].cone.place = tub;
    EXPECT_EQ(prompt().text, "Scoop");
    state.hands[hatch_seat].cone.treat = {{0}};
    EXPECT_EQ(prompt().key, "F");
    EXPECT_EQ(prompt_for(locale, state, driver_seat, keys()).at(0).text, "Go to the hatch");
}

TEST_F(DriveViewTest, APlayersNameIsOnlyEverText) {
    state.progress.flavours[4].name = "{PAUSED} [NEED] <b>桜";
    EXPECT_EQ(order_text(locale, state.progress, state.progress.orders[1]),
              "{PAUSED} [NEED] <b>桜 in 3 districts");
}

INSTANTIATE_TEST_SUITE_P(Shipped, DriveViewInEachLanguage, testing::Values("en", "de", "es", "ja"));

} // namespace
} // namespace oddjobs::sundae_drive
