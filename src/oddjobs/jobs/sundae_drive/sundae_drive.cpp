#include "oddjobs/jobs/sundae_drive/sundae_drive.hpp"

#include "benday/core/error.hpp"
#include "benday/play/deeds.hpp"
#include "benday/play/state_game.hpp"
#include "benday/play/teams.hpp"
#include "benday/ui/drawn_over.hpp"
#include "oddjobs/jobs/sundae_drive/bot/crew_bot.hpp"
#include "oddjobs/jobs/sundae_drive/bot/pedlar.hpp"
#include "oddjobs/jobs/sundae_drive/highlights.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "oddjobs/jobs/sundae_drive/variants/variants.hpp"
#include "oddjobs/jobs/sundae_drive/view/drive_view.hpp"

#include <fmt/core.h>

namespace oddjobs::sundae_drive {
namespace {

using benday::Options;
using benday::Report;

Report report_chunk(const benday::EndlessRoads& roads, Chunk chunk) {
    constexpr std::string_view letters = "NESW";
    std::string sides;
    for (const Heading side : roads.sides(chunk)) {
        sides += letters[static_cast<std::size_t>(side)];
    }
    const Region region = make_region(roads, region_at(roads, chunk));
    const std::optional<Site> site = site_at(roads, chunk);
    return Report::Fields{
        {"x", chunk.x},
        {"y", chunk.y},
        {"roads", sides},
        {"region", fmt::format("{} {}", first_words.at(region.first_word),
                               second_words.at(region.second_word))},
        {"site", site ? Report(site_names.at(static_cast<std::size_t>(*site))) : Report()},
        {"depot", chunk == region.depot},
        {"landmark", chunk == region.landmark}};
}

/// Extra time makes customers wait longer, and still tip.
Tuning with_extra_time(Tuning tuning, const Options& options) {
    const int percent = benday::extra_time_extra().in(options).value_or(0);
    for (int* ticks : {&tuning.customers.patience_ticks, &tuning.counter.quick_ticks,
                       &tuning.counter.quick_ticks_a_part}) {
        *ticks += *ticks * percent / 100;
    }
    return tuning;
}

class Drive : public benday::StateGame<State> {
public:
    Drive(const Tuning& tuning, const Options& chosen)
        : StateGame(chosen, variants(), starting_state(with_extra_time(tuning, chosen), chosen)) {}

    int tick() const override {
        return state().tick;
    }

    benday::Outcome outcome() const override {
        return state().outcome;
    }

    Report stats() const override {
        const Progress& progress = state().progress;
        const Tally& tally = state().tally;
        return Report::Fields{{"money", progress.money},
                              {"earned", tally.earned},
                              {"sold", progress.sold},
                              {"run_over", progress.run_over},
                              {"metres", progress.metres},
                              {"chunks_loaded", state().city.loaded()},
                              {"tips", tally.tips},
                              {"throws", tally.throws},
                              {"restocks", tally.restocks},
                              {"orders", progress.orders_done},
                              {"regions", static_cast<int>(progress.regions.size())},
                              {"landmarks", static_cast<int>(progress.landmarks.size())},
                              {"walks", tally.walks},
                              {"days", tally.days},
                              {"stars", tally.stars},
                              {"best_streak", tally.best_streak},
                              {"dropped", tally.dropped},
                              {"stops", tally.stops},
                              {"jumps", tally.jumps},
                              {"towers", tally.towers},
                              {"rival", tally.rival_takings}};
    }

    Report::Fields inspect(const benday::Survey& survey) const override {
        Report::List chunks;
        for (int south = -survey.radius; south <= survey.radius; ++south) {
            for (int east = -survey.radius; east <= survey.radius; ++east) {
                chunks.push_back(
                    report_chunk(state().city.roads(), {survey.x + east, survey.y + south}));
            }
        }
        return {{"chunks", std::move(chunks)}};
    }

    /// Its money is its own, and is in the progress that `next_level` carries.
    benday::Result result() const override {
        if (state().parade) {
            return parade_result();
        }
        const Tally& tally = state().tally;
        benday::Result result{.stars = tally.stars,

                              .credits = tally.points,
                              .can_be_bettered =
                                  state().is_race && outcome() == benday::Outcome::won};
        result.scores.fill(tally.earned);
        return result;
    }

    /// The driver has a hand in every sale.
    std::vector<benday::Deed> deeds() const override {
        std::vector<benday::Deed> deeds;
        add_deeds(deeds, state().events, Happening::served, "served");
        add_deeds(deeds, state().events, Happening::toppled, "toppled");
        add_deeds(deeds, state().events, Happening::found_landmark, "landmark");
        add_deeds(deeds, state().events, Happening::order_done, "order");
        for (benday::Deed& deed : deeds) {
            deed.seats |= benday::only_seat(seat_at(state(), Post::wheel));
        }
        return deeds;
    }

    std::vector<benday::Highlight> highlights() const override {
        return highlights_of(state());
    }

    std::optional<Options> next_level() const override {
        if (state().is_race || state().parade) {
            return std::nullopt;
        }
        Options next = options();
        write_progress(next, progress_to_save(state()));
        return next;
    }

    std::unique_ptr<benday::Bot> make_bot(int seat, benday::Skill skill) const override {
        return adjusted(state().parade ? make_pedlar(state(), seat, knack_for(skill))
                                       : make_crew_bot(state(), seat, knack_for(skill)),
                        seat);
    }

    std::unique_ptr<benday::View> make_view() const override {
        return with_drawings(make_drive_view(state(), options()), variant_drawings());
    }

private:
    benday::Result parade_result() const {
        benday::Result result{.credits = state().tally.points};
        if (outcome() != benday::Outcome::running) {
            result.winners = parade_leaders(state());
        }
        for (int seat = 0; seat < options().seats; ++seat) {
            result.scores.at(seat) = side_takings(state(), seat);
        }
        return result;
    }

    void play_tick(State& played, std::span<const benday::Input> inputs) override {
        sundae_drive::step(played, inputs);
    }
};

class SundaeDrive : public benday::Job {
public:
    explicit SundaeDrive(const Tuning& tuning) : tuning_(tuning) {}

    const Tuning& tuning() const {
        return tuning_;
    }

    const benday::JobFacts& facts() const override {
        return sundae_drive::facts();
    }

    std::uint64_t tuning_hash() const override {
        return tuning_.hash;
    }

    std::unique_ptr<benday::Game> make(const Options& options) const override {
        return std::make_unique<Drive>(tuning_, options);
    }

private:
    Tuning tuning_;
};

} // namespace

const benday::JobFacts& facts() {
    static const benday::JobFacts known = with_variants(
        {.name = "sundae-drive",
         .rules = 3,
         .is_endless = true,
         .places = {"city"},
         .modes = {"drive"},
         .extras = {progress_extra().key(), days_extra().key(), benday::rivals_extra().key(),
                    benday::lasts_extra().key(), benday::extra_time_extra().key()},
         .check_extras =
             [](const Options& options) {
                 read_progress(options);
                 days_extra().in(options);
                 benday::rivals_extra().in(options);
                 benday::lasts_extra().in(options);
                 benday::extra_time_extra().in(options);
             },
         .events = {event_names.begin(), event_names.end()}},
        variants());
    return known;
}

std::unique_ptr<benday::Job> open(const Folders& folders) {
    return std::make_unique<SundaeDrive>(load_tuning(folders.layers("tuning/sundae-drive.toml")));
}

const Tuning& tuning_of(const benday::Job& job) {
    return dynamic_cast<const SundaeDrive&>(job).tuning();
}

} // namespace oddjobs::sundae_drive
