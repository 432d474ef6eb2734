#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "wobble_league/kickabout.hpp"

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

/// Each test is of a kind that a NaN fails.
bool is_sound(const State& state) {
    const auto is_inside = [](vec3 point) {
        return is_on_pitch(on_ground(point)) && point.y > -pool_depth && point.y <= ceiling;
    };
    bool holds = !state.ball || is_inside(state.world.stance(state.ball->body).at);
    for (const Animal& animal : state.animals) {
        const std::vector<vec3> neck = animal.neck.points();
        holds = holds && is_inside(state.centre_of(animal)) &&
                glm::distance(neck.front(), state.centre_of(animal)) < 1.5f;
        for (std::size_t link = 1; link < neck.size(); ++link) {
            const float length = glm::distance(neck[link - 1], neck[link]);
            holds = holds && std::abs(length - neck_link_length) < 0.07f;
        }
    }
    for (std::size_t flap = 0; flap < state.pitch->plan.flaps.size(); ++flap) {
        const vec3 hinge = state.stance_of(Pitch::first_mover + flap).at;
        holds = holds && glm::distance(hinge, state.pitch->plan.flaps[flap].hinge) < 0.01f;
    }
    return holds;
}

/// The nine fixtures make an hour between them.
TEST_P(EachFixture, RandomInputsBreakNothing) {
    constexpr int ticks = 60 * 60 * benday::ticks_per_second / 9;
    Tuning tuning = usual_tuning();
    tuning.round_ticks = ticks + 1;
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
        benday::Match match(job->make(chosen), {static_cast<Skill>(trial % 3)});
        while (!match.is_over()) {
            match.step(people);
        }
        EXPECT_TRUE(match.game().result().winners[1 - idle_team]) << match.game().stats().json();
    }
}

TEST_P(EachFixture, ARecordingEndsInTheSameState) {
    benday::Match match(job->make(options(3)));
    benday::Recorder recorder(*job, match.game());
    for (int tick = 0; tick < 1500; ++tick) {
        recorder.add(tick, match.step());
    }
    const benday::Recording read = benday::parse_recording(
        format_recording(recorder.recording()), "match.txt", [](auto /*name*/) { return facts(); });
    const std::unique_ptr<benday::Game> again = job->make(read.options);
    benday::Playback playback(read);
    for (int tick = 0; tick < 1500; ++tick) {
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
