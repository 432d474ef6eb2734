#include "oddjobs/screens/play/summary_screens.hpp"

#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/play/instant_replay_screen.hpp"
#include "oddjobs/screens/play/loading_screen.hpp"
#include "oddjobs/screens/play/results_comic.hpp"

#include <utility>

namespace oddjobs {

SummaryScreen::SummaryScreen(Play& play, bool skips_cheer) : LevelMenuScreen(play) {
    ticks = skips_cheer ? cheer_ticks() : 0;
    const LevelStory* story = play.story();
    const std::optional<Incident> best = story != nullptr ? story->best() : std::nullopt;
    if (best && !skips_cheer && play.context.profile.preferences->replays) {
        clip_.emplace(story->footage(), *best);
    }
}

/// A contest's winners get time for their celebration, before the page covers it.
int SummaryScreen::cheer_ticks() const {
    if (!play().view().staging().has_cheer) {
        return 0;
    }
    const bool is_celebrated = play().job.facts().is_contest && !play().settings.round;
    return pacing::cheer_ticks + (is_celebrated ? pacing::celebration_ticks : 0);
}

void SummaryScreen::draw(const benday::Frame& frame) {
    constexpr float shout_seconds = pacing::cheer_ticks * benday::seconds_per_tick;
    const float since_cheer =
        seconds() - static_cast<float>(cheer_ticks()) * benday::seconds_per_tick;
    const benday::View& view = play().view();
    if (since_cheer < 0 || play().settings.round) {
        const benday::Frame over = draw_level(frame, true);
        draw_shout(over,
                   play().settings.round ? frame.locale.text("PARTY_TIME_UP")
                                         : view.summary(frame.locale).title,
                   seconds() / shout_seconds);
        return;
    }
    NoticeCard card = card_of(frame.locale, entries(frame.locale), {});
    card.notice = view.summary(frame.locale);
    if (play().settings.amend_summary) {
        play().settings.amend_summary(card.notice, frame.locale);
    }
    if (!card.notice.onward.empty()) {
        card.entries.front().text = card.notice.onward;
    }
    if (const LevelStory* story = play().story(); story != nullptr && story->best()) {
        draw_results_comic(level_frame(frame), play().context, *story, card, since_cheer);
    } else {
        draw_summary(draw_level(frame, false), view, card, since_cheer);
    }
}

/// The cheer is when people look for the final score.
bool SummaryScreen::hides_news() const {
    return ticks < cheer_ticks() || clip_ || play().settings.round;
}

bool SummaryScreen::has_news_at_left() const {
    return true;
}

void SummaryScreen::hear_pointer(const benday::Signals& signals) {
    if (has_settled()) {
        LevelMenuScreen::hear_pointer(signals);
    }
}

void SummaryScreen::hear_press(const benday::Press& press) {
    if (has_settled()) {
        LevelMenuScreen::hear_press(press);
    }
}

void SummaryScreen::act(const benday::Signals& signals) {
    is_held_ = is_held_ || own_menu.has_heard();
    LevelMenuScreen::act(signals);
    if (!clip_) {
        play().develop_story();
    }
}

void SummaryScreen::tick() {
    const PlaySettings& settings = play().settings;
    play().advance_view();
    if (is_stamp_due(ticks - cheer_ticks())) {
        play().cue("stamp");
    }
    if (clip_ && ticks >= cheer_ticks()) {
        screens().push<InstantReplayScreen>(play(), std::move(*clip_));
        clip_.reset();
    } else if (settings.round && ticks >= cheer_ticks()) {
        play().finish();
    } else if (settings.straight_in && !is_held_ &&
               ticks >= cheer_ticks() + pacing::summary_ticks) {
        play().go_on();
    }
}

/// Buttons are still being hammered as a level ends.
bool SummaryScreen::has_settled() const {
    return ticks >= cheer_ticks() + benday::to_ticks(0.5f);
}

std::vector<CardEntry> SummaryScreen::entries(const benday::Locale& locale) {
    const benday::Game& game = play().game();
    const bool may_go_on = game.next_level().has_value();
    const auto go_on = [this] {
        play().go_on();
    };
    const auto quit = [this] {
        play().finish();
    };
    const bool is_single = play().settings.single_level.has_value();
    if (play().job.facts().is_contest && is_single) {
        return {entry(locale, "MENU_CARRY_ON", go_on)};
    }
    if (play().job.facts().is_contest) {
        return {entry(locale, may_go_on ? "MENU_NEXT_ROUND" : "MENU_REMATCH", go_on),
                entry(locale, "MENU_QUIT", quit)};
    }
    const bool was_lost = game.outcome() != benday::Outcome::won;
    std::vector<CardEntry> listed;
    const auto offer_if = [&](bool wanted, const std::string& key, std::function<void()> press) {
        if (wanted) {
            listed.push_back(entry(locale, key, std::move(press)));
        }
    };
    const auto offer_level = [&](bool wanted, const std::string& key,
                                 const std::optional<benday::Options>& level) {
        if (level) {
            offer_if(wanted && !is_single, key, [this, options = *level] { play().load(options); });
        }
    };
    offer_if(is_single || may_go_on, is_single ? "MENU_CARRY_ON" : "MENU_NEXT", go_on);
    offer_level(was_lost, "MENU_RETRY", game.retry());
    offer_level(game.result().can_be_bettered, "MENU_RESTART", game.restart());
    offer_level(!may_go_on, "MENU_ANOTHER", game.another_level());
    offer_if(was_lost, "MENU_WATCH", [this] { watch_proof(); });
    offer_if(!is_single, "MENU_QUIT", quit);
    return listed;
}

/// The proof was played by fair bots, with nothing carried over.
void SummaryScreen::watch_proof() {
    Play& shared = play();
    shared.show<LoadingScreen>(
        load_level(shared.job, without_extras(shared.options()), {}),
        [&shared](std::unique_ptr<Level> proof) { shared.show<ProofScreen>(std::move(proof)); });
}

ProofScreen::ProofScreen(Play& play, std::unique_ptr<Level> proof)
    : LevelScreen(play), proof_(std::move(proof)) {}

void ProofScreen::draw(const benday::Frame& frame) {
    const benday::Frame blended = level_frame(frame);
    proof_->view->draw(blended);
    draw_banner(blended, frame.locale.text("WATCHING"));
}

void ProofScreen::hear_press(const benday::Press& press) {
    if (!press.is_direction()) {
        play().show<SummaryScreen>(true);
    }
}

void ProofScreen::tick() {
    proof_->session.advance();
    proof_->view->advance();
    if (proof_->session.is_over()) {
        play().show<SummaryScreen>(true);
    }
}

void ProofScreen::listen() {
    proof_->view->listen(play().context.sounds);
}

LevelScreen::Joining ProofScreen::joining() const {
    return Joining::nobody;
}

} // namespace oddjobs
