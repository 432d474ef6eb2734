#pragma once

#include "benday/core/clock.hpp"
#include "benday/play/job.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/career/party/round.hpp"
#include "oddjobs/screens/story/story.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace oddjobs {

/// A level as its confirmed ticks have left it, and who has had a part in it.
struct Played {
    const benday::Game& game;
    benday::SeatSet people;  ///< The seats that people hold.
    benday::SeatSet players; ///< The seats whose people have touched their controls in this level.
    bool has_worked = false; ///< A person has pressed `use` in this level, and not just watched.
    bool has_learnt = false; ///< A person has done `PlaySettings::teaching_deed`.
    const Chronicle& chronicle;
    std::shared_ptr<LevelStory> story; ///< Null until the level has ended.
    std::string kept_as;               ///< Its file's name among the kept games, if it is one.
};

/// A level that is played once, with no retry and no other after it, such as a day of a run.
struct SingleLevel {
    std::string name;
};

struct PauseChoice {
    std::string key; ///< In the locale.
    std::function<void()> choose;
    bool ends_play = false; ///< If so, `choose` is called after `on_return`.
};

/// Makes a level's game, on another thread. Throws `benday::Error`.
using MakeGame =
    std::function<std::unique_ptr<benday::Game>(const benday::Job&, const benday::Options&)>;

/// What is to be played, and what it leaves behind.
struct PlaySettings {
    benday::Options options;
    std::vector<benday::Skill> skills;
    std::optional<std::filesystem::path> record;

    /// Seat 1 is on the keyboard from the start, and cards dismiss themselves.
    bool straight_in = false;

    /// Play ends after so many ticks, and losing the focus does not pause it.
    std::optional<int> ticks;

    /// Without it, one level leads to the next for as long as the players like.
    std::optional<SingleLevel> single_level;
    /// A round of a party night opens with a ready check, and closes with no summary.
    std::optional<PartyRound> round;

    bool teaches = false;
    /// The deed of a person's that ends the teaching. If it is empty, any press of `use` does.
    std::string_view teaching_deed;

    bool loads_in_white = false;

    /// For a job that briefs only its first level: that briefing is past.
    bool is_briefed = false;

    // None of these three is called once a level has been rigged with `fire`.

    /// Called as each level ends, before its summary shows.
    std::function<void(const Played&)> on_ending;

    /// Called now and then while a level runs, and as it is paused, ended or left.
    std::function<void(const Played&)> on_progress;

    /// Called for each deed in which one of the players has a hand.
    std::function<void(std::string_view deed)> on_deed;

    int progress_ticks = benday::to_ticks(20);

    /// May bring a level's options up to date before it loads.
    std::function<void(benday::Options&)> before_loading;

    /// May give the key of the name of a character whom a seat's bot plays, or else nothing.
    std::function<std::string(const benday::Options&, int seat)> guest_in;
    /// If set, it takes the place of `Job::make`, as for a level that carries on from a snapshot.
    MakeGame make_game;

    /// May change what a level's summary says, after `on_ending`.
    std::function<void(benday::Notice& summary, const benday::Locale&)> amend_summary;

    std::vector<PauseChoice> pause_choices;

    /// Told why a level cannot be made, after which play ends. Without it, the error is thrown on.
    std::function<void(const std::string& cause)> on_failure;

    /// Called once play has ended, and its screens are gone.
    std::function<void()> on_return;
    /// Whether each level enters its players' records, and is kept among the last games.
    bool is_for_career = false;
};

/// How long the screens round a level last.
namespace pacing {

constexpr int sliding_ticks = benday::to_ticks(0.6f); ///< Until a card has come to rest.
constexpr int briefing_ticks = benday::to_ticks(5);
constexpr int count_ticks = benday::to_ticks(0.7f);
constexpr int counts = 3;
constexpr int cheer_ticks = benday::to_ticks(1.6f);
constexpr int celebration_ticks = benday::to_ticks(2.4f);
constexpr int summary_ticks = benday::to_ticks(12.4f);

} // namespace pacing

} // namespace oddjobs
