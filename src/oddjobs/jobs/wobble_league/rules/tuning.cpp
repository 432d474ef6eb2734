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
                  .charge_ticks = reader.ticks("animal.charge", 0.3f, 1.5f),
                  .knot_ticks = reader.ticks("animal.knots_after", 1.6f, 10),
                  .open_ticks = reader.ticks("animal.open", 0.1f, 2),
                  .duck_ticks = reader.ticks("animal.duck", 0.5f, 5),
                  .bite_ticks = reader.ticks("animal.bite", 0.5f, 5),
                  .away_ticks = reader.ticks("animal.away", 0.2f, 5),
                  .charged_knock = share("knock.charged", 100, 300),
                  .throw_knock = share("knock.throw", 50, 200),
                  .counter_knock = share("knock.counter", 100, 200),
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
                  .bank_ticks = reader.ticks("paint.bank_every", 5, 240),
                  .paint_bomb_ticks = reader.ticks("paint.bomb_every", 3, 240),
                  .paint_bomb_dab = reader.number("paint.bomb", 1, 6),
                  .own_paint_pace = share("paint.pace_on_own", 100, 160),
                  .rival_paint_pace = share("paint.pace_on_rival", 50, 100),
                  .goals_ahead = reader.whole("soccer.winning_lead", 1, 99),
                  .crown_seconds = reader.whole("crown.wins_at", 5, 240),
                  .crown_pace = share("crown.pace", 50, 100),
                  .potato_points = reader.whole("hot_potato.wins_at", 1, 99),
                  .fuse_ticks = reader.ticks("hot_potato.fuse", 4, 30),
                  .potato_pace = share("hot_potato.pace", 100, 160),
                  .sumo_rounds = reader.whole("sumo.rounds", 1, 9),
                  .ring_ticks = reader.ticks("sumo.shrinks_every", 3, 30),
                  .first_sumo_knock = share("sumo.first_knock", 5, 150),
                  .lone_sumo_weight = reader.number("sumo.lone_weight", 1, 5),
                  .each_sumo_knock = share("sumo.each_knock", 0, 50)};
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::wobble_league
