#include "oddjobs/jobs/wobble_league/bot/animal_bot.hpp"

#include "oddjobs/jobs/wobble_league/bot/hands.hpp"
#include "oddjobs/jobs/wobble_league/bot/reflexes.hpp"
#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include <array>

namespace oddjobs::wobble_league {
namespace {

void think(const Outlook& outlook) {
    constexpr std::array tactics{paint_ball_tactics, soccer_tactics, sumo_tactics, crown_tactics,
                                 hot_potato_tactics};
    Mind& mind = outlook.mind;
    const Knack& knack = outlook.knack;
    mind.intent = tactics.at(static_cast<std::size_t>(outlook.state.fixture.sport))(outlook);
    mind.intent.toward.x += mind.random.uniform(-knack.unsteadiness, knack.unsteadiness);
    mind.intent.toward.y += mind.random.uniform(-knack.unsteadiness, knack.unsteadiness);
    mind.intent.aim.y += mind.random.uniform(-2 * knack.unsteadiness, 2 * knack.unsteadiness);
    mind.ticks_to_thought = knack.thinking_ticks + mind.random.between(-2, 2);
    if (mind.intent.move == Move::none &&
        outlook.has_ground_to(outlook.here + outlook.self.facing * 4.0f) &&
        outlook.chances(mind.style.hops)) {
        mind.intent.move = Move::jump;
    }
    if (outlook.self.doing == Doing::running && outlook.chances(knack.boldness)) {
        begin_move(mind, mind.intent);
    }
}

void note_knocks(const Outlook& outlook) {
    Mind& mind = outlook.mind;
    if (std::exchange(mind.knocks, outlook.self.knocks) != outlook.self.knocks) {
        mind.rested_at =
            outlook.state.tempo.steps + outlook.knack.rest_ticks * (100 - mind.style.fights) / 40;
    }
}

benday::Controls play(const Outlook& outlook) {
    Mind& mind = outlook.mind;
    benday::Controls controls;
    if (outlook.self.doing == Doing::bitten) {
        if (outlook.self.ticks >= outlook.knack.reaction_ticks &&
            outlook.self.ticks % (outlook.knack.reaction_ticks / 2) == 0) {
            controls.buttons.add(jump_button);
        }
        return controls;
    }
    note_knocks(outlook);
    answer_threats(outlook);
    if (--mind.ticks_to_thought <= 0) {
        think(outlook);
    }
    const std::optional<vec2> mark = work_buttons(outlook, controls);
    vec2 stick = find_way(outlook, mark.value_or(mind.intent.toward)) * outlook.knack.pace;
    if (mark && mind.pressing.target != nobody && outlook.self.doing != Doing::biting &&
        benday::within(*mark, outlook.here, 2.4f)) {
        // It only turns to face one who is in reach already.
        stick *= 0.2f;
    }
    // It leans into the wind and the slope by as much as cancels them, and on ice it brakes early.
    const State& state = outlook.state;
    const vec2 drift = outlook.self.drift + state.conditions.wind;
    const vec2 skid =
        on_ground(state.world.velocity(outlook.self.body)) / state.tuning.speed - stick;
    stick -= drift / state.tuning.speed * outlook.knack.pace +
             skid * (1 - state.conditions.grip) * 4.0f * outlook.knack.foresight;
    mind.legwork.steer(state, outlook.self, benday::limited(stick, 1), controls);
    return controls;
}

/// While time stands still it holds what it held.
benday::Controls decide_for(const State& state, int seat, Mind& mind) {
    const Outlook outlook(state, seat, mind);
    if (state.tick == 0 || state.phase != Phase::play || outlook.self.doing == Doing::away) {
        // It is no quicker off its mark than a person would be.
        mind.intent = {.toward = outlook.self.doing == Doing::away ? vec2{} : outlook.here};
        mind.pressing = {};
        mind.ticks_to_thought = 2 * outlook.knack.thinking_ticks;
        mind.controls = {};
    } else if (state.tempo.has_stepped) {
        mind.controls = play(outlook);
    }
    return mind.controls;
}

class AnimalBot : public benday::Bot {
public:
    AnimalBot(const State& state, int seat, const Mind& mind)
        : state_(state), seat_(seat), mind_(mind) {}

    benday::Input decide(benday::SeatSet /*people*/) override {
        return {decide_for(state_, seat_, mind_)};
    }

private:
    const State& state_;
    int seat_;
    Mind mind_;
};

} // namespace

std::unique_ptr<benday::Bot> make_animal_bot(const State& state, std::string_view seed, int seat,
                                             benday::Skill skill) {
    return std::make_unique<AnimalBot>(state, seat,
                                       Mind{.skill = skill, .random = {seed, "animal-bot", seat}});
}

std::vector<benday::Input> with_visitors(State& state, std::span<const benday::Input> inputs) {
    const std::span seats = inputs.first(state.fixture.teams.seats);
    std::vector<benday::Input> all(seats.begin(), seats.end());
    for (Mind& mind : state.visitors) {
        all.push_back({decide_for(state, static_cast<int>(all.size()), mind)});
    }
    return all;
}

} // namespace oddjobs::wobble_league
