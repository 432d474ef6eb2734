#pragma once

#include "benday/play/teams.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/lobby_page.hpp"

namespace oddjobs {

/// A lobby for two teams, which also holds the choices that every contest has.
class ContestPage : public LobbyPage {
public:
    /// The line-ups on offer. Two against one needs a job with a handicap.
    enum class Seats { even, even_or_odd };

    /// `matches_won` are against bots, by their skill. It offers the weakest that are unbeaten.
    ContestPage(Book& book, const benday::Job& job, std::span<const int> matches_won,
                Seats seats = Seats::even);

    std::string first_focus() const override;

protected:
    /// The line-up says how many play, so bots cannot be switched off.
    benday::SeatSet seats_filled() const override;

    void draw_bots_switch(Pen& /*pen*/) override {}

    /// Until the settings are asked for, the boss stands in their area, under the job's name, and
    /// says those words. Returns whether they are to be drawn.
    bool draw_boss_or_settings(Pen& pen, const Rect& area, const std::string& words,
                               const std::string& first_setting);
    /// Each draws a row, and moves `row` down to the next.
    static void draw_choice(Pen& pen, Rect& row, const std::string& key, const std::string& value,
                            const std::function<void(int)>& step);
    void draw_teams_and_bots(Pen& pen, Rect& row);

    /// Steps an option through its names. Their keys in the locale start with `prefix`.
    static void draw_names(Pen& pen, Rect& row, const std::string& key, std::string_view prefix,
                           std::span<const std::string_view> names, std::string& chosen);
    void step_difficulty(int step);

    /// Steps through `choices`, of which the first means no twist, and then the job's twists.
    void step_twist(int step, std::vector<std::string_view> choices = {""});

    /// The buttons for the lessons and the seed, whose question's keys start with `seed_prefix`.
    void draw_foot(Pen& pen, const MakePage& lessons, const std::string& seed_prefix);

    static std::string strongest_beaten(const Pen& pen, std::span<const int> matches_won);

    benday::Teams teams() const;
    benday::Skill skill() const;

    /// With its seats, and a seed.
    benday::Options next_match() const;

    benday::Options options; ///< With no seed, each match gets a new one.

private:
    int line_up() const;
    int first_offered(int from, int step) const;
    int line_up_of(const benday::Options& match) const;
    void take_code(const benday::Options& code);

    const benday::Job& job_;
    Seats seats_;
    std::optional<benday::Options> code_;
    int line_up_ = 0;
    int skill_ = 0;
    bool shows_settings_ = false;
};

} // namespace oddjobs
