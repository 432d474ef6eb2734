#include "oddjobs/jobs/dust_up/dust_up.hpp"

#include "benday/play/deeds.hpp"
#include "benday/play/proof.hpp"
#include "benday/play/state_game.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "oddjobs/jobs/dust_up/view/round_view.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Options;
using benday::Outcome;
using benday::Report;

Report point_report(ivec2 point) {
    return Report::List{point.x / 1000.0, point.y / 1000.0};
}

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
        Report::Fields meters;
        for (const Side side : both_sides) {
            meters.push_back(
                {std::string(side_names.at(index_of(side))), state().percent_of(side)});
        }
        return Report::Fields{{"winner", state().winner
                                             ? Report(side_names.at(index_of(*state().winner)))
                                             : Report()},
                              {"laps", state().times(Happening::crossed_seam)},
                              {"meters", std::move(meters)},
                              {"score", score().text()},
                              {"broken", state().times(Happening::broke)},
                              {"cleaned", state().times(Happening::cleaned)},
                              {"rides", state().times(Happening::rode)},
                              {"boosts", state().times(Happening::boosted)},
                              {"whirls", state().times(Happening::whirled)},
                              {"bubbles", state().times(Happening::bubbled)},
                              {"bounces", state().times(Happening::bounced)}};
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        Report::List things;
        for (const Thing& thing : state().things) {
            things.emplace_back(
                Report::Fields{{"kind", kind_names.at(static_cast<std::size_t>(thing.kind))},
                               {"at", point_report(thing.at)},
                               {"health", thing.health}});
        }
        return {{"length", state().house.ring.length / 1000}, {"things", std::move(things)}};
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

    std::optional<Options> next_level() const override {
        if (!state().winner || score().rounds_played() == rounds_in_a_match) {
            return std::nullopt;
        }
        Options next = options();
        next.attempt.reset();
        score_extra().set(next, score());
        return next;
    }

    Options retry() const override {
        return without_extras(with_next_seed(options()));
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(make_alien_bot(state(), options().seed, seat, skill), seat);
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
}

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known =
        with_variants({.name = "dust-up",
                       .rules = 2,
                       .fewest_seats = 2,
                       .usual_seats = 2,
                       .is_contest = true,
                       .places = {house_names.begin(), house_names.end()},
                       .modes = {mode_names.begin(), mode_names.end()},
                       .extras = {score_extra().key()},
                       .check_extras = check_extras,
                       .events = {event_names.begin(), event_names.end()}},
                      variants());
    return known;
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<DustUp>(folders);
}

} // namespace oddjobs::dust_up
