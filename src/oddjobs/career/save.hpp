#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/save_file.hpp"
#include "benday/play/job.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/career/party/night.hpp"
#include "oddjobs/career/players.hpp"
#include "oddjobs/career/wares.hpp"
#include "oddjobs/profile/by_type.hpp"

#include <map>
#include <optional>
#include <set>

namespace oddjobs {

constexpr int most_money = 999'999'999;
constexpr int most_count = 999'999;
constexpr std::size_t longest_saved_list = 1000;

struct PartyCareer {
    int nights = 0; ///< The nights that people played to the end.
    int won = 0;    ///< Those of them that a person won.
    int best = 0;   ///< The most points of one person in one night.
    std::optional<PartyNight> unfinished;
};

/// How far an achievement has come.
struct Medal {
    bool is_earned() const {
        return !earned.empty();
    }

    int have = 0;
    std::string earned; ///< When, as in `LastGame`.
};

struct LastGame {
    std::string time; ///< UTC, as 2026-12-25T19:00:00Z. Empty before the first game.
    std::string job;
    std::string place;
    int seats = benday::most_seats;
};

/// All progress. A job that is added gets a section of its own, which older saves simply lack.
struct Save {
    int money = 0; ///< The wallet that every job pays into.

    LastGame last_game;
    std::array<Player, benday::most_seats> crew; ///< Whoever sits in each seat, or sat there last.
    benday::Costumes costumes;
    std::vector<BenchedPlayer> bench;
    PartyCareer party_night;
    std::set<Ware> bought;
    std::map<std::string, Medal, std::less<>> medals; ///< By their achievements' names.
    ByType sections;                                  ///< One for each job, of the job's own type.

    template <typename Section>
    Section& section() {
        return sections.get<Section>();
    }

    template <typename Section>
    const Section& section() const {
        static const Section unplayed;
        const auto* found = sections.find<Section>();
        return found != nullptr ? *found : unplayed;
    }

    static constexpr std::string_view file_name = "save.json";
    static benday::SaveFile::Schema schema();

    /// Throws a `benday::Error` that names the key.
    static Save read(const benday::Entry& document);

    /// Sets the fields that it knows, and leaves others as they are.
    void write(benday::Report& document) const;
};

} // namespace oddjobs
