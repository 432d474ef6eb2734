#include "oddjobs/screens/play/play.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/play/briefing_screens.hpp"
#include "oddjobs/screens/play/loading_screen.hpp"
#include "oddjobs/screens/play/ready_screen.hpp"

#include <utility>

namespace oddjobs {
namespace {

void give_extra_time(benday::Options& options, const benday::JobFacts& job,
                     const Assists& assists) {
    const benday::Extra<int> extra = benday::extra_time_extra();
    extra.clear(options);
    if (assists.extra_time > 0 && benday::find_name(job.extras, extra.key())) {
        extra.set(options, assists.extra_time);
    }
}

} // namespace

Play::Play(Context& shared, const benday::Job& played, PlaySettings given, benday::Screen& base)
    : context(shared), job(played), settings(std::move(given)),
      picture(shared.devices, shared.seating), taunts(settings.options.seed), base_(base),
      recorder_(settings.record), wording_(wording_for(job, settings.options)) {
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
    give_extra_time(options, job.facts(),
                    settings.round ? Assists{}
                                   : assists_for(*context.profile.save, context.seating.people()));
    // Party scores are rivals' business, so no round may be rigged.
    const benday::Session::Settings rules =
        settings.round ? settings.round->session_settings(settings.skills)
                       : benday::Session::Settings{.skills = settings.skills, .permits_fire = true};
    show<LoadingScreen>(load_level(job, options, rules, settings.make_game),
                        [this](std::unique_ptr<Level> level) { start(std::move(level)); });
}

void Play::start(std::unique_ptr<Level> level) {
    close_record();
    level_ = std::move(level);
    level_->connect(context);
    record_.emplace(job, game());
    story_.reset();
    kept_as_.clear();
    taunts = Taunts(options().seed);
    for (int seat = 0; settings.guest_in && seat < options().seats; ++seat) {
        context.roster.guest_keys.at(seat) = settings.guest_in(options(), seat);
    }
    session().add_listener(
        [this](int tick, std::span<const benday::Input> inputs) { hear_tick(tick, inputs); });
    view().set_audience({.people = context.seating.people(),
                         .names = context.roster.names(context.stage.locale())});
    has_worked_ = false;
    has_unreported_ticks_ = false;
    wording_ = wording_for(job, game().options());
    recorder_.start(job, game());
    context.stage.prepare(view(), context.begin_picture());
    if (settings.round) {
        show<ReadyScreen>(*settings.round);
    } else if (settings.is_briefed && !view().staging().briefs_every_level) {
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
    close_record();
    context.roster.guest_keys = {};
    context.seating.forget_presses();
    recorder_.save();
}

void Play::hear_tick(int tick, std::span<const benday::Input> inputs) {
    recorder_.add(tick, inputs);
    if (record_) {
        record_->hear(game(), inputs, session().people());
    }
    taunts.hear(game(), inputs, session().people(), context.sounds);
    impacts.hear(game(), context);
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

/// Makes the level's story, once. A level that is left early is kept too, unless it had hardly
/// begun.
void Play::close_record() {
    constexpr int shortest_kept = benday::to_ticks(10);
    if (!record_ || story_) {
        return;
    }
    story_ =
        record_->story(context.roster.names(context.stage.locale()), context.roster.costumes());
    const bool is_worth_keeping = session().players().any() && game().tick() >= shortest_kept;
    if (settings.is_for_career && record_->is_whole() &&
        (is_worth_keeping || (settings.round && session().is_over()))) {
        kept_as_ = context.kept_games.keep(story_->footage().recording, today(),
                                           settings.round ? &settings.round->kind() : nullptr);
    }
}

void Play::develop_story() {
    if (story_) {
        story_->develop(context);
    }
}

const LevelStory* Play::story() const {
    return story_.get();
}

const Chronicle& Play::chronicle() const {
    BENDAY_ASSERT(record_.has_value());
    return record_->chronicle();
}

void Play::report_ending() {
    report_progress();
    close_record();
    if (settings.is_for_career && !is_rigged_ && session().players().any()) {
        context.profile.save.change([seats = session().players(), feats = chronicle().feats()](
                                        Save& save) { record_game(save, seats, feats); });
    }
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
    return {game(),
            session().people(),
            session().players(),
            has_worked_,
            has_learnt_,
            chronicle(),
            story_,
            kept_as_};
}

void Play::advance_view() const {
    view().set_audience({context.seating.people(), session().confirmed_ticks(),
                         context.roster.names(context.stage.locale())});
    view().advance();
}

void Play::cue(const std::string& name) {
    context.sounds.cues.push_back({name});
}

bool Play::has_level() const {
    return level_ != nullptr;
}

Level& Play::level() const {
    BENDAY_ASSERT(has_level());
    return *level_;
}

benday::Session& Play::session() const {
    return level().session;
}

const benday::Game& Play::game() const {
    return session().game();
}

benday::View& Play::view() const {
    return *level().view;
}

const benday::Options& Play::options() const {
    return has_level() ? game().options() : settings.options;
}

const std::string& Play::wording() const {
    return wording_;
}

std::string Play::level_note(const benday::Locale& locale) const {
    if (options().place == benday::own_place || settings.round) { // No code could name it.
        return "";
    }
    return settings.single_level
               ? settings.single_level->name
               : locale.text("CARD_DIFFICULTY", {{"DIFFICULTY", options().difficulty}});
}

} // namespace oddjobs
