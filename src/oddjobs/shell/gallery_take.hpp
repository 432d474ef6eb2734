#pragma once

#include "benday/play/match.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

/// Which stretch of which level to show, and what happens in it.
struct Script {
    benday::Options options;
    int first_tick = 0;
    bool waits = false;      ///< Whether the game stands still, as it does behind its briefing.
    benday::Command command; ///< The first seat gives it, if it is not empty.
    int command_after = 0;   ///< Ticks into the take.
};

/// One playing of a script by bots.
class Take {
public:
    /// Plays up to the script's first tick.
    Take(const benday::Job& job, Script script);

    void advance();

    /// Since the script's first tick.
    int ticks() const;

    bool is_over() const;
    benday::View& view();

    /// It names the level exactly, so that another take needs no proof.
    const Script& script() const;

private:
    Script script_;
    benday::Match match_;
    std::unique_ptr<benday::View> view_;
    int ticks_ = 0;
};

/// Moves the script to a moment with water in view: in its own level if it has one, or else in
/// those of the next few seeds. Failing that it takes the wettest.
Script find_water(const benday::Job& job, const Folders& folders, Script script);

/// Moves the script to the moment, in the next minute or so, with the most belly in view.
Script find_bellies(const benday::Job& job, const Folders& folders, Script script);

/// The same, in the next half minute, for the most that is rippled and the longest smears.
Script find_ripples(const benday::Job& job, const Folders& folders, Script script);
Script find_smears(const benday::Job& job, const Folders& folders, Script script);

} // namespace oddjobs
