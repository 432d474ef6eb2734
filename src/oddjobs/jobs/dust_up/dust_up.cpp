#include "oddjobs/jobs/dust_up/dust_up.hpp"

#include "benday/play/deeds.hpp"
#include "benday/play/proof.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"
#include "oddjobs/jobs/dust_up/highlights.hpp"
#include "oddjobs/jobs/dust_up/house/cast.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/jobs/dust_up/rules/stats.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "oddjobs/jobs/dust_up/view/round_view.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

class Round : public benday::StateGame<State> {
public:
    Round(const Options& chosen, const Tuning& tuning)
        : StateGame(chosen, variants(), chosen, tuning) {}

    int tick() const override {
        return state().tick;
    }

    Outcome outcome() const override {
        if (!state().winner) {
            return Outcome::running;
        }
        return state().winner == state().aliens.front().side ? Outcome::won : Outcome::lost;
    }

    Report stats() const override {
        return stats_of(state(), score());
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        return describe_house(state());
    }

    benday::Result result() const override {
        benday::Result result;
        for (int seat = 0; seat < options().seats; ++seat) {
            result.winners[seat] = state().winner == state().aliens.at(seat).side;
            result.credits.at(seat) = state().aliens.at(seat).finished;
        }
        return result;
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        add_deeds(deeds, state().events, Happening::broke, "broke");
        add_deeds(deeds, state().events, Happening::cleaned, "cleaned");
        add_deeds(deeds, state().events, Happening::bounced, "bounced");
        add_deeds(deeds, state().events, Happening::whirled, "whirled");
        return deeds;
    }

    std::vector<benday::Highlight> highlights() const override {
        return highlights_of(state());
    }

    std::optional<Options> next_level() const override {
        if (!state().winner || score().ends_match(options())) {
            return std::nullopt;
        }
        Options next = options();
        next.attempt.reset();
        next.twist = next.twist.empty() ? "" : twist_after(next.twist);
        score_extra().set(next, score());
        return next;
    }

    /// On the ladder, a match that is won leads to the next rung.
    Options retry() const override {
        Options next = with_next_seed(options());
        score_extra().clear(next);
        const std::optional<int> rung = rung_of(next);
        if (!rung) {
            return next;
        }
        const bool climbs =
            score().is_decided() && score().leading_team() == 0 && *rung + 1 < std::ssize(rivals);
        return at_rung(next, *rung + (climbs ? 1 : 0), twist_for_seed(next.seed));
    }

    /// A rival of the ladder plays with its own skill and habits.
    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        const std::optional<int> rung = rung_of(options());
        const Rival player =
            rung && team_of(options(), seat) == 1 ? rivals.at(*rung) : Rival{.skill = skill};
        return adjusted(make_alien_bot(state(), options().seed, seat, player.skill, player.habits),
                        seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_round_view(state(), options()), variant_drawings());
    }

private:
    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        dust_up::step(played, inputs);
    }

    /// With this round, once it has ended.
    Score score() const {
        const Score before = Score::of(options());
        return state().winner ? before.after(*state().winner) : before;
    }
};

class DustUp : public benday::Job {
public:
    explicit DustUp(const Folders& folders)
        : tuning_(load_tuning(folders.layers("tuning/dust-up.toml"))) {}

    const benday::JobFacts& facts() const override {
        return dust_up::facts();
    }

    std::uint64_t tuning_hash() const override {
        return tuning_.hash;
    }

    /// The proof is against rivals who stand still. One against rivals who try would only keep
    /// those rounds that favour the first seat.
    std::unique_ptr<benday::Game> make(const Options& options) const override {
        const auto make_attempt = [&](int attempt) {
            return std::make_unique<Round>(with_attempt(options, attempt), tuning_);
        };
        const benday::ProofLimits limits{.idle = teams_of(options).seats_of(1)};
        return make_attempt(attempt_to_play(options, make_attempt, limits));
    }

private:
    Tuning tuning_;
};

void check_extras(const Options& options) {
    Score::of(options);
    cast_of(options);
    benday::lasts_extra().in(options);
    benday::extra_time_extra().in(options);
}

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known = with_variants(
        {.name = "dust-up",
         .rules = 3,
         .fewest_seats = 2,
         .usual_seats = 2,
         .is_contest = true,
         .places = {house_names.begin(), house_names.end()},
         .modes = {mode_names.begin(), mode_names.end()},
         .extras = {score_extra().key(), rung_extra().key(), breeds_extra().key(),
                    hats_extra().key(), first_side_extra().key(), benday::rivals_extra().key(),
                    benday::lasts_extra().key(), benday::extra_time_extra().key()},
         .check_extras = check_extras,
         .events = {event_names.begin(), event_names.end()}},
        variants());
    return known;
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<DustUp>(folders);
}

} // namespace oddjobs::dust_up
