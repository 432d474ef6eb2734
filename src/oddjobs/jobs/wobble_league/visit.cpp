#include "oddjobs/jobs/wobble_league/visit.hpp"

#include "benday/play/deeds.hpp"
#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"
#include "oddjobs/jobs/wobble_league/park/grounds_view.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Options;
using benday::Report;

class Visit : public benday::StateGame<Roam> {
public:
    /// A twist waits for the matches that the visit leads to.
    Visit(const Options& chosen, const Tuning& tuning, std::filesystem::path cache)
        : StateGame(chosen, {}, chosen, tuning), cache_(std::move(cache)) {}

    int tick() const override {
        return state().tick;
    }

    benday::Outcome outcome() const override {
        return state().is_over ? benday::Outcome::won : benday::Outcome::running;
    }

    Report stats() const override {
        const std::vector<std::string_view> found = names_of(state().member.found);
        const Area area = area_at(state().place_of(0));
        return Report::Fields{{"score", Report::List{0, 0}},
                              {"painted", Report::List{0, 0}},
                              {"area", area_names.at(static_cast<std::size_t>(area))},
                              {"found", Report::List(found.begin(), found.end())},
                              {"plunges", state().times(Happening::plunged)},
                              {"doors", state().times(Happening::door_opened)}};
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        Report::List listed;
        for (std::size_t arena = 0; arena < gates.size(); ++arena) {
            const vec2 mat = gates.at(arena).mat();
            listed.emplace_back(
                Report::Fields{{"place", arena_names.at(arena)},
                               {"mode", sport_names.at(static_cast<std::size_t>(state().sport))},
                               {"at", Report::List{mat.x, mat.y}}});
        }
        return {{"gates", std::move(listed)}};
    }

    benday::Result result() const override {
        return {.runs_on = true};
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        add_deeds(deeds, state().events, Happening::found, "found");
        return deeds;
    }

    std::optional<Options> next_level() const override {
        Options next = with_next_seed(options());
        Membership member = state().member;
        if (const std::optional<Arena> gate = state().gate) {
            member.gate = gate;
            next.place = arena_names.at(static_cast<std::size_t>(*gate));
            next.mode = sport_names.at(static_cast<std::size_t>(state().sport));
        }
        member.set_in(next);
        set_entrants(next, state().entrants());
        return next;
    }

    Options restart() const override {
        return without_extras(options());
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill /*skill*/) const override {
        return make_roaming_bot(state(), seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return make_grounds_view(state(), cache_);
    }

private:
    void play_tick(Roam& played, std::span<const benday::Input> inputs) override {
        wobble_league::step(played, inputs);
    }

    std::filesystem::path cache_;
};

} // namespace

std::unique_ptr<benday::Game> make_visit(const Options& options, const Tuning& tuning,
                                         const std::filesystem::path& cache) {
    // The grounds are the same for every seed, so a test proves them once.
    return std::make_unique<Visit>(with_attempt(options, options.attempt.value_or(0)), tuning,
                                   cache);
}

} // namespace oddjobs::wobble_league
