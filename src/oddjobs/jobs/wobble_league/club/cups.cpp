#include "oddjobs/jobs/wobble_league/club/cups.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/random.hpp"
#include "benday/core/text.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Skill;

struct Entrance {
    std::string_view rival;
    Skill skill = Skill::fair;
};

/// In the order in which the club meets them.
std::vector<Visitors> field_of(int cup) {
    const std::array<std::vector<Entrance>, cup_names.size()> fields{{
        {{"bargers", Skill::clumsy}, {"pogo-sticks", Skill::clumsy}, {"windmills", Skill::fair}},
        {{"limbo-club", Skill::clumsy}, {"snappers"}, {"bargers"}, {"sticklers"}},
        {{"windmills"},
         {"pogo-sticks"},
         {"limbo-club"},
         {"bargers", Skill::sharp},
         {"snappers", Skill::sharp}},
        {{"pogo-sticks", Skill::sharp},
         {"windmills", Skill::sharp},
         {"limbo-club", Skill::sharp},
         {"snappers", Skill::sharp},
         {"sticklers", Skill::sharp}},
    }};
    std::vector<Visitors> field;
    for (const Entrance& entrance : fields.at(cup)) {
        field.push_back(
            {benday::require_name("rival", entrance.rival, rival_names), entrance.skill});
    }
    return field;
}

void note(Standing& one, Standing& other, Verdict for_one) {
    const auto index = static_cast<std::size_t>(for_one);
    ++one.verdicts.at(index);
    ++other.verdicts.at(verdict_names.size() - 1 - index);
}

/// Two rivals meet half way round from one's match with the club to the other's. With an even
/// number of teams, everybody then plays once in each round.
std::size_t round_of(std::size_t one, std::size_t other, std::size_t rounds) {
    const std::size_t sum = one + other;
    return (sum % 2 == 0 ? sum : sum + rounds) / 2 % rounds;
}

/// Matches between rivals are not played out. Their form and their skill load the dice.
Verdict roll_for(const Visitors& one, const Visitors& other, benday::Random& random) {
    constexpr int draws = 10;
    const auto strength = [](const Visitors& team) {
        return rival_at(team.rival).form / 2 + 25 * static_cast<int>(team.skill);
    };
    if (random.percent(draws)) {
        return Verdict::drawn;
    }
    return random.percent(std::clamp(50 + strength(one) - strength(other), 10, 90)) ? Verdict::won
                                                                                    : Verdict::lost;
}

} // namespace

int CupRun::length() const {
    return static_cast<int>(field_of(cup).size());
}

bool CupRun::is_over() const {
    return std::ssize(verdicts) >= length();
}

std::vector<CupMatch> CupRun::matches(std::span<const std::string_view> twists) const {
    BENDAY_ASSERT(std::ssize(twists) >= length());
    benday::Random random(seed, "cup-fixtures", cup);
    const auto choices = [&](std::size_t all) {
        return cup == 0 ? static_cast<std::size_t>(length()) : all;
    };
    std::vector<int> sports(choices(sport_names.size()));
    std::iota(sports.begin(), sports.end(), 0);
    random.shuffle(sports);
    const std::span allowed = twists.first(choices(twists.size()));
    std::vector<std::string_view> drawn(allowed.begin(), allowed.end());
    random.shuffle(drawn);
    std::vector<CupMatch> all;
    for (const Visitors& visitors : field_of(cup)) {
        const int home = benday::require_name("home", rival_at(visitors.rival).home, arena_names);
        all.push_back({visitors, static_cast<Sport>(sports.at(all.size())),
                       static_cast<Arena>(home), drawn.at(all.size())});
    }
    return all;
}

int Standing::played() const {
    return std::accumulate(verdicts.begin(), verdicts.end(), 0);
}

int Standing::points() const {
    return 3 * verdicts.at(static_cast<std::size_t>(Verdict::won)) +
           verdicts.at(static_cast<std::size_t>(Verdict::drawn));
}

std::vector<Standing> table_of(const CupRun& run) {
    const std::vector<Visitors> field = field_of(run.cup);
    BENDAY_ASSERT(run.verdicts.size() <= field.size());
    std::vector<Standing> table{{}};
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t one = 0; one < field.size(); ++one) {
        table.push_back({field[one].rival});
        for (std::size_t other = 0; other < one; ++other) {
            pairs.emplace_back(one, other);
        }
    }
    for (std::size_t match = 0; match < run.verdicts.size(); ++match) {
        note(table.front(), table.at(1 + match), run.verdicts[match]);
    }
    benday::Random random(run.seed, "cup-results", run.cup);
    for (const auto& [one, other] : pairs) {
        const Verdict verdict = roll_for(field[one], field[other], random);
        if (round_of(one, other, field.size()) < run.verdicts.size()) {
            note(table.at(1 + one), table.at(1 + other), verdict);
        }
    }
    // The club has no rival's number, and so comes first among equals.
    std::ranges::sort(table, {},
                      [](const Standing& line) { return std::pair{-line.points(), line.rival}; });
    return table;
}

int place_in(const CupRun& run) {
    const std::vector<Standing> table = table_of(run);
    return static_cast<int>(std::ranges::find(table, std::optional<int>(), &Standing::rival) -
                            table.begin());
}

Trophy trophy_for(const CupRun& run) {
    BENDAY_ASSERT(run.is_over());
    constexpr std::array by_place{Trophy::gold, Trophy::silver, Trophy::bronze};
    const int place = place_in(run);
    return place < std::ssize(by_place) ? by_place.at(place) : Trophy::none;
}

bool is_cup_open(int cup, const Trophies& trophies) {
    return cup == 0 || trophies.at(cup - 1) >= Trophy::silver;
}

} // namespace oddjobs::wobble_league
