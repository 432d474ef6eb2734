#include "oddjobs/jobs/bin_day/view/lessons.hpp"

#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::raised;

/// Picks and words one person's next step.
class Teacher {
public:
    Teacher(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person,
            Lessons::Learnt learnt)
        : locale_(locale), glimpse_(glimpse), person_(person), learnt_(learnt),
          from_(glimpse.now().crew[person.seat].position),
          held_(load_held(glimpse.now(), person.seat)),
          offer_(offer_for(glimpse.state, person.seat)) {}

    Prompt next_step() const {
        if (is_due(Lesson::run)) {
            return {{{.key = person_.names.stick, .text = locale_.text("LESSON_RUN")}}, own_head()};
        }
        if (held_ != nullptr && held_->kind != LoadKind::bucket) {
            return held_->kind == LoadKind::bin ? with_bin() : with_skip();
        }
        // Trouble does not wait, but the first bin comes before all else.
        Prompt trouble = is_due(Lesson::tip) ? Prompt{} : at_trouble();
        if (!trouble.parts.empty() || held_ != nullptr) {
            return trouble;
        }
        const std::optional<vec2> bin =
            offer_.verb == Verb::pick_up ? offer_.position : load_near(LoadKind::bin, 18);
        if (bin && (is_due(Lesson::tip) || is_due(Lesson::throw_it))) {
            return use_to(Verb::pick_up, is_due(Lesson::tip) ? "LESSON_PICK_UP" : "LESSON_ANOTHER",
                          raised(*bin, 2.4f));
        }
        if (is_due(Lesson::dash) && !is_due(Lesson::throw_it)) {
            return press(Button::dash, "LESSON_DASH", own_head());
        }
        return {};
    }

private:
    bool is_due(Lesson lesson) const {
        return !learnt_[static_cast<std::size_t>(lesson)];
    }

    vec3 own_head() const {
        return glimpse_.worker(person_.seat) + over_head;
    }

    vec3 hopper() const {
        return raised(hopper_of(glimpse_.truck()), 3.2f);
    }

    Prompt press(Button button, std::string_view key, vec3 subject) const {
        return {{{.key = person_.names[button], .text = locale_.text(key)}}, subject};
    }

    /// The button shows only once it would do that. From further off it would drop the load.
    Prompt use_to(Verb verb, std::string_view key, vec3 subject) const {
        return offer_.verb == verb ? press(Button::use, key, subject)
                                   : Prompt{{{.text = locale_.text(key)}}, subject};
    }

    std::optional<vec2> load_near(LoadKind kind, float metres) const {
        const benday::Footprint in_sight = play_area(glimpse_.truck()).grown(-2);
        return place_of_nearest(glimpse_.now().loads, from_, metres, [&](const Load& load) {
            return load.kind == kind && in_sight.contains(load.position) && load.lies() &&
                   !load.is_hidden && load.contents == Contents::rubbish;
        });
    }

    Prompt with_bin() const {
        if (held_->contents != Contents::rubbish) {
            return {};
        }
        if (is_due(Lesson::tip)) {
            return use_to(Verb::tip, "LESSON_TIP", hopper());
        }
        return is_due(Lesson::throw_it) ? press(Button::attack, "LESSON_THROW", hopper())
                                        : Prompt{};
    }

    Prompt with_skip() const {
        const bool is_lifted = held_->state == LoadState::carried;
        return is_due(Lesson::skip) && is_lifted ? use_to(Verb::tip, "LESSON_HAUL", hopper())
                                                 : Prompt{};
    }

    Prompt at_trouble() const {
        const World& world = glimpse_.now();
        const bool has_water = held_ != nullptr && held_->full;
        const std::optional<vec2> pest = place_of_nearest(
            world.raccoons, from_, 9, [](const Raccoon& raccoon) { return raccoon.is_at_large(); });
        if (pest && is_due(Lesson::pest) && !has_water) {
            return press(Button::attack, "LESSON_PEST", raised(*pest, 2.4f));
        }
        const std::optional<vec2> fire =
            place_of_nearest(world.fires, from_, 16,
                             [](const Fire& each) { return each.state == FireState::burning; });
        if (fire && is_due(Lesson::fire)) {
            const vec2 water = best_water(glimpse_.state.town(), glimpse_.truck(), from_, *fire);
            return has_water ? use_to(Verb::douse, "LESSON_DOUSE", raised(*fire, 3.6f))
                             : use_to(Verb::fill, "LESSON_FILL", raised(water, 1.5f));
        }
        const std::optional<vec2> skip = load_near(LoadKind::skip, 10);
        if (skip && is_due(Lesson::skip)) {
            return use_to(Verb::lift_heavy, "LESSON_SKIP", raised(*skip, 2.4f));
        }
        return {};
    }

    const benday::Locale& locale_;
    const Glimpse& glimpse_;
    const Prompted& person_;
    Lessons::Learnt learnt_;
    vec2 from_;
    const Load* held_;
    Offer offer_;
};

} // namespace

void Lessons::advance(const World& world) {
    constexpr int enough_ticks = benday::to_ticks(0.8f);
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        Pupil& pupil = pupils_.at(seat);
        pupil.ticks_running += world.crew[seat].stick == vec2{} ? 0 : 1;
        if (pupil.ticks_running >= enough_ticks) {
            learn(seat, Lesson::run);
        }
        // Either carrier may be the one who tips a skip in, so both learn from it.
        if (pupil.skip != none && !world.loads[pupil.skip].full) {
            learn(seat, Lesson::skip);
        }
        const Load* held = load_held(world, seat);
        const bool has_skip = held != nullptr && held->kind == LoadKind::skip;
        pupil.skip = has_skip ? world.crew[seat].holding : none;
    }
}

void Lessons::react(const Event& event) {
    if (event.seat == none) {
        return;
    }
    switch (event.what) {
    case Happening::emptied:
    case Happening::long_throw:
        learn(event.seat, Lesson::tip);
        break;
    case Happening::thrown:
        learn(event.seat, Lesson::throw_it);
        break;
    case Happening::dashed:
        learn(event.seat, Lesson::dash);
        break;
    case Happening::splashed:
        learn(event.seat, Lesson::fire);
        break;
    case Happening::whacked:
    case Happening::raccoon_fled:
        learn(event.seat, Lesson::pest);
        break;
    default:
        break;
    }
}

Prompt Lessons::prompt_for(const benday::Locale& locale, const Glimpse& glimpse,
                           const Prompted& person) const {
    if (!glimpse.now().crew[person.seat].is_up()) {
        return {};
    }
    return Teacher(locale, glimpse, person, pupils_.at(person.seat).learnt).next_step();
}

bool Lessons::is_beginner(int seat) const {
    return !pupils_.at(seat).learnt[static_cast<std::size_t>(Lesson::tip)];
}

void Lessons::learn(int seat, Lesson lesson) {
    pupils_.at(seat).learnt.set(static_cast<std::size_t>(lesson));
}

} // namespace oddjobs::bin_day
