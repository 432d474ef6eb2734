#pragma once

#include "benday/play/extra.hpp"
#include "benday/play/teams.hpp"

namespace oddjobs::dust_up {

enum class Side { tidy, mess };

constexpr std::array<std::string_view, 2> side_names{"tidy", "mess"};
inline constexpr std::array both_sides{Side::tidy, Side::mess};

constexpr std::size_t index_of(Side side) {
    return static_cast<std::size_t>(side);
}

constexpr Side rival_of(Side side) {
    return side == Side::tidy ? Side::mess : Side::tidy;
}

constexpr int rounds_in_a_match = 3;

/// The first two seats are rivals or partners.
constexpr std::array<std::string_view, 2> mode_names{"rivals", "partners"};

benday::Teams teams_of(const benday::Options& options);
int team_of(const benday::Options& options, int seat);

/// The side on which the first seat's team starts a match, if that is not tidy.
benday::Extra<Side> first_side_extra();

/// The rounds that each team has won in a match.
struct Score {
    /// Throws `benday::Error` unless a round is left to play.
    static Score of(const benday::Options& options);

    std::string text() const;

    int rounds_played() const;

    /// In the next round. The teams change sides after each.
    Side side_of(int team) const;

    /// Once that side has won the next round.
    Score after(Side winner) const;

    int leading_team() const;

    /// Whether the rounds that are left cannot change who wins the match.
    bool is_decided() const;

    /// A match of the ladder ends once it is decided. In any other, every round is played.
    bool ends_match(const benday::Options& options) const;

    std::array<int, 2> wins{};
    Side first_side = Side::tidy; ///< Of the first seat's team.
};

/// The score before a round, such as "1-0".
benday::Extra<Score> score_extra();

} // namespace oddjobs::dust_up
