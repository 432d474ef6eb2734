#include "oddjobs/shell/book/evening.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/profile/own_files.hpp"
#include "oddjobs/shell/heap.hpp"

#include <utility>

namespace oddjobs {
namespace {

using bin_day::Story;

constexpr std::array<std::string_view, 5> news_keys{
    "NEWS_NEW_SKIN", "NEWS_TIME_MACHINE", "NEWS_RUN_FAILED", "NEWS_TOWN_DONE", "NEWS_RUN_WON"};

/// The front, and a job's own spread.
constexpr std::size_t depth_of_job = 2;

/// Without its client the game plays on, and hands over the achievements another time.
std::unique_ptr<benday::Steam> start_steam(const std::filesystem::path& folder) try {
    return folder.empty() ? nullptr : benday::Steam::start(folder);
} catch (const benday::Error& problem) {

    warn(std::string("playing without Steam. ") + problem.what());
    return nullptr;
}

} // namespace

Evening::Evening(const Folders& folders, const Settings& settings)
    : desk_(folders, settings.picture, start_steam(settings.steam_folder)),
      speaker_(settings.is_silent ? nullptr
                                  : std::make_unique<benday::Speaker>(folders.data / "sounds")),
      rewards_(desk_), alerts_(desk_), applied_(*desk_.preferences),
      book_(desk_,
            Book::Doors{
                .play_day = [this](const benday::Options& options) { play_day(options); },
                .play_run = [this] { play_run(); },
                .drive = [this] { drive(); },
                .sort_bags = [this](const benday::Options& options) { sort_bags(options); },
                .dust_up = [this](const auto& options, auto skill) { dust_up(options, skill); },
                .wobble = [this](const auto& options, auto skill) { wobble(options, skill); },
                .play_party = [this] { play_party(); },
                .try_map = [this](const benday::Options& options) { try_map(options); },
                .edit_puzzle = [this](const auto& file) { open_editor(file); },
                .quit =
                    [this] {
                        leave();
                    }},
            make_front_spread) {
    desk_.given_language = settings.language;
    desk_.given_quality = settings.picture.quality;
    desk_.system_language = desk_.languages.first_of(settings.system_languages);
    desk_.is_in_big_picture = (desk_.steam && desk_.steam->is_in_big_picture()) ||
                              (!settings.picture.offscreen && benday::is_started_by_big_picture());
    apply_preferences();
}

void Evening::sit_straight_down(const benday::Job& job, Sitting::Settings settings) {
    has_book_ = false;
    alerts_.let_boxes_expire();
    sit(job, std::move(settings));
}

void Evening::edit_straight_away(const std::optional<std::filesystem::path>& file) {
    has_book_ = false;
    open_editor(file);
}

void Evening::open_at(const Book::MakeSpread& spread) {
    book_.turn_to(make_workshop_spread);
    book_.turn_to(spread);
    book_.close_to(depth_of_job + 1);
}

void Evening::update(double seconds) {
    desk_.sounds = {};
    desk_.save.update(seconds);
    desk_.preferences.update(seconds);
    const benday::Signals signals = poll_devices(seconds);

    // As a level ends, buttons are still being hammered, and would close a box unread.
    const bool may_interrupt = !sitting_ || paused_book_ || sitting_->is_waiting();
    if (alerts_.update(signals, seconds, may_interrupt)) {
        desk_.sounds.music = "menu";
        if (!sitting_ && !editor_) {
            book_.update({}, seconds);
        }
    } else if (paused_book_) {
        desk_.sounds.music = "menu";
        paused_book_->update(signals, seconds);
    } else if (sitting_) {
        update_sitting(*sitting_, signals, seconds);
    } else if (editor_) {
        editor_->update(signals, seconds, desk_.sounds);
    } else {
        desk_.sounds.music = "menu";
        book_.update(signals, seconds);
    }

    // These wait until here, since what asks for them is running until then.
    if (sitting_ && (signals.quit || wants_parlour_)) {
        sitting_->close();
    }
    if (signals.quit) {
        quit();
    }
    if (std::exchange(leaves_paused_book_, false)) {
        paused_book_.reset();
        desk_.devices.set_typing(false);
    }
    if (std::exchange(leaves_editor_, false)) {
        editor_.reset();
        return_to_book();
    }
    if (sitting_ && sitting_->screen() == Sitting::Screen::closed && !is_over_) {
        return_to_book();
    }
    if (!sitting_ || sitting_->screen() != Sitting::Screen::playing) {
        rewards_.save_deeds();
    }
    apply_preferences();
    rewards_.tell_steam(seconds);
    desk_.toasts.update(seconds, desk_.sounds);
    grapevine_.update(desk_, sitting(), seconds);
    if (speaker_) {
        speaker_->play(desk_.sounds);
    }
}

benday::Signals Evening::poll_devices(double seconds) {
    benday::Signals signals = desk_.devices.poll(seconds);
    signals.quit |= std::exchange(is_interrupted_, false);
    if (signals.toggle_full_screen) {
        desk_.toggle_full_screen();
    }
    // Gamepads still reach the game while they work Steam's overlay.
    if (desk_.steam && desk_.steam->is_overlay_open()) {
        signals.focus_lost = true;
        signals.presses.clear();
    }
    desk_.stage.window().show_pointer(!desk_.devices.is_gamepad_in_use() ||
                                      desk_.seating.seat_of(benday::mouse));
    return signals;
}

/// A player's own map or tuning may leave no level to play, which is no reason to end the evening.
void Evening::update_sitting(Sitting& sitting, const benday::Signals& signals, double seconds) {
    try {
        sitting.update(signals, seconds, desk_.sounds);
    } catch (const benday::Error& problem) {
        if (!has_book_ || sitting.screen() != Sitting::Screen::loading) {
            throw;
        }
        sitting.close();
        book_.tell({desk_.stage.locale().text("TUNING_UNPLAYABLE"), problem.what()});
    }
}

void Evening::draw() {
    benday::Frame frame = desk_.stage.begin();
    frame.costumes = desk_.save->costumes;
    frame.shake = !applied_.less_motion;
    applied_.set_dots(frame.scene.look);
    if (paused_book_) {
        paused_book_->draw(frame);
    } else if (sitting_) {
        sitting_->draw(frame, applied_.magnification());
    } else if (editor_) {
        editor_->draw(frame);
    } else {
        book_.draw(frame);
    }
    if (!sitting_ || sitting_->screen() != Sitting::Screen::photo) {
        frame.canvas.magnify(1);
        desk_.toasts.draw(frame);
        alerts_.draw(frame);
    }
}

void Evening::quit() {
    if (editor_) {
        leaves_paused_book_ = true;
        editor_->close([this] { leave(); });
    } else {
        book_.shut([this] { leave(); });
    }
}

void Evening::leave() {
    rewards_.save_deeds();
    alerts_.ask_to_leave([this] { is_over_ = true; }, has_book_);
}

void Evening::interrupt() {
    is_over_ = is_over_ || alerts_.is_asking_to_leave();
    is_interrupted_ = true;
}

void Evening::put_away() {
    try {
        rewards_.save_deeds();
        if (sitting_ && sitting_->screen() != Sitting::Screen::closed) {
            sitting_->close();
        }
    } catch (const benday::Error& problem) {
        warn(problem.what());
    }
}

bool Evening::is_over() const {
    return is_over_;
}

bool Evening::is_loading() const {
    return sitting_ && sitting_->screen() == Sitting::Screen::loading;
}

Desk& Evening::desk() {
    return desk_;
}

const Sitting* Evening::sitting() const {
    return sitting_ ? &*sitting_ : nullptr;
}

const bag_drop::PuzzleEditor* Evening::editor() const {
    return editor_ ? &*editor_ : nullptr;
}

const Toasts& Evening::toasts() const {
    return desk_.toasts;
}

const Alerts& Evening::alerts() const {
    return alerts_;
}

const Menu& Evening::menu() const {
    if (const Menu* menu = alerts_.menu()) {
        return *menu;
    }
    if (paused_book_) {
        return paused_book_->menu();
    }
    if (sitting_) {
        return sitting_->menu();
    }
    return editor_ ? editor_->menu() : book_.menu();
}

void Evening::apply_preferences() {
    const Preferences& wanted = *desk_.preferences;
    if (std::exchange(is_full_screen_, desk_.is_full_screen()) != desk_.is_full_screen()) {
        desk_.stage.window().set_full_screen(is_full_screen_);
    }
    applied_ = wanted;

    const benday::Locale& locale = desk_.given_language
                                       ? desk_.languages.locale(*desk_.given_language)
                                       : desk_.languages.all().at(desk_.language()).locale;
    desk_.stage.set_locale(locale, sitting_ && !paused_book_ ? sitting_->wording() : "");
    desk_.stage.set_quality(desk_.given_quality ? desk_.given_quality : wanted.fixed_quality());
    desk_.devices.set_bindings(wanted.bindings);
    if (speaker_) {
        speaker_->set_volumes({.effects = static_cast<float>(wanted.effects_volume) / loudest,
                               .music = static_cast<float>(wanted.music_volume) / loudest});
    }
}

void Evening::open_book_over_all(const Book::MakeSpread& spread) {
    const auto close = [this] {
        leaves_paused_book_ = true;
    };
    paused_book_.emplace(desk_, Book::Doors{.leave = close}, spread);
}

void Evening::sit(const benday::Job& job, Sitting::Settings settings) {
    settings.pause_choices.emplace_back("MENU_OPTIONS",
                                        [this] { open_book_over_all(make_options_spread); });
    settings.develop_photo = [this, &job] {
        return develop_photo(job);
    };
    book_.rest();
    trim_heap();
    sitting_.emplace(job, desk_.devices, desk_.seating, std::move(settings));
}

std::string Evening::develop_photo(const benday::Job& job) {
    const std::filesystem::path file =
        new_own_file(desk_.folders.profile / "photos", job.facts().name, ".png");
    benday::write_file(file, encode_png(desk_.stage.picture()));
    return (file.parent_path().filename() / file.filename()).string();
}

void Evening::try_map(const benday::Options& options) {
    if (desk_.seating.people().none()) {
        const benday::DeviceId device = menu().last_device();
        desk_.seating.join(device == benday::mouse ? benday::left_keys : device);
    }
    returns_to_same_spread_ = true;
    sit(*desk_.bin_day, {.options = options, .day_name = desk_.stage.locale().text("EDITOR_TEST")});
}

void Evening::open_editor(const std::optional<std::filesystem::path>& file) {
    constexpr std::size_t longest_name = 120;
    const auto ask_name = [this](const std::string& name, const auto& answer) {
        open_book_over_all(asking({"EDITOR_NAME_", name, longest_name, answer}));
    };
    const auto close = [this] {
        leaves_editor_ = true;
    };
    const bag_drop::PuzzleEditor::Doors doors{
        .test = [this](const auto& board, const auto& answer) { test_puzzle(board, answer); },
        .ask_name = ask_name,
        .leave = close};
    try {
        editor_.emplace(desk_.folders, desk_.stage, desk_.devices, doors, file);
    } catch (const benday::Error& problem) {
        if (!has_book_) {
            throw;
        }
        book_.tell({desk_.stage.locale().text("TROUBLE_NOT_LOADED"), problem.what()});
    }
}

void Evening::test_puzzle(const bag_drop::Board& board,
                          const std::optional<bag_drop::Gates>& answer) {
    // A mouse needs no seat of its own.
    const benday::DeviceId device = menu().last_device();
    if (desk_.seating.people().none()) {
        desk_.seating.join(device == benday::mouse ? benday::left_keys : device);
    }
    benday::Options options = desk_.options(*desk_.bag_drop);
    set_own_puzzle(options, board, answer);
    sit(*desk_.bag_drop, {.options = options,
                          .day_name = desk_.stage.locale().text("EDITOR_TEST"),
                          .is_briefed = true});
}

void Evening::return_to_book() {
    sitting_.reset();
    desk_.seating.resize(benday::most_seats);
    if (editor_ || std::exchange(returns_to_same_spread_, false)) {
        return;
    }
    if (!has_book_) {
        leave();
        return;
    }
    const std::optional<Run>& run = desk_.save->bin_day.run;
    const bool goes_on = std::exchange(has_finished_run_day_, false) && run;
    if (goes_on && run->extras.story == Story::arrival) {
        play_run();
        return;
    }
    book_.close_to(depth_of_job);
    if (goes_on) {
        book_.turn_to(make_shop_spread);
    }
    if (std::exchange(is_partying_, false) && desk_.party && !desk_.party->scores.empty()) {
        book_.turn_to(make_scoreboard_spread);
    }
    rewards_.announce_pay(std::exchange(drive_wages_, 0));
    if (std::exchange(wants_parlour_, false)) {
        book_.turn_to(make_parlour_spread);
    }
    for (const News news : std::exchange(news_, {})) {
        const std::string key(news_keys.at(static_cast<std::size_t>(news)));
        book_.tell({desk_.stage.locale().text(key), desk_.stage.locale().text(key + "_NOTE")});
        if (news != News::run_failed) {
            desk_.sounds.cues.push_back({"unlock"});
        }
    }
}

} // namespace oddjobs
