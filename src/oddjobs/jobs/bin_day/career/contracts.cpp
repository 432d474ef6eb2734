#include "oddjobs/jobs/bin_day/career/contracts.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::bin_day {
namespace {

constexpr std::array<int, 2 * days_in_a_place> twists_on_day{0, 1, 1, 1, 0, 1, 1, 2, 2, 0};

using Terms = std::pair<Reward, Catch>;

constexpr std::array all_terms{
    Terms{Reward::bonus, Catch::two_stars},       Terms{Reward::bonus, Catch::bare_lorry},
    Terms{Reward::bonus, Catch::no_shop},         Terms{Reward::gear, Catch::no_shop},
    Terms{Reward::gear, Catch::half_pay},         Terms{Reward::gear, Catch::two_stars},
    Terms{Reward::rerolls, Catch::none},          Terms{Reward::sale, Catch::two_stars},
    Terms{Reward::sale, Catch::bare_crew},        Terms{Reward::second_chance, Catch::half_pay},
    Terms{Reward::second_chance, Catch::no_shop}, Terms{Reward::second_chance, Catch::bare_crew}};

/// The order in which twists are dealt.
enum class Rank { never_played, played, locked, kept_for_village };

bool is_listed(const std::vector<std::string>& twists, std::string_view twist) {
    return std::ranges::find(twists, twist) != twists.end();
}

/// Whether the village would still have enough unlocked twists if the town took one of them.
bool can_village_spare_a_twist(const RunTuning& tuning, const Career& career, const Run& run) {
    const int needed =
        std::accumulate(twists_on_day.begin() + days_in_a_place, twists_on_day.end(), 0);
    const auto is_left = [&](std::string_view twist) {
        const bool is_its_own = home_of(facts(), twist) == "village";
        return is_at_home_in(twist, "village") && !is_listed(run.twists_dealt, twist) &&
               (is_its_own || may_deal(tuning, career, run, twist));
    };
    return std::ranges::count_if(facts().twists, is_left) > needed;
}

Rank rank_of(const RunTuning& tuning, const Career& career, const Run& run,
             std::string_view twist) {
    const bool is_shared = !run.is_in_village() && is_at_home_in(twist, "village");
    const bool is_unlocked = may_deal(tuning, career, run, twist);
    if (is_shared && !(is_unlocked && can_village_spare_a_twist(tuning, career, run))) {
        return Rank::kept_for_village;
    }
    if (!is_unlocked) {
        return Rank::locked;
    }
    const bool is_known = run.kind == RunKind::daily || is_listed(career.twists_played, twist);
    return is_known ? Rank::played : Rank::never_played;
}

/// The twists that the next day may have, in the order of the deal.
std::vector<std::string> twists_on_offer(const RunTuning& tuning, const Career& career,
                                         const Run& run, int fewest) {
    std::vector<std::string_view> shuffled = facts().twists;
    benday::Random(run.seed, "twists", run.days_done).shuffle(shuffled);
    std::vector<std::string> offered;
    for (const Rank rank :
         {Rank::never_played, Rank::played, Rank::locked, Rank::kept_for_village}) {
        for (const std::string_view twist : shuffled) {
            const bool is_wanted = rank < Rank::locked || std::ssize(offered) < fewest;
            if (is_wanted && is_at_home_in(twist, run.place()) &&
                !is_listed(run.twists_dealt, twist) &&
                rank_of(tuning, career, run, twist) == rank) {
                offered.emplace_back(twist);
            }
        }
    }
    return offered;
}

/// Whether both the reward and the catch would make a difference. A finale sets its own stars, and
/// may have no morning after it.
bool would_act(Terms terms, const Run& run, bool has_gift) {
    const bool is_round = run.mode() == round_mode;
    const auto [reward, snag] = terms;
    const bool needs_round = reward == Reward::rerolls || reward == Reward::sale ||
                             snag == Catch::no_shop || snag == Catch::two_stars;
    return (is_round || !needs_round) && (reward != Reward::gear || has_gift) &&
           (snag != Catch::bare_lorry || run.extras.truck != Gear{}) &&
           (snag != Catch::bare_crew || run.extras.crew != Extras{}.crew);
}

std::array<Terms, 2> deal_terms(const RunTuning& tuning, const Career& career, const Run& run) {
    const bool has_gift = gift_for(tuning, career, run).has_value();
    std::vector<Terms> apt(all_terms.begin(), all_terms.end());
    benday::Random(run.seed, "terms", run.days_done).shuffle(apt);
    std::erase_if(apt, [&](Terms terms) { return !would_act(terms, run, has_gift); });
    BENDAY_ASSERT(!apt.empty());

    const Terms first = apt.front();
    std::erase_if(apt, [&](Terms terms) { return terms.first == first.first; });
    const auto unlike =
        std::ranges::find_if(apt, [&](Terms terms) { return terms.second != first.second; });
    if (unlike != apt.end()) {
        return {first, *unlike};
    }
    // Tuning that locks all gear leaves a finale only one reward.
    return {first, apt.empty() ? Terms{} : apt.front()};
}

} // namespace

bool has_choice_of_contract(const Run& run) {
    return run.days_done > 0 && run.extras.story == Story::ordinary;
}

std::array<Contract, 2> deal_contracts(const RunTuning& tuning, const Career& career,
                                       const Run& run) {
    const int wanted = run.extras.story == Story::storm ? 0 : twists_on_day.at(run.days_done);
    const std::vector<std::string> twists = twists_on_offer(tuning, career, run, wanted);
    const auto [first, second] = deal_terms(tuning, career, run);

    // Where twists run short, the second contract shares some with the first.
    const auto each = std::min<std::ptrdiff_t>(wanted, std::ssize(twists));
    const auto second_end = twists.begin() + std::min(2 * each, std::ssize(twists));
    return {Contract{{twists.begin(), twists.begin() + each}, first.first, first.second},
            Contract{{second_end - each, second_end}, second.first, second.second}};
}

Contract plain_contract(const RunTuning& tuning, const Career& career, const Run& run) {
    return {.twists = deal_contracts(tuning, career, run).front().twists};
}

std::optional<PowerUp> gift_for(const RunTuning& tuning, const Career& career, const Run& run) {
    auto shuffled = power_ups;
    benday::Random(run.seed, "gift", run.days_done).shuffle(shuffled);
    for (const PowerUpFacts& gear : shuffled) {
        if (!gear.is_personal && run.extras.truck.has_room_for(gear.which) &&
            may_stock(tuning, career, run, gear.which)) {
            return gear.which;
        }
    }
    return std::nullopt;
}

int bonus_for(const RunTuning& tuning, const Run& run) {
    return tuning.for_crew_of(run.seats, tuning.bonus_per_day) * (run.days_done + 1);
}

void sign_contract(const RunTuning& tuning, Career& career, RunKind kind,
                   const Contract& contract) {
    std::optional<Run>& run = career.run_of(kind);
    if (!run || run->contract) {
        return;
    }
    const std::optional<PowerUp> gift = gift_for(tuning, career, *run);
    if (contract.reward == Reward::gear && gift) {
        run->extras.truck.add(*gift);
    }
    run->second_chances += contract.reward == Reward::second_chance ? 1 : 0;
    run->twists_dealt.insert(run->twists_dealt.end(), contract.twists.begin(),
                             contract.twists.end());
    run->contract = contract;
}

} // namespace oddjobs::bin_day
