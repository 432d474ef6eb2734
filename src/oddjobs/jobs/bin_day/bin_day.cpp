#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include "benday/core/error.hpp"
#include "benday/play/deeds.hpp"
#include "benday/play/proof.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/highlights.hpp"
#include "oddjobs/jobs/bin_day/level/reach.hpp"
#include "oddjobs/jobs/bin_day/overtime.hpp"
#include "oddjobs/jobs/bin_day/reports.hpp"
#include "oddjobs/jobs/bin_day/rules/rules.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/scramble.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/view/round_view.hpp"

#include <fmt/format.h>

namespace oddjobs::bin_day {
namespace {

using benday::Options;
using benday::Outcome;

Options with_story(Options options, Story story) {
    Extras extras = read_extras(options);
    extras.story = story;
    write_extras(options, extras);
    return options;
}

Options in_village(Options options) {
    options.place = "village";
    return options;
}

std::string explain(MapFault fault) {
    switch (fault) {
    case MapFault::no_depot:
        return "it has no depot: put a D at the end of a street";
    case MapFault::depot_not_at_end:
        return "its depot must be at a dead end, with one street beside it";
    case MapFault::unfit_finish:
        return fmt::format("its finish must be on a straight street that the lorry can reach, {} "
                           "tiles' drive or more from the depot and within a day's round",
                           shortest_own_round);
    case MapFault::too_small:
        break;
    }
    return fmt::format("no straight street is {} tiles' drive or more from its depot. A dead end "
                       "does not count, so the shortest map is the depot and {} tiles in a row",
                       shortest_own_round, shortest_own_round + 1);
}

std::string read_map_text(const std::filesystem::path& file) {
    return format_map(read_checked_map(file));
}

/// A twist that has been asked for goes before the map's own.
Options with_twist_of_map(Options options) {
    if (options.place == benday::own_place && options.twist.empty() &&
        !benday::find_name(scramble_modes, options.mode)) {
        const StreetMap map = parse_map(options.map, "the map");
        check_twist(map, "the map");
        options.twist = map.twist;
    }
    return options;
}

Town town_for(const Options& options, const Tuning& tuning) {
    if (options.place == benday::own_place) {
        return with_room_for_goal(make_town(options.seed, parse_map(options.map, "the map")),
                                  tuning);
    }
    return make_town(options.seed, options.place == "village" ? Place::village : Place::town);
}

/// The seats that play against the first, and so stand still while its level is proven.
benday::SeatSet rivals_in(const Options& options) {
    const benday::SeatSet rivals = benday::Teams::of(options).rivals;
    if (!benday::find_name(scramble_modes, options.mode)) {
        return {};
    }
    return rivals.any() ? rivals : ~benday::only_seat(0);
}

class Round : public benday::StateGame<State> {
public:
    Round(Options chosen, std::shared_ptr<const Level> level)
        : StateGame(std::move(chosen), variants(), starting_state(std::move(level))) {}

    int tick() const override {
        return state().ledger.tick;
    }

    Outcome outcome() const override {
        if (state().world.ending == Ending::not_yet) {
            return Outcome::running;
        }
        const bool is_won =
            state().level->scramble ? scramble_leaders(state())[0] : is_full_win(state());
        return is_won ? Outcome::won : Outcome::lost;
    }

    benday::Report stats() const override {
        return report_stats(state());
    }

    benday::Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        return report_level(*state().level, options().attempt.value_or(0) + 1);
    }

    benday::Result result() const override {
        if (state().level->scramble) {
            return scramble_result();
        }
        return {.pay = pay_slip(state()).total(),
                .stars = incentives_met(state()),
                .runs_on = has_run_away(),
                .credits = state().world.tally.earned,
                .scores = {overtime_bins(state())}};
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        const benday::EventLog<Event>& events = state().ledger.events;
        add_deeds(deeds, events, Happening::emptied, "emptied");
        add_deeds(deeds, events, Happening::long_throw, "emptied");
        add_deeds(deeds, events, Happening::long_throw, "long_throw");
        add_deeds(deeds, events, Happening::fire_out, "fire_out");
        if (is_full_win(state())) {
            deeds.push_back({"full_win", benday::every_seat});
        }
        return deeds;
    }

    std::vector<benday::Highlight> highlights() const override {
        return highlights_of(state());
    }

    /// A full win makes the next level harder, except on a player's map, which may not allow it.
    /// The storm leads to the village.
    std::optional<Options> next_level() const override {
        if (has_run_away()) {
            return with_story(in_village(with_next_seed(options())), Story::arrival);
        }
        if (!may_go_on(state())) {
            return std::nullopt;
        }
        if (state().level->earns_time) {
            return next_shift(options(), state());
        }
        Options next = with_story(with_next_seed(options()), Story::ordinary);
        if (options().place == benday::own_place) {
            next.map = options().map;
        } else if (is_full_win(state()) && next.difficulty < benday::hardest_difficulty) {
            ++next.difficulty;
        }
        return next;
    }

    Options retry() const override {
        return first_shift(options());
    }

    Options restart() const override {
        return retry();
    }

    std::optional<Options> another_level() const override {
        Options another = with_next_seed(retry());
        another.map = options().map;
        return another;
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(make_crew_bot(state(), seat, skill), seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_round_view(state(), options()), variant_drawings());
    }

private:
    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        bin_day::step(played, inputs);
    }

    benday::Result scramble_result() const {
        benday::Result result{.credits = state().world.tally.earned};
        if (outcome() != Outcome::running) {
            result.winners = scramble_leaders(state());
        }
        for (int seat = 0; seat < options().seats; ++seat) {
            result.scores.at(seat) = takings_of(state(), seat);
        }
        return result;
    }

    bool has_run_away() const {
        return state().world.ending == Ending::ran_away;
    }
};

class BinDay : public benday::Job {
public:
    explicit BinDay(const Tuning& tuning) : tuning_(tuning) {}

    const benday::JobFacts& facts() const override {
        return bin_day::facts();
    }

    std::uint64_t tuning_hash() const override {
        return tuning_.hash;
    }

    std::unique_ptr<benday::Game> make(const Options& asked) const override {
        const Options options = with_twist_of_map(asked);
        const auto town = std::make_shared<const Town>(town_for(options, tuning_));
        if (options.place == benday::own_place) {
            require_round(town, options);
        }
        const int attempt = choose_attempt(town, options);
        std::unique_ptr<benday::Game> game = make_round(town, options, attempt);
        if (!game) {
            throw benday::Error(
                fmt::format("attempt {} of this seed gives no level with this tuning", attempt));
        }
        return game;
    }

private:
    /// Says why, if a player's map has no room for a round.
    void require_round(const std::shared_ptr<const Town>& town, const Options& options) const {
        const std::string verdict = "the map cannot be proven: ";
        if (const std::optional<MapFault> fault = Reach(*town, tuning_).fault) {
            throw benday::Error(verdict + explain(*fault));
        }
        for (int attempt = 0; attempt < benday::ProofLimits{}.attempts; ++attempt) {
            if (make_level(town, tuning_, options, attempt)) {
                return;
            }
        }
        if (town->has_placed_work() && options.difficulty < steering_difficulty) {
            throw benday::Error(verdict + "too little of its work lies on the way to the finish");
        }
        throw benday::Error(
            verdict +
            (options.difficulty >= steering_difficulty
                 ? fmt::format(
                       "from difficulty {} on, it needs a second way round, by other streets, that "
                       "parts from the first four tiles or more after the depot",
                       steering_difficulty)
                 : "its streets have too little pavement for a day's work"));
    }

    /// Levels are proven with no gear. The storm is not proven, and takes the first that there is.
    int choose_attempt(const std::shared_ptr<const Town>& town, Options options) const {
        if (!options.attempt && read_extras(options).story == Story::storm) {
            const int last = benday::ProofLimits{}.attempts;
            int attempt = 0;
            while (attempt < last && !make_level(town, tuning_, options, attempt)) {
                ++attempt;
            }
            return attempt;
        }
        write_extras(options, {});
        benday::extra_time_extra().clear(options);
        const auto make_attempt = [&](int attempt) {
            return make_round(town, options, attempt);
        };
        return attempt_to_play(options, make_attempt, {.idle = rivals_in(options)});
    }

    /// Null if the attempt gives no level.
    std::unique_ptr<benday::Game> make_round(const std::shared_ptr<const Town>& town,
                                             Options options, int attempt) const {
        options = with_attempt(std::move(options), attempt);
        std::shared_ptr<const Level> level = make_level(town, tuning_, options, attempt);
        return level ? std::make_unique<Round>(std::move(options), std::move(level)) : nullptr;
    }

    Tuning tuning_;
};

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known =
        with_variants({.name = "bin-day",
                       .rules = 4,
                       .places = {"town", "village", benday::own_place},
                       .modes = {"round"},
                       .extras = extras_keys(),
                       .check_extras =
                           [](const Options& options) {
                               read_extras(options);
                               benday::rivals_extra().in(options);
                               benday::lasts_extra().in(options);
                               benday::extra_time_extra().in(options);
                           },
                       .read_map = read_map_text,
                       .events = {event_names.begin(), event_names.end()},
                       .most_twists = 2},
                      variants());
    return known;
}

bool is_at_home_in(std::string_view variant, std::string_view place) {
    return home_of(facts(), variant).value_or(place) == place;
}

std::vector<std::string_view> twists_for(const StreetMap& map) {
    std::vector<std::string_view> twists(facts().twists.begin(), facts().twists.end());
    std::erase_if(twists, [&](std::string_view twist) {
        return !is_at_home_in(twist, style_names.at(static_cast<std::size_t>(map.style)));
    });
    return twists;
}

void check_twist(const StreetMap& map, std::string_view file) {
    const std::vector<std::string_view> twists = twists_for(map);
    if (!map.twist.empty() && std::ranges::count(twists, map.twist) == 0) {
        throw benday::Error(fmt::format("{}: the twist of a {} map must be one of {}, not {}", file,
                                        style_names.at(static_cast<std::size_t>(map.style)),
                                        fmt::join(twists, ", "), benday::excerpt(map.twist)));
    }
}

StreetMap read_checked_map(const std::filesystem::path& file) {
    StreetMap map = read_map(file);
    check_twist(map, file.string());
    return map;
}

std::string style_of(const Options& options) {
    if (options.place != benday::own_place) {
        return options.place;
    }
    return std::string(
        style_names.at(static_cast<std::size_t>(parse_map(options.map, "the map").style)));
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<BinDay>(load_tuning(folders.layers("tuning/bin-day.toml")));
}

} // namespace oddjobs::bin_day
