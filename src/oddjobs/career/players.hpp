#pragma once

#include "benday/core/entry.hpp"
#include "benday/play/costume.hpp"
#include "oddjobs/career/chronicle.hpp"

#include <map>

namespace oddjobs {

struct Save;

constexpr std::size_t longest_player_name = 24; ///< Bytes.
constexpr std::size_t most_benched_players = 28;

/// The game's speed, and the time that is added to its limits, in percent.
constexpr std::array speed_choices{100, 85, 70, 55};
constexpr std::array extra_time_choices{0, 25, 50, 100};

struct Assists {
    int speed = 100;
    int extra_time = 0;
    bool holds = false; ///< Holding a button does for tapping it.
};

struct PlayerRecords {
    int games = 0; ///< The levels and rounds that they have played to the end.
    int nights = 0;
    int nights_won = 0;
    int best_night = 0;                            ///< In points.
    std::map<std::string, int, std::less<>> feats; ///< How often they have had each highlight.
};

/// Texts by name, such as a job's choice of animal or a key for an action.
using NamedTexts = std::map<std::string, std::string, std::less<>>;

/// The index among `names` of the text of that name, or 0.
int choice_in(const NamedTexts& texts, std::string_view name,
              std::span<const std::string_view> names);

/// A person, and what they keep under their name. Their costume is the seat's while they have one.
struct Player {
    std::string name; ///< Empty for one who goes by the seat's number.
    Assists assists;
    PlayerRecords records;
    NamedTexts bindings; ///< Those that are their own, by such as "gamepad.dash".
};

/// A player who has no seat just now.
struct BenchedPlayer {
    Player player;
    benday::Costume costume;
    NamedTexts looks; ///< What the jobs with casts of their own keep for a seat.
};

/// These read and write `crew` and `bench`. Reading throws a `benday::Error` that names the key.
void read_players(const benday::Entry& document, Save& save);
void write_players(benday::Report& document, const Save& save);

/// The names that the seats' players have given themselves.
benday::SeatNames crew_names(const Save& save);
/// The names of all players who have one, in alphabetical order.
std::vector<std::string> player_names(const Save& save);

/// A typed name without what pasting brings along. Empty if it is no name.
std::string tidy_name(std::string_view typed);

/// Puts the player of that name, in any letter case, in a seat. Whoever was there takes their old
/// seat, or goes to the bench. A new name goes to a nameless player there, or else to a new player.
/// Returns false, and changes nothing, if the bench has no room.
bool seat_player(Save& save, int seat, const std::string& name);

/// Returns false, and changes nothing, if another player has that name.
bool rename_player(Save& save, int seat, const std::string& name);
/// Two seats' players change places, with all that is theirs.
void swap_seats(Save& save, int one, int other);

/// Leaves a nameless newcomer in the seat. All that was its player's is lost.
void forget_player(Save& save, int seat);

/// Enters a level that has ended in the records of those seats' players.
void record_game(Save& save, benday::SeatSet seats, const Feats& feats);

/// The slowest speed and the most time that any of those seats' players ask for.
Assists assists_for(const Save& save, benday::SeatSet seats);

} // namespace oddjobs
