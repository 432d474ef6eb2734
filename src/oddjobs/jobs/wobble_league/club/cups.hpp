#pragma once

#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include <span>
#include <string>
#include <vector>

namespace oddjobs::wobble_league {

/// One of the club's matches in a cup.
struct CupMatch {
    Visitors visitors;
    Sport sport{};
    Arena arena{};
    std::string_view twist;
};

/// How a match has gone for the team in question.
enum class Verdict { lost, drawn, won };
constexpr std::array<std::string_view, 3> verdict_names{"lost", "drawn", "won"};

/// The club's try at a cup. Its seed decides the fixtures, and how the rivals do against each
/// other.
struct CupRun {
    int length() const;
    bool is_over() const;
    /// No sport or twist comes twice, and each rival plays at home. The first cup keeps to the
    /// first sports and `twists`, which are the plainest. There must be enough of those.
    std::vector<CupMatch> matches(std::span<const std::string_view> twists) const;

    int cup = 0;
    std::string seed;
    std::vector<Verdict> verdicts; ///< Of the matches so far.
};

/// A line of a cup's table.
struct Standing {
    int played() const;
    /// Three for a win, and one for a draw.
    int points() const;

    std::optional<int> rival;                         ///< Or else it is the club's.
    std::array<int, verdict_names.size()> verdicts{}; ///< How often it has had each.
};

/// From the top. Everybody plays everybody once, and the club is placed above those on its points.
std::vector<Standing> table_of(const CupRun& run);
/// The club's place in that table, from 0.
int place_in(const CupRun& run);
/// What a run that is over has won.
Trophy trophy_for(const CupRun& run);
/// A cup is open once the one before it has brought silver or gold.
bool is_cup_open(int cup, const Trophies& trophies);

} // namespace oddjobs::wobble_league
