#include "oddjobs/jobs/wobble_league/bot/animal_bot.hpp"

#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include <cmath>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

struct Knack {
    int thinking_ticks = 10; ///< Between thoughts, on average.
    float foresight = 0;     ///< Seconds.
    float unsteadiness = 0;  ///< Metres by which it misplaces where it is going.
    float pace = 1;
    int rest_ticks = 0; ///< Between barges, which would wear a person out if they never stopped.
    int boldness = 100; ///< The percentage of its chances to dash, swing or jump that it takes.
};

constexpr std::array knacks{Knack{22, 0, 0.9f, 0.72f, 420, 35},
                            Knack{11, 0.15f, 0.4f, 0.9f, 270, 65},
                            Knack{5, 0.25f, 0.1f, 1, 160, 100}};

class AnimalBot : public benday::Bot {
public:
    AnimalBot(const State& state, std::string_view seed, int seat, benday::Skill skill)
        : state_(state), seat_(seat), knack_(knacks.at(static_cast<std::size_t>(skill))),
          random_(seed, "animal-bot", seat) {}

    benday::Input decide(benday::SeatSet /*people*/) override {
        Outlook outlook(state_, seat_, knack_.foresight);
        note_knocks(outlook);
        benday::Controls controls;
        if (state_.tick == 0 || state_.phase == Phase::kick_off) {
            // It is no quicker off its mark than a person would be.
            intent_ = {.toward = outlook.here};
            ticks_to_thought_ = 2 * knack_.thinking_ticks;
        } else if (--ticks_to_thought_ <= 0) {
            think(outlook);
            press(controls, dash_button, intent_.dashes);
            press(controls, swing_button, intent_.swings);
            press(controls, jump_button, intent_.jumps);
        }
        vec2 stick = benday::limited((intent_.toward - outlook.here) * 2.0f, knack_.pace);
        get_round_trouble(outlook, stick, controls);
        controls.x = static_cast<int>(std::round(stick.x * 10)) * 10;
        controls.y = static_cast<int>(std::round(stick.y * -10)) * 10;
        return {controls};
    }

private:
    /// In Sumo barging is the whole sport, so it rests only briefly.
    void note_knocks(Outlook& outlook) {
        const int rest = knack_.rest_ticks / (state_.fixture.sport == Sport::sumo ? 4 : 1);
        if (std::exchange(knocks_, outlook.self.knocks) != outlook.self.knocks) {
            last_knock_tick_ = state_.tick;
        }
        outlook.is_spoiling = state_.tick - last_knock_tick_ > rest;
    }

    void think(const Outlook& outlook) {
        constexpr std::array tactics{paint_ball_tactics, soccer_tactics, sumo_tactics};
        intent_ = tactics.at(static_cast<std::size_t>(state_.fixture.sport))(outlook);
        intent_.toward.x += random_.uniform(-knack_.unsteadiness, knack_.unsteadiness);
        intent_.toward.y += random_.uniform(-knack_.unsteadiness, knack_.unsteadiness);
        ticks_to_thought_ = knack_.thinking_ticks + random_.between(-2, 2);
    }

    void press(benday::Controls& controls, benday::Button button, bool wanted) {
        if (wanted && random_.percent(knack_.boldness)) {
            controls.buttons.add(button);
        }
    }

    /// It jumps what is in its way, and veers off if that does not free it.
    void get_round_trouble(const Outlook& outlook, vec2& stick, benday::Controls& controls) {
        constexpr int jumps_after = 10;
        constexpr int veers_after = 40;
        const vec2 velocity = on_ground(state_.world.velocity(outlook.self.body));
        const bool is_held_up = glm::length(stick) > 0.5f && glm::length(velocity) < 2 &&
                                state_.phase == Phase::play && outlook.self.tumble == 0;
        stuck_ticks_ = is_held_up ? stuck_ticks_ + 1 : 0;

        const vec3 centre = state_.centre_of(outlook.self);
        const bool sees_mover =
            state_.world.cast(centre, centre + raised(stick) * 1.8f, kind::mover).has_value();
        if ((sees_mover || stuck_ticks_ > jumps_after) && state_.tick % 4 == 0) {
            controls.buttons.add(jump_button);
        }
        if (stuck_ticks_ > veers_after) {
            stick = benday::right_of(stick);
        }
    }

    const State& state_;
    int seat_;
    Knack knack_;
    benday::Random random_;
    Intent intent_;
    int ticks_to_thought_ = 0;
    int stuck_ticks_ = 0;
    int knocks_ = 0;
    int last_knock_tick_ = 0;
};

} // namespace

std::unique_ptr<benday::Bot> make_animal_bot(const State& state, std::string_view seed, int seat,
                                             benday::Skill skill) {
    return std::make_unique<AnimalBot>(state, seed, seat, skill);
}

} // namespace oddjobs::wobble_league
