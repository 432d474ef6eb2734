#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Skill;

class EachFixture : public testing::TestWithParam<std::tuple<std::string_view, std::string_view>> {
public:
    static benday::Options options(int seats) {
        return options_for(std::get<0>(GetParam()), std::get<1>(GetParam()), seats);
    }

    Scratch profile;
    std::unique_ptr<benday::Job> job =
        open({project_folder() / "data", profile.folder(), shared_cache()});
};

/// Nothing is lost, stretched, or helpless for long. Each test is of a kind that a NaN fails.
bool is_sound(const State& state) {
    const auto is_near_pitch = [](vec3 point) {
        return Zone{{}, half_pitch}.holds(on_ground(point), 25) && point.y > -5 &&
               point.y <= ceiling + 1;
    };
    bool holds = std::ranges::all_of(state.balls, [&](const Ball& ball) {
        return ball.is_away || is_near_pitch(state.centre_of(ball));
    });
    for (const Animal& animal : state.animals) {
        const std::vector<vec3> neck = animal.neck.points();
        const bool is_waiting = animal.doing == Doing::running || animal.is_out;
        holds = holds && (animal.doing == Doing::away || is_near_pitch(state.centre_of(animal))) &&
                glm::distance(neck.front(), state.centre_of(animal)) < 1.5f &&
                (is_waiting || animal.ticks < benday::to_ticks(3));
        for (std::size_t link = 1; link < neck.size(); ++link) {
            const float length = glm::distance(neck[link - 1], neck[link]);
            holds = holds && std::abs(length - neck_link_length) < 0.07f;
        }
    }
    return holds;
}

/// The five sports make an hour in each arena.
TEST_P(EachFixture, RandomInputsBreakNothing) {
    constexpr int ticks = 60 * 60 * benday::ticks_per_second / sport_names.size();
    Tuning tuning = usual_tuning();
    constexpr int never = 1'000'000;
    tuning.round_ticks = 2 * ticks;
    tuning.goals_ahead = tuning.sumo_rounds = tuning.crown_seconds = tuning.potato_points = never;
    benday::Options wild = options(4);
    wild.difficulty = benday::hardest_difficulty;
    Kickabout game(wild, tuning);
    benday::Random random(wild.mode, wild.place);
    for (int tick = 0; tick < ticks; ++tick) {
        for (benday::Input& input : game.inputs) {
            input.controls = random.percent(6) ? any_controls(random) : input.controls;
        }
        step(game.state, game.inputs);
        ASSERT_TRUE(is_sound(game.state)) << "at tick " << tick;
    }
    EXPECT_EQ(game.state.tick, ticks);
    EXPECT_GT(game.state.times(Happening::knocked), 10);
    for (const benday::PaintMap& map : game.state.paint) {
        EXPECT_EQ(map.score(), map.count_afresh());
    }
}

TEST_P(EachFixture, BotsOfEverySkillBeatIdlePlayersFromEitherEnd) {
    for (int trial = 0; trial < 4; ++trial) {
        benday::Options chosen = options(trial < 2 ? 2 : 4);
        chosen.seed = std::to_string(trial);
        const int idle_team = trial % 2;
        benday::Match::People people;
        people.at(idle_team) = people.at(idle_team + 2) = benday::Input{};
        benday::lasts_extra().set(chosen, 60);
        benday::Match match(job->make(chosen), {static_cast<Skill>(trial % 3)});
        while (!match.is_over()) {
            match.step(people);
        }
        const benday::SeatSet bots =
            benday::only_seat(1 - idle_team) | benday::only_seat(3 - idle_team);
        EXPECT_TRUE((match.game().result().winners & bots).any()) << match.game().stats().json();
    }
}

TEST_P(EachFixture, ARecordingEndsInTheSameState) {
    benday::Match match(job->make(options(3)));
    benday::Recorder recorder(*job, match.game());
    for (int tick = 0; tick < 900; ++tick) {
        recorder.add(tick, match.step());
    }
    const benday::Recording read = benday::parse_recording(
        format_recording(recorder.recording()), "match.txt", [](auto /*name*/) { return facts(); });
    const std::unique_ptr<benday::Game> again = job->make(read.options);
    benday::Playback playback(read);
    for (int tick = 0; tick < 900; ++tick) {
        EXPECT_NE(again->hash(), match.game().hash());
        again->step(playback.inputs_at(tick));
    }
    EXPECT_EQ(again->hash(), match.game().hash());
}

INSTANTIATE_TEST_SUITE_P(WobbleLeague, EachFixture,
                         testing::Combine(testing::ValuesIn(sport_names),
                                          testing::ValuesIn(arena_names)));

} // namespace
} // namespace oddjobs::wobble_league
