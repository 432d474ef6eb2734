#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// What one sport adds to the rules. Each is a file in this folder, its tactics are one in `bot/`,
/// and what it shows is one in `view/sports/`.
class SportRules {
public:
    virtual ~SportRules() = default;

    /// Adds its furniture and its balls.
    virtual void set_up(State& /*state*/) const {}

    /// Gives the points of a step of play.
    virtual void judge(State& state) const = 0;
    /// Whether the leader has won already.
    virtual bool is_settled(const State& state, int leader) const = 0;

    /// A lead of no more than this goes to sudden death.
    virtual int margin(const State& /*state*/) const {
        return 0;
    }

    /// An animal's points, as people count them.
    virtual int credit_of(const Animal& animal) const {
        return animal.points;
    }

    /// How well a team has done, for the record books.
    virtual int record_of(const State& state, int team) const {
        return state.points.at(team);
    }
};

const SportRules& rules_of(Sport sport);

const SportRules& paint_ball_rules();
const SportRules& soccer_rules();
const SportRules& sumo_rules();
const SportRules& crown_rules();
const SportRules& hot_potato_rules();

} // namespace oddjobs::wobble_league
