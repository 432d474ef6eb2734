#include "oddjobs/jobs/wobble_league/bot/animal_bot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"
#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"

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
        const vec2 stick =
            benday::limited((way_out_of_danger(outlook) - outlook.here) * 2.0f, knack_.pace);
        legwork_.steer(state_, outlook.self, stick, controls);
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

    /// Where it means to go, unless it has foresight and a tentacle is about to strike it.
    vec2 way_out_of_danger(const Outlook& outlook) const {
        for (const Tentacle& tentacle : state_.tentacles) {
            const bool is_coming =
                tentacle.doing == Tentacle::Doing::warning &&
                tentacle.ticks > warning_ticks - benday::to_ticks(knack_.foresight);
            if (is_coming && benday::within(tentacle.aim, outlook.here, tentacle_grasp)) {
                const vec2 aside =
                    benday::right_of(benday::direction_of(tentacle.aim - on_ground(tentacle.root)));
                return outlook.here + (glm::dot(aside, outlook.here) < 0 ? aside : -aside);
            }
        }
        return intent_.toward;
    }

    const State& state_;
    int seat_;
    Knack knack_;
    benday::Random random_;
    Intent intent_;
    int ticks_to_thought_ = 0;
    Legwork legwork_;
    int knocks_ = 0;
    int last_knock_tick_ = 0;
};

} // namespace

std::unique_ptr<benday::Bot> make_animal_bot(const State& state, std::string_view seed, int seat,
                                             benday::Skill skill) {
    return std::make_unique<AnimalBot>(state, seed, seat, skill);
}

} // namespace oddjobs::wobble_league
