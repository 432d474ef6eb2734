#include "oddjobs/app/game_app.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/screens/play/play_screen.hpp"

#include <utility>

namespace oddjobs {
namespace {

/// Without its client the game plays on, and hands over the achievements another time.
std::unique_ptr<benday::Steam> start_steam(const std::filesystem::path& folder) try {
    return folder.empty() ? nullptr : benday::Steam::start(folder);
} catch (const benday::Error& problem) {

    warn(std::string("playing without Steam. ") + problem.what());
    return nullptr;
}

} // namespace

GameApp::GameApp(const Folders& folders, const Settings& settings)
    : context_(folders, settings.picture, start_steam(settings.steam_folder), screens()),
      speaker_(settings.is_silent ? nullptr
                                  : std::make_unique<benday::Speaker>(folders.data / "sounds")),
      alerts_(context_) {
    Profile& profile = context_.profile;
    profile.given_language = settings.language;
    profile.given_quality = settings.picture.quality;
    profile.system_language = profile.languages.first_of(settings.system_languages);
    profile.is_in_big_picture =
        (context_.steam && context_.steam->is_in_big_picture()) ||
        (!settings.picture.offscreen && benday::is_started_by_big_picture());
    apply_preferences();
}

/// The screens use the context, and the base class would destroy them after it.
GameApp::~GameApp() {
    screens().clear();
}

Book& GameApp::open_book() {
    return screens().push<Book>(context_, Book::Kind::whole, make_front_page);
}

void GameApp::open_workshop_at(const MakePage& page) {
    Book& book = open_book();
    book.turn_to(make_workshop_page);
    book.turn_to(page);
    book.close_to(3);
}

void GameApp::play_without_book(const benday::Job& job, PlaySettings settings) {
    alerts_.let_boxes_expire();
    launch(context_, job, std::move(settings));
}

void GameApp::interrupt() {
    is_over_ = is_over_ || alerts_.is_asking_to_leave();
    context_.wants_to_quit = true;
}

void GameApp::put_away() {
    try {
        context_.rewards.save_deeds();
        if (Play* going_on = play()) {
            going_on->finish();
        }
    } catch (const benday::Error& problem) {
        warn(problem.what());
    }
}

bool GameApp::is_over() const {
    return is_over_;
}

Context& GameApp::context() {
    return context_;
}

const Alerts& GameApp::alerts() const {
    return alerts_;
}

Play* GameApp::play() const {
    const auto* screen = screens().find<PlayScreen>();
    return screen != nullptr ? &screen->play() : nullptr;
}

benday::Signals GameApp::poll(double seconds) {
    context_.sounds = {};
    context_.darkroom.take_page(context_);
    if (const GameScreen* top = screens().find<GameScreen>();
        top != nullptr && !top->is_loading()) {
        context_.stage.pace(seconds);
    }
    context_.profile.save.update(seconds);
    context_.profile.preferences.update(seconds);
    benday::Signals signals = context_.devices.poll(seconds);
    if (signals.toggle_full_screen) {
        context_.profile.toggle_full_screen();
    }
    // Gamepads still reach the game while they work Steam's overlay.
    if (context_.steam && context_.steam->is_overlay_open()) {
        signals.focus_lost = true;
        signals.presses.clear();
    }
    context_.stage.window().show_pointer(!context_.devices.is_gamepad_in_use() ||
                                         context_.seating.seat_of(benday::mouse));
    alerts_.update(signals);
    return signals;
}

void GameApp::after_update(const benday::Signals& signals, double seconds) {
    if (std::exchange(context_.wants_to_quit, false) || signals.quit) {
        quit();
    } else if (screens().find<GameScreen>() == nullptr && !is_over_) {
        leave();
    }
    // Deeds come too often in play for each to be written at once.
    if (screens().top() != screens().find<PlayScreen>()) {
        context_.rewards.save_deeds();
        if (const int revision = context_.profile.save.revision();
            std::exchange(reviewed_revision_, revision) != revision) {
            context_.rewards.review();
            unlock_news_.update(context_);
        }
    }
    apply_preferences();
    if (context_.steam) {
        context_.rewards.tell_steam(*context_.steam, seconds);
    }
    context_.darkroom.update(context_);
    // News waits until it can be seen.
    if (const GameScreen* top = screens().find<GameScreen>();
        top == nullptr || !top->hides_news()) {
        context_.toasts.update(seconds, context_.sounds);
    }
    presence_.update(context_, play(), seconds);
    if (speaker_) {
        speaker_->play(context_.sounds);
    }
}

benday::Frame GameApp::begin_frame() {
    return context_.begin_picture();
}

void GameApp::end_frame(const benday::Frame& frame) {
    const GameScreen* top = screens().find<GameScreen>();
    context_.darkroom.note_frame();
    if (!context_.darkroom.is_posing() && (top == nullptr || !top->hides_news())) {
        context_.profile.preferences->fit_text(frame.canvas);
        context_.toasts.draw(frame, top != nullptr && top->has_news_at_left());
        alerts_.draw(frame);
    }
}

void GameApp::present() {
    context_.stage.draw();
    context_.stage.show();
}

/// While a level loads, the processor is better spent on that.
std::chrono::milliseconds GameApp::shortest_frame() const {
    const GameScreen* top = screens().find<GameScreen>();
    return FrameLoop::shortest_frame() * (top != nullptr && top->is_loading() ? 8 : 1);
}

void GameApp::apply_preferences() {
    const Profile& profile = context_.profile;
    const Preferences& wanted = *profile.preferences;
    if (std::exchange(is_full_screen_, profile.is_full_screen()) != profile.is_full_screen()) {
        context_.stage.window().set_full_screen(is_full_screen_);
    }
    const GameScreen* top = screens().find<GameScreen>();
    context_.stage.set_locale(profile.locale(), top != nullptr ? top->wording() : "");
    context_.stage.set_quality(profile.given_quality ? profile.given_quality
                                                     : wanted.fixed_quality());
    context_.roster.update();
    if (speaker_) {
        speaker_->set_volumes({.effects = static_cast<float>(wanted.effects_volume) / loudest,
                               .music = static_cast<float>(wanted.music_volume) / loudest});
    }
}

/// Play ends at once, and an editor with changes asks about them first.
void GameApp::quit() {
    if (Play* going_on = play()) {
        going_on->finish();
        screens().remove_closed();
    }
    for (GameScreen* screen : screens().all<GameScreen>()) {
        if (screen->has_changes()) {
            screens().close_above(*screen);
            screen->ask_about_changes([this] { leave(); });
            return;
        }
    }
    leave();
}

void GameApp::leave() {
    context_.rewards.save_deeds();
    alerts_.ask_to_leave([this] { is_over_ = true; }, main_book(context_) != nullptr);
}

} // namespace oddjobs
