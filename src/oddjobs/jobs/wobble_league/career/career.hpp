#pragma once

#include "oddjobs/career/contests.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/wobble_league/club/cups.hpp"

namespace oddjobs::wobble_league {

struct Career {
    struct Record {
        int played = 0;
        int won = 0;
        int best = 0; ///< As `SportRules::record_of` measures it.
    };

    std::array<Record, sport_names.size()> sports{};

    /// Against bots alone, by their skill.
    BySkill matches_won{};

    Entrants entrants{{{0, 0}, {1, 1}, {2, 2}, {3, 3}}};
    Finds found; ///< At the grounds.
    Trophies trophies{};
    /// The latest run at each cup. One with no seed has never begun.
    std::array<CupRun, cup_names.size()> runs{{{0}, {1}, {2}, {3}}};

    static constexpr std::string_view key = "wobble_league";

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

constexpr std::string_view hats_rack = "hats";

/// Notes a match that has ended. Only what people do counts.
void finish_match(Save& save, const RoundPlayed& match);

/// Notes the next match of a cup's run, and any trophy that it ends with.
void finish_cup_match(Career& career, int cup, Verdict verdict);
/// Gives the options the wins, finds and trophies that the save has.
void bring_membership(benday::Options& options, const Career& career);

const JobCareer& job_career();

/// The hat on a seat's animal, among `hat_names`: its player's own, if they have one.
int hat_worn(const Save& save, int seat);

/// Puts it on the animal, and on its player in every other job.
void wear_hat(Save& save, int seat, int hat);

} // namespace oddjobs::wobble_league
