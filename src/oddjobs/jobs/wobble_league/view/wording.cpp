#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include "oddjobs/jobs/wobble_league/rules/stats.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::key_for;
using benday::Locale;
using benday::Notice;

constexpr std::array<std::string_view, benday::most_seats> team_icons{"team_red", "team_blue",
                                                                      "team_yellow", "team_purple"};

/// The key of the sport's name, which starts those of its other texts.
std::string sport_key(const State& state) {
    return key_for("SPORT_", sport_names.at(static_cast<std::size_t>(state.fixture.sport)));
}

std::string kind_name(const Locale& locale, const Animal& animal) {
    return locale.text(key_for("ANIMAL_", animal_names.at(animal.entrant.animal)));
}

std::string team_line(const Locale& locale, const State& state, const benday::Audience& audience,
                      int team) {
    const benday::SeatSet seats = state.fixture.seats_of(team);
    if (seats.none()) {
        return team_name(locale, state, team);
    }
    return locale.text("WOBBLE_TEAM_LINE", {{"TEAM", team_name(locale, state, team)},
                                            {"SEATS", seat_names(locale, audience, seats)}});
}

Notice::Row credit_for(const Locale& locale, const State& state, const Animal& animal) {
    const auto is_outdone_by = [&](const Animal& other) {
        return other.team == animal.team && other.points > animal.points;
    };
    const bool is_star = animal.team == state.winner && !state.fixture.is_each_against_all() &&
                         std::ranges::none_of(state.animals, is_outdone_by);
    return {"trophy", is_star ? locale.text("WOBBLE_STAR") : "",
            locale.text(sport_key(state) + "_DONE",
                        {{"COUNT", rules_of(state.fixture.sport).credit_of(animal)}})};
}

std::string verdict_on(const Locale& locale, const State& state) {
    if (state.winner == nobody) {
        return locale.text("WOBBLE_DRAW");
    }
    if (state.fixture.visitors) {
        return locale.text(state.winner == 0 ? "WOBBLE_CLUB_WON" : "WOBBLE_CLUB_LOST");
    }
    return locale.text(key_for("WOBBLE_WON_", team_icons.at(state.winner)));
}

/// A dry word on whatever went wrong most often, against how often that is usual.
Notice::Row mishap_row(const Locale& locale, const State& state) {
    struct Mishap {
        Happening what{};
        std::string_view key;
        int usual = 1;
    };

    constexpr std::array mishaps{Mishap{Happening::knocked, "WOBBLE_TALE_KNOCKS", 40},
                                 Mishap{Happening::tangled, "WOBBLE_TALE_TANGLES", 3},
                                 Mishap{Happening::flattened, "WOBBLE_TALE_FLATTENED", 3},
                                 Mishap{Happening::missed, "WOBBLE_TALE_MISSES", 25}};
    const Mishap worst = std::ranges::max(mishaps, {}, [&](const Mishap& mishap) {
        return 100 * state.times(mishap.what) / mishap.usual;
    });
    return {"bump", locale.text("WOBBLE_TALE", {{"WHAT", locale.text(worst.key)},
                                                {"COUNT", state.times(worst.what)}})};
}

} // namespace

std::string_view sport_icon(Sport sport) {
    constexpr std::array icons{"paint_splat", "football", "sumo_ring", "crown", "hot_potato"};
    return icons.at(static_cast<std::size_t>(sport));
}

std::string twist_icon(std::string_view twist) {
    std::string icon = "twist_" + std::string(twist);
    std::ranges::replace(icon, '-', '_');
    return icon;
}

std::string twist_name(const Locale& locale, std::string_view twist) {
    return locale.text(key_for("WOBBLE_TWIST_", twist.empty() ? benday::no_twist : twist));
}

std::string rival_name(const Locale& locale, int rival) {
    return locale.text(key_for("RIVAL_", rival_names.at(rival)));
}

std::string team_name(const Locale& locale, const State& state, int team) {
    if (state.fixture.visitors) {
        return team == 0 ? locale.text("WOBBLE_CLUB")
                         : rival_name(locale, state.fixture.visitors->rival);
    }
    return locale.text(key_for("WOBBLE_", team_icons.at(team)));
}

std::string player_name(const Locale& locale, const State& state, const benday::Audience& audience,
                        int animal) {
    const std::string side = animal < state.fixture.teams.seats
                                 ? seat_name(locale, audience, animal)
                                 : team_name(locale, state, state.team_of(animal));
    return locale.text("WOBBLE_PLAYER",
                       {{"SEAT", side}, {"ANIMAL", kind_name(locale, state.animals.at(animal))}});
}

std::string score_text(const State& state, int team) {
    return std::to_string(shown_points(state, team));
}

std::string sudden_death_rule(const Locale& locale, const State& state) {
    return locale.text(sport_key(state) + "_DECIDER");
}

Notice briefing_for(const Locale& locale, const State& state, const benday::Audience& audience) {
    const Fixture& fixture = state.fixture;
    const std::string key = sport_key(state);
    Notice notice{.title = locale.text(key), .subtitle = locale.text(key + "_GOAL")};
    notice.rows.push_back({std::string(sport_icon(fixture.sport)), locale.text(key + "_TIP")});
    notice.rows.push_back(
        {"bump", locale.text(key_for("WOBBLE_BEWARE_",
                                     arena_names.at(static_cast<std::size_t>(fixture.arena))))});
    if (!fixture.twist.empty()) {
        notice.rows.push_back({twist_icon(fixture.twist),
                               locale.text(key_for("WOBBLE_TWIST_", fixture.twist) + "_NOTE")});
    }
    if (fixture.visitors) {
        notice.rows.push_back(
            {"team_blue",
             locale.text(key_for("RIVAL_", rival_names.at(fixture.visitors->rival)) + "_TIP")});
    } else if (fixture.is_each_against_all()) {
        notice.rows.push_back({"long_neck", locale.text("WOBBLE_EACH_AGAINST_ALL")});
    } else {
        for (int team = 0; team < 2; ++team) {
            notice.rows.push_back({std::string(team_icons.at(team)), team_name(locale, state, team),
                                   seat_names(locale, audience, fixture.seats_of(team))});
        }
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, const benday::Audience& audience) {
    Notice notice{.title = verdict_on(locale, state), .subtitle = locale.text(sport_key(state))};
    notice.onward = state.fixture.is_by_gate ? locale.text("GROUNDS_RETURN") : "";
    notice.colour = state.winner == nobody ? palette::smoke : team_colour(state.winner);
    if (state.is_sudden_death()) {
        notice.subtitle += "  ·  " + locale.text("WOBBLE_OVERTIME");
    }
    std::vector<int> teams(state.fixture.team_count());
    std::iota(teams.begin(), teams.end(), 0);
    std::ranges::sort(teams, {}, [&](int team) { return std::pair{-state.points.at(team), team}; });
    for (const int team : teams) {
        notice.rows.push_back({std::string(team_icons.at(team)),
                               team_line(locale, state, audience, team), score_text(state, team)});
    }
    notice.rows.push_back(mishap_row(locale, state));
    for (const Animal& animal : std::span(state.animals).first(state.fixture.teams.seats)) {
        notice.credits.push_back(credit_for(locale, state, animal));
    }
    return notice;
}

std::vector<benday::LabelPart> moves_for(const Locale& locale, const benday::ButtonNames& names) {
    return {{.key = names[jump_button], .text = locale.text("WOBBLE_JUMP")},
            {.key = names[dash_button], .text = locale.text("WOBBLE_DASH")},
            {.key = names[swing_button], .text = locale.text("WOBBLE_SWING")}};
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                            const State& state, int seat) {
    std::vector<benday::LabelPart> parts = moves_for(locale, names);
    parts.insert(parts.begin(), {{.icon = std::string(team_icons.at(state.team_of(seat))),
                                  .text = kind_name(locale, state.animals.at(seat))},
                                 {.key = names.stick, .text = locale.text("DUST_RUN")}});
    return parts;
}

} // namespace oddjobs::wobble_league
