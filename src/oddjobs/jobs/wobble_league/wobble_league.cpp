#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

#include "benday/core/hash.hpp"
#include "benday/play/proof.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/wobble_league/bot/animal_bot.hpp"
#include "oddjobs/jobs/wobble_league/highlights.hpp"
#include "oddjobs/jobs/wobble_league/rules/rules.hpp"
#include "oddjobs/jobs/wobble_league/rules/stats.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"
#include "oddjobs/jobs/wobble_league/variants/variants.hpp"
#include "oddjobs/jobs/wobble_league/view/round_view.hpp"
#include "oddjobs/jobs/wobble_league/visit.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

std::vector<benday::Input> with_idle_visitors(const State& state,
                                              std::span<const benday::Input> inputs) {
    const std::span seats = inputs.first(state.fixture.teams.seats);
    std::vector<benday::Input> all(seats.begin(), seats.end());
    all.resize(state.animals.size());
    return all;
}

class Round : public benday::StateGame<State> {
public:
    Round(const Options& chosen, std::shared_ptr<const Pitch> pitch, const Tuning& tuning,
          std::filesystem::path cache, bool are_visitors_idle)
        : StateGame(chosen, variants(), chosen, std::move(pitch), tuning), cache_(std::move(cache)),
          are_visitors_idle_(are_visitors_idle) {}

    int tick() const override {
        return state().tick;
    }

    Outcome outcome() const override {
        if (!state().is_over) {
            return Outcome::running;
        }
        return state().winner == 0 ? Outcome::won : Outcome::lost;
    }

    Report stats() const override {
        return stats_of(state());
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        Report::List wall;
        for (const Post& post : state().plan().outline) {
            wall.emplace_back(Report::List{post.at.x, post.at.y});
        }
        return {{"wall", std::move(wall)},
                {"texels", state().pitch->scoring_texels()},
                {"layout", benday::hash_digits(state().pitch->layout_hash())}};
    }

    benday::Result result() const override {
        const SportRules& sport = rules_of(state().fixture.sport);
        benday::Result result{.winners = state().fixture.seats_of(state().winner)};
        for (int seat = 0; seat < options().seats; ++seat) {
            result.credits.at(seat) = sport.credit_of(state().animals.at(seat));
            result.scores.at(seat) = sport.record_of(state(), state().team_of(seat));
        }
        return result;
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        for (const Event& event : state().events) {
            const benday::SeatSet scorers = state().fixture.seats_of(event.team);
            if (event.what == Happening::goal) {
                deeds.push_back({"goal", scorers & benday::only_seat(event.seat)});
            } else if (event.what == Happening::ring_out) {
                deeds.push_back({"ring_out", scorers & benday::only_seat(event.other)});
            }
        }
        if (state().is_over && state().is_playing(Sport::paint_ball)) {
            deeds.push_back({"paint_win", result().winners});
        }
        return deeds;
    }

    std::vector<benday::Highlight> highlights() const override {
        return highlights_of(state());
    }

    /// The grounds again, for those who came through a gate.
    std::optional<Options> next_level() const override {
        Membership member = Membership::of(options());
        if (!member.gate || !state().is_over) {
            return std::nullopt;
        }
        Options back = retry();
        back.place = grounds_name;
        member.wins += state().winner == 0 ? 1 : 0;
        member.set_in(back);
        return back;
    }

    /// The same animals play again, though the seed that picked them is gone.
    Options retry() const override {
        Options rematch = with_next_seed(options());
        set_entrants(rematch, state().fixture.entrants);
        return rematch;
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(make_animal_bot(state(), options().seed, seat, skill), seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_round_view(state(), cache_), variant_drawings());
    }

private:
    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        wobble_league::step(played, are_visitors_idle_ ? with_idle_visitors(played, inputs)
                                                       : with_visitors(played, inputs));
    }

    std::filesystem::path cache_;
    bool are_visitors_idle_; ///< As they are while the match is proven.
};

class WobbleLeague : public benday::Job {
public:
    explicit WobbleLeague(const Folders& folders)
        : tuning_(load_tuning(folders.layers("tuning/wobble-league.toml"))), cache_(folders.cache) {
    }

    const benday::JobFacts& facts() const override {
        return wobble_league::facts();
    }

    std::uint64_t tuning_hash() const override {
        return tuning_.hash;
    }

    std::unique_ptr<benday::Game> make(const Options& options) const override {
        const Fixture fixture = Fixture::of(options);
        if (fixture.is_roaming) {
            return make_visit(options, tuning_, cache_);
        }
        const auto pitch = std::make_shared<const Pitch>(fixture.arena);
        const auto make_round = [&](int attempt, bool is_proof) {
            return std::make_unique<Round>(with_attempt(options, attempt), pitch, tuning_, cache_,
                                           is_proof);
        };
        const auto make_attempt = [&](int attempt) {
            return make_round(attempt, true);
        };
        const benday::ProofLimits limits{.idle = ~fixture.seats_of(0)};
        return make_round(attempt_to_play(options, make_attempt, limits), false);
    }

private:
    Tuning tuning_;
    std::filesystem::path cache_;
};

void check_extras(const Options& options) {
    Fixture::of(options);
    Membership::of(options);
}

std::vector<std::string_view> places() {
    std::vector<std::string_view> names(arena_names.begin(), arena_names.end());
    names.push_back(grounds_name);
    return names;
}

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known =
        with_variants({.name = "wobble-league",
                       .rules = 4,
                       .fewest_seats = 2,
                       .is_contest = true,
                       .places = places(),
                       .modes = {sport_names.begin(), sport_names.end()},
                       .extras = extras_keys(),
                       .check_extras = check_extras,
                       .events = {event_names.begin(), event_names.end()}},
                      variants());
    return known;
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<WobbleLeague>(folders);
}

} // namespace oddjobs::wobble_league
