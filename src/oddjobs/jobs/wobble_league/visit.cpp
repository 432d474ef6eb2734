#include "oddjobs/jobs/wobble_league/visit.hpp"

#include "benday/play/deeds.hpp"
#include "oddjobs/jobs/wobble_league/bot/roaming_bot.hpp"
#include "oddjobs/jobs/wobble_league/view/grounds_view.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Options;
using benday::Report;

class Visit : public benday::Game {
public:
    Visit(Options options, const Tuning& tuning, std::filesystem::path cache)
        : options_(std::move(options)), roam_(options_, tuning), cache_(std::move(cache)) {
        // The grounds are the same for every seed, so a test proves them once.
        options_.attempt = options_.attempt.value_or(0);
    }

    const Options& options() const override {
        return options_;
    }

    void step(std::span<const benday::Input> inputs) override {
        wobble_league::step(roam_, inputs);
    }

    int tick() const override {
        return roam_.tick;
    }

    benday::Outcome outcome() const override {
        return roam_.is_over ? benday::Outcome::won : benday::Outcome::running;
    }

    std::uint64_t hash() const override {
        return hash_of(roam_);
    }

    Report stats() const override {
        const std::vector<std::string_view> found = names_of(roam_.member.found);
        const Area area = area_at(on_ground(roam_.centre_of(roam_.animals.front())));
        return Report::Fields{{"score", Report::List{0, 0}},
                              {"painted", Report::List{0, 0}},
                              {"area", area_names.at(static_cast<std::size_t>(area))},
                              {"found", Report::List(found.begin(), found.end())},
                              {"plunges", roam_.times(Happening::plunged)},
                              {"doors", roam_.times(Happening::door_opened)}};
    }

    Report::Fields inspect(const benday::Survey& /*survey*/) const override {
        Report::List gates;
        for (const Gate& gate : roam_.layout.gates) {
            gates.emplace_back(
                Report::Fields{{"place", arena_names.at(static_cast<std::size_t>(gate.arena))},
                               {"mode", sport_names.at(static_cast<std::size_t>(gate.sport))},
                               {"at", Report::List{gate.mat.x, gate.mat.y}}});
        }
        return {{"gates", std::move(gates)}};
    }

    benday::Result result() const override {
        return {.runs_on = true};
    }

    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        add_deeds(deeds, roam_.events, Happening::found, "found");
        return deeds;
    }

    std::optional<Options> next_level() const override {
        Options next = with_next_seed(options_);
        Membership member = roam_.member;
        if (roam_.gate) {
            member.gate = roam_.gate->arena;
            next.place = arena_names.at(static_cast<std::size_t>(roam_.gate->arena));
            next.mode = sport_names.at(static_cast<std::size_t>(roam_.gate->sport));
        }
        member.set_in(next);
        set_entrants(next, roam_.fixture.entrants);
        return next;
    }

    Options restart() const override {
        return without_extras(options_);
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill /*skill*/) const override {
        return make_roaming_bot(roam_, seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return make_grounds_view(roam_, cache_);
    }

private:
    Options options_;
    Roam roam_;
    std::filesystem::path cache_;
};

} // namespace

std::unique_ptr<benday::Game> make_visit(const Options& options, const Tuning& tuning,
                                         const std::filesystem::path& cache) {
    return std::make_unique<Visit>(options, tuning, cache);
}

} // namespace oddjobs::wobble_league
