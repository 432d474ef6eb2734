#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using benday::key_for;
using benday::Locale;
using benday::Notice;

constexpr std::array<std::string_view, 2> team_icons{"team_red", "team_blue"};

/// The key of the sport's name, which starts those of its other texts.
std::string sport_key(const State& state) {
    return key_for("SPORT_", sport_names.at(static_cast<std::size_t>(state.fixture.sport)));
}

std::string team_name(const Locale& locale, int team) {
    return locale.text(key_for("WOBBLE_", team_icons.at(team)));
}

std::string team_line(const Locale& locale, const State& state, benday::SeatSet people, int team) {
    return locale.text("WOBBLE_TEAM_LINE",
                       {{"TEAM", team_name(locale, team)},
                        {"SEATS", seat_names(locale, state.fixture.teams.seats_of(team), people)}});
}

Notice::Row credit_for(const Locale& locale, const State& state, const Animal& animal) {
    const auto is_outdone_by = [&](const Animal& other) {
        return other.team == animal.team && other.points > animal.points;
    };
    const bool is_star =
        animal.team == state.winner && std::ranges::none_of(state.animals, is_outdone_by);
    return {"trophy", is_star ? locale.text("WOBBLE_STAR") : "",
            locale.text(sport_key(state) + "_DONE", {{"COUNT", state.credit_of(animal)}})};
}

} // namespace

std::string sport_icon(Sport sport) {
    constexpr std::array icons{"paint_splat", "football", "sumo_ring", "crown", "hot_potato"};
    return icons.at(static_cast<std::size_t>(sport));
}

float share_painted(const State& state, int team) {
    return static_cast<float>(state.score().at(team)) /
           static_cast<float>(state.pitch->scoring_texels());
}

std::string score_text(const Locale& locale, const State& state, int team, bool is_exact) {
    if (state.paint.empty()) {
        return std::to_string(state.points.at(team));
    }
    const auto tenths = static_cast<int>(std::round(1000 * share_painted(state, team)));
    return locale.text(is_exact ? "WOBBLE_TENTHS" : "DUST_PERCENT",
                       {{"PERCENT", tenths / 10}, {"TENTHS", tenths % 10}});
}

std::string sudden_death_rule(const Locale& locale, const State& state) {
    return locale.text(sport_key(state) + "_DECIDER");
}

Notice briefing_for(const Locale& locale, const State& state, benday::SeatSet people) {
    const std::string key = sport_key(state);
    Notice notice{.title = locale.text(key), .subtitle = locale.text(key + "_GOAL")};
    notice.rows.push_back({sport_icon(state.fixture.sport), locale.text(key + "_TIP")});
    if (!state.tentacles.empty()) {
        notice.rows.push_back({"bump", locale.text("WOBBLE_SQUID_TIP")});
    }
    for (int team = 0; team < 2; ++team) {
        notice.rows.push_back({std::string(team_icons.at(team)), team_name(locale, team),
                               seat_names(locale, state.fixture.teams.seats_of(team), people)});
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, benday::SeatSet people) {
    const int first = std::max(state.winner, 0);
    const std::string verdict = state.winner == nobody
                                    ? "WOBBLE_DRAW"
                                    : key_for("WOBBLE_WON_", team_icons.at(state.winner));
    Notice notice{.title = locale.text(verdict), .subtitle = locale.text(sport_key(state))};
    notice.onward = state.fixture.is_by_gate ? locale.text("GROUNDS_RETURN") : "";
    notice.colour = state.winner == nobody ? palette::smoke : team_colour(state.winner);
    if (state.is_sudden_death()) {
        notice.subtitle += "  ·  " + locale.text("WOBBLE_OVERTIME");
    }
    for (const int team : {first, 1 - first}) {
        notice.rows.push_back({std::string(team_icons.at(team)),
                               team_line(locale, state, people, team),
                               score_text(locale, state, team, true)});
    }
    std::array<int, 2> knocks{};
    for (const Animal& animal : state.animals) {
        knocks.at(animal.team) += animal.knocks;
        notice.credits.push_back(credit_for(locale, state, animal));
    }
    const auto knocks_of = [&](int team) {
        return team_name(locale, team) + " " + std::to_string(knocks.at(team));
    };
    notice.rows.push_back(
        {"bump", locale.text("WOBBLE_KNOCKS"), knocks_of(first) + ", " + knocks_of(1 - first)});
    return notice;
}

std::vector<benday::LabelPart> moves_for(const Locale& locale, const benday::ButtonNames& names) {
    return {{.key = names[jump_button], .text = locale.text("DUST_JUMP")},
            {.key = names[dash_button], .text = locale.text("WOBBLE_DASH")},
            {.key = names[swing_button], .text = locale.text("WOBBLE_SWING")}};
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                            const State& state, int seat) {
    const std::string_view animal = animal_names.at(state.fixture.entrants.at(seat).animal);
    std::vector<benday::LabelPart> parts = moves_for(locale, names);
    parts.insert(parts.begin(), {{.icon = std::string(team_icons.at(state.team_of(seat))),
                                  .text = locale.text(key_for("ANIMAL_", animal))},
                                 {.key = names.stick, .text = locale.text("DUST_RUN")}});
    return parts;
}

} // namespace oddjobs::wobble_league
