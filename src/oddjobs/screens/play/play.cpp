#include "oddjobs/screens/play/play.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/play/briefing_screens.hpp"
#include "oddjobs/screens/play/loading_screen.hpp"

#include <utility>

namespace oddjobs {

Play::Play(Context& shared, const benday::Job& played, PlaySettings given, benday::Screen& base)
    : context(shared), job(played), settings(std::move(given)),
      picture(shared.devices, shared.seating), base_(base), recorder_(settings.record),
      wording_(wording_for(job, settings.options)) {
    context.seating.resize(settings.options.seats);
    if (settings.straight_in) {
        context.seating.join(benday::left_keys);
    }
}

void Play::uncover() {
    context.screens.close_above(base_);
}

void Play::load(benday::Options options) {
    if (settings.before_loading) {
        settings.before_loading(options);
    }
    // Party scores are rivals' business, so no round may be rigged.
    const benday::Session::Settings rules{.skills = settings.skills,
                                          .permits_fire = !settings.round};
    show<LoadingScreen>(load_level(job, options, rules, settings.make_game),
                        [this](std::unique_ptr<Level> level) { start(std::move(level)); });
}

void Play::start(std::unique_ptr<Level> level) {
    level_ = std::move(level);
    level_->connect(context.devices, context.seating);
    session().add_listener(
        [this](int tick, std::span<const benday::Input> inputs) { hear_tick(tick, inputs); });
    view().set_audience({.people = context.seating.people()});
    has_worked_ = false;
    has_unreported_ticks_ = false;
    wording_ = wording_for(job, game().options());
    recorder_.start(job, game());
    const benday::Frame first = context.stage.begin();
    context.profile.preferences->set_dots(first.scene.look);
    context.stage.prepare(view(), first);
    if (settings.is_briefed && !view().staging().briefs_every_level) {
        begin();
    } else if (view().is_in_prologue()) {
        show<PrologueScreen>();
    } else {
        show<BriefingScreen>();
    }
}

void Play::begin() {
    settings.is_briefed = true;
    if (view().staging().has_countdown) {
        show<CountdownScreen>();
    } else {
        uncover();
        context.seating.forget_presses();
    }
}

void Play::go_on() {
    if (settings.single_level) {
        finish();
        return;
    }
    const benday::Options again = job.facts().is_contest ? game().retry() : game().options();
    load(game().next_level().value_or(again));
}

void Play::finish() {
    uncover();
    base_.close();
    report_progress();
    context.seating.forget_presses();
    recorder_.save();
}

void Play::hear_tick(int tick, std::span<const benday::Input> inputs) {
    recorder_.add(tick, inputs);
    has_unreported_ticks_ = true;
    is_rigged_ = is_rigged_ || session().is_rigged();
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
        has_worked_ = has_worked_ || (session().people()[seat] &&
                                      inputs[seat].controls.buttons.has(benday::Button::use));
    }
    has_learnt_ = has_learnt_ || (settings.teaching_deed.empty() && has_worked_);
    for (const benday::Deed& deed : game().deeds()) {
        if (is_rigged_ || (deed.seats & session().players()).none()) {
            continue;
        }
        has_learnt_ = has_learnt_ || deed.name == settings.teaching_deed;
        if (settings.on_deed) {
            settings.on_deed(deed.name);
        }
    }
}

void Play::report_ending() {
    report_progress();
    settings.teaches = settings.teaches && !has_learnt_;
    if (settings.on_ending && !is_rigged_) {
        settings.on_ending(played());
    }
    recorder_.save();
}

void Play::report_progress() {
    if (std::exchange(has_unreported_ticks_, false) && settings.on_progress && !is_rigged_) {
        settings.on_progress(played());
    }
}

Played Play::played() const {
    return {game(), session().people(), session().players(), has_worked_, has_learnt_};
}

void Play::advance_view() const {
    view().set_audience({context.seating.people(), session().confirmed_ticks()});
    view().advance();
}

void Play::cue(const std::string& name) {
    context.sounds.cues.push_back({name});
}

bool Play::has_level() const {
    return level_ != nullptr;
}

benday::Session& Play::session() const {
    BENDAY_ASSERT(has_level());
    return level_->session;
}

const benday::Game& Play::game() const {
    return session().game();
}

benday::View& Play::view() const {
    BENDAY_ASSERT(has_level());
    return *level_->view;
}

const benday::Options& Play::options() const {
    return has_level() ? game().options() : settings.options;
}

const std::string& Play::wording() const {
    return wording_;
}

std::string Play::level_note(const benday::Locale& locale) const {
    if (options().place == benday::own_place) {
        // No code could name it.
        return "";
    }
    const std::string name =
        settings.single_level
            ? settings.single_level->name
            : locale.text("CARD_DIFFICULTY", {{"DIFFICULTY", options().difficulty}});
    return locale.text("CARD_LEVEL",
                       {{"NAME", name}, {"CODE", share_code(options(), job.facts())}});
}

} // namespace oddjobs
