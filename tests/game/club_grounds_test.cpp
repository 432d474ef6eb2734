#include "benday/play/state_game.hpp"
#include "game/at_home.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs {
namespace {

class AtTheClubGrounds : public AtHome {
public:
    AtTheClubGrounds() {
        profile.write("tuning/wobble-league.toml", "[round]\nlasts = 10");
        launch();
        click("wobble-league");
        press(SDL_SCANCODE_SPACE);
        click("grounds");
        run_until(Screen::briefing);
        press(SDL_SCANCODE_SPACE);
    }

    const benday::Options& options() const {
        return app().play()->game().options();
    }

    const wobble_league::Roam& roam() const {
        return benday::state_of<wobble_league::Roam>(app().play()->game());
    }

    const wobble_league::Career& career() {
        return save().section<wobble_league::Career>();
    }

    /// Steers the first seat by the keyboard, until it is within a distance of a place.
    void run_to(benday::vec2 place, float distance) {
        constexpr float aslant = 0.38f;
        const auto hold = [&](benday::vec2 way) {
            send_key(SDL_SCANCODE_A, way.x < -aslant);
            send_key(SDL_SCANCODE_D, way.x > aslant);
            send_key(SDL_SCANCODE_W, way.y < -aslant);
            send_key(SDL_SCANCODE_S, way.y > aslant);
        };
        for (int turn = 0; turn < 200 && !benday::within(roam().place_of(0), place, distance);
             ++turn) {
            hold(benday::direction_of(place - roam().place_of(0)));
            frames(3);
        }
        hold({});
    }

    std::string_view first_hat() const {
        return wobble_league::hat_names.at(
            wobble_league::Fixture::of(options()).entrants.front().hat);
    }
};

TEST_F(AtTheClubGrounds, APrizeIsSavedAtOnceAndWornThroughAMatchAndBack) {
    const wobble_league::Task& race = wobble_league::race_task();
    run_to(race.terms.mat, 0.6f);
    frames(wobble_league::mat_ticks + race.terms.count_in);
    for (const wobble_league::Piece& flag : race.pieces()) {
        run_to(benday::on_ground(flag.at), 2);
    }
    frames(40);
    EXPECT_THAT(wobble_league::names_of(career().found), testing::ElementsAre("cone"));
    EXPECT_EQ(wobble_league::hat_names.at(career().entrants.front().hat), "cone");

    run_to(wobble_league::gates.front().mat(), 0.6f);
    run_until(Screen::briefing);
    EXPECT_EQ(options().place, "junkyard");
    EXPECT_EQ(first_hat(), "cone");
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(250);
    click("MENU_NEXT_ROUND");
    run_until(Screen::playing);
    EXPECT_EQ(options().place, "grounds");
    EXPECT_EQ(first_hat(), "cone");
    EXPECT_EQ(options().extras.at("found"), "cone");
    EXPECT_EQ(options().extras.at("wins"), std::to_string(career().sports.front().won));
}

} // namespace
} // namespace oddjobs
