#include "oddjobs/jobs/sundae_drive/career/career.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"
#include "oddjobs/jobs/sundae_drive/variants/variants.hpp"

#include <algorithm>
#include <tuple>

namespace oddjobs::sundae_drive {
namespace {

// Each is a three-way merge: `saved` gets what has changed from `before` to `now`.

void merge_count(int& saved, int before, int now, int most = largest_count) {
    saved = std::clamp(saved + (now - before), 0, most);
}

template <typename Value>
void merge_value(Value& saved, const Value& before, const Value& now) {
    if (now != before) {
        saved = now;
    }
}

void merge_finds(std::vector<RegionId>& saved, const std::vector<RegionId>& before,
                 const std::vector<RegionId>& now) {
    for (const RegionId region : now) {
        if (std::ranges::count(before, region) == 0 && std::ranges::count(saved, region) == 0) {
            remember(saved, region);
        }
    }
}

void merge_truck(Progress& saved, const Progress& before, const Progress& now) {
    for (int Progress::* count :
         {&Progress::money, &Progress::sold, &Progress::run_over, &Progress::metres,
          &Progress::orders_done, &Progress::built, &Progress::stars, &Progress::day}) {
        merge_count(saved.*count, before.*count, now.*count);
    }
    for (int Progress::* value :
         {&Progress::freezer, &Progress::jingle, &Progress::livery, &Progress::ticks_today}) {
        merge_value(saved.*value, before.*value, now.*value);
    }
    merge_value(saved.today, before.today, now.today);
    saved.best_day = std::max(saved.best_day, now.best_day);
    for (std::size_t index = 0; index < saved.gadgets.size(); ++index) {
        merge_value(saved.gadgets.at(index), before.gadgets.at(index), now.gadgets.at(index));
    }
    for (std::size_t index = 0; index < saved.regulars.size(); ++index) {
        merge_count(saved.regulars.at(index), before.regulars.at(index), now.regulars.at(index));
    }
    for (std::size_t index = 0; index < saved.flavours.size(); ++index) {
        Flavour& flavour = saved.flavours[index];
        merge_value(flavour.is_owned, before.flavours[index].is_owned,
                    now.flavours[index].is_owned);
        merge_count(flavour.stock, before.flavours[index].stock, now.flavours[index].stock,
                    most_stock);
    }
}

void merge_city(Progress& saved, const Progress& before, const Progress& now) {
    merge_value(saved.orders, before.orders, now.orders);
    merge_value(saved.dips, before.dips, now.dips);
    merge_finds(saved.regions, before.regions, now.regions);
    merge_finds(saved.landmarks, before.landmarks, now.landmarks);
    merge_finds(saved.heard_of, before.heard_of, now.heard_of);
    const auto place_of = [](const Progress& progress) {
        const benday::Pose parked = progress.parked.value_or(benday::Pose{});
        return std::tuple(progress.chunk, progress.parked.has_value(), parked.position,
                          parked.forward);
    };
    if (place_of(now) != place_of(before)) {
        saved.chunk = now.chunk;
        saved.parked = now.parked;
    }
}

std::vector<RoundKind> party_rounds() {
    using enum LineUp;
    return {
        {.name = "scoop-off", .icon = "sundae", .mode = scoop_off_mode},
        {.name = "food-fight", .icon = "dodge", .mode = scoop_off_mode, .counts = "splat"},
        {.name = "double-scoop",
         .line_up = pairs,
         .icon = "thrown_cone",
         .mode = scoop_off_mode,
         .counts = "served",
         .hides_score = true},
        {.name = "head-waiter", .line_up = solo, .icon = "tower", .mode = scoop_off_mode},
    };
}

void plan_party_round(benday::Options& options, const RoundSetting& setting) {
    write_progress(options, {.livery = setting.save.section<Career>().progress.livery});
}

Rack paints() {
    return {.name = paints_rack,
            .wares = livery_names,
            .key_prefix = "LIVERY_",
            .shelf = 2,
            .is_earned =
                [](const Save& save, int livery) {
                    return feat_for(save.section<Career>().progress, livery).is_done();
                },
            .put_on =
                [](Save& save, int livery) {
                    save.section<Career>().progress.livery = livery;
                }};
}

} // namespace

Career Career::read(const benday::Entry& entry) {
    return {.seed = entry["seed"].text(),
            .progress = Progress::read(entry),
            .races = {.best = entry["race"]["best"].whole(0, largest_count, 0),
                      .wins = entry["race"]["wins"].whole(0, largest_count, 0),
                      .last_day = entry["race"]["last_day"].text(),
                      .best_that_day = entry["race"]["best_that_day"].whole(0, largest_count, 0)}};
}

void Career::write(benday::Report& to) const {
    to["seed"] = seed;
    progress.write(to);
    to["race"]["best"] = races.best;
    to["race"]["wins"] = races.wins;
    to["race"]["last_day"] = races.last_day;
    to["race"]["best_that_day"] = races.best_that_day;
}

void set_next_drive(benday::Options& options, const Career& career) {
    options.seed = career.seed;
    write_progress(options, career.progress);
    days_extra().set(options, 1);
}

void keep_drive(Save& save, const Progress& before, const benday::Options& onward,
                const std::string& time) {
    const Progress now = read_progress(onward);
    auto& career = save.section<Career>();
    if (career.seed.empty()) {
        career.seed = onward.seed;
    }
    merge_truck(career.progress, before, now);
    if (career.seed == onward.seed) {
        merge_city(career.progress, before, now);
    }
    save.last_game = {time, "sundae-drive", onward.place, onward.seats};
}

void RaceRecords::enter(const std::string& day, int takings, bool is_won) {
    best_that_day = std::max(day == last_day ? best_that_day : 0, takings);
    last_day = day;
    best = std::max(best, takings);
    count_up(wins, is_won ? 1 : 0);
}

void move_to_city(Career& career, std::string seed) {
    career.seed = std::move(seed);
    career.progress.leave_city();
}

const JobCareer& job_career() {
    static const JobCareer described{
        .save = save_section<Career>(),
        .achievements = {{"big_scoop", "served", 100},
                         {"sightseer", "landmark", 3},
                         {"tall_order", "order", 5},
                         {"street_skittles", "toppled", 20},
                         {"cold_war", "", 1, "rival",
                          [](const Save& save) {
                              return save.section<Career>().races.wins;
                          }},
                         {"sweet_success", "", 15, "sundae",
                          [](const Save& save) {
                              return save.section<Career>().progress.stars;
                          }}},
        .party_rounds = party_rounds(),
        .plan_party_round = plan_party_round,
        .wages = {"ice_cream"},
        .rack = paints()};
    return described;
}

} // namespace oddjobs::sundae_drive
