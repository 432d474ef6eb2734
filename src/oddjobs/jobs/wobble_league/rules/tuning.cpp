#include "oddjobs/jobs/wobble_league/rules/tuning.hpp"

#include "benday/core/tuning.hpp"

namespace oddjobs::wobble_league {

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    benday::TuningReader reader(files);
    const auto share = [&](std::string_view key, float least, float most) {
        return reader.number(key, least, most) / 100;
    };
    Tuning tuning{.round_ticks = reader.ticks("round.lasts", 10, 240),
                  .sudden_death_ticks = reader.ticks("round.sudden_death", 0, 120),
                  .paint_margin = share("round.paint_margin", 0, 20),
                  .speed = reader.number("animal.speed", 3, 10),
                  .run_up = reader.number("animal.run_up", 0.02f, 0.5f),
                  .jump_height = reader.number("animal.jump", 1.2f, 3),
                  .dash_speed = reader.number("animal.dash_speed", 8, 20),
                  .dash_ticks = reader.ticks("animal.dash_lasts", 0.1f, 0.5f),
                  .dash_rest_ticks = reader.ticks("animal.dash_rest", 0.5f, 5),
                  .swing_rest_ticks = reader.ticks("animal.swing_rest", 0.45f, 3),
                  .tumble_ticks = reader.ticks("animal.tumble", 0.1f, 2),
                  .dash_knock = reader.number("knock.dash", 2, 18),
                  .swing_knock = reader.number("knock.swing", 2, 18),
                  .ball_dash_knock = reader.number("knock.ball_dash", 5, 22),
                  .ball_swing_knock = reader.number("knock.ball_swing", 5, 22),
                  .per_difficulty = share("knock.per_difficulty", 0, 15),
                  .foot_dab = reader.number("paint.foot", 0.2f, 2),
                  .face_dab = reader.number("paint.face", 0.2f, 2),
                  .ball_dab = reader.number("paint.ball", 0.2f, 3),
                  .splash_dab = reader.number("paint.splash", 0.2f, 3),
                  .splattered_ticks = reader.ticks("paint.splattered", 0, 10),
                  .first_sumo_knock = share("sumo.first_knock", 5, 150),
                  .each_sumo_knock = share("sumo.each_knock", 0, 50)};
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::wobble_league
