#pragma once

#include "benday/core/clock.hpp"
#include "oddjobs/shell/cards.hpp"
#include "oddjobs/shell/inspector.hpp"
#include "oddjobs/shell/photographer.hpp"
#include "oddjobs/shell/tape.hpp"

#include <future>

namespace oddjobs {

/// People at one job, from level to level: its cards, seats, pause and recording.
class Sitting {
public:
    /// A level that is one round among others. Its card stays for five seconds, whatever is
    /// pressed, and it closes with no summary.
    struct Round {
        std::function<benday::Notice(const benday::Locale&)> card;

        /// What each seat has done so far. It is shown in play.
        std::function<std::array<int, benday::most_seats>(const benday::Result&)> tally;

        std::optional<int> whistle_ticks; ///< After which it ends, if it has not by itself.
    };

    struct Settings {
        benday::Options options;
        std::vector<benday::Skill> skills;
        std::optional<std::filesystem::path> record;

        /// Seat 1 is on the keyboard from the start, and cards dismiss themselves.
        bool straight_in = false;

        /// It ends after so many ticks of play, and losing the focus does not pause it.
        std::optional<int> ticks;

        /// If set, the level is part of a career, and goes by this name. It is played once, with no
        /// other after it.
        std::string day_name;

        std::optional<Round> round;
        bool teaches = false;
        bool loads_in_white = false;

        /// A calm game has only one briefing, before its first level. This says that it is past.
        bool is_briefed = false;

        /// Called as each level ends, before its summary shows.
        std::function<void(const benday::Game&)> on_ending;

        /// Called now and then while an endless game runs, and as it is paused or left.
        std::function<void(const benday::Game&)> on_progress;
        int progress_ticks = benday::to_ticks(20);

        /// Called for each deed in which one of `players` has a hand.
        std::function<void(std::string_view deed)> on_deed;

        /// May bring a level's options up to date before it loads.
        std::function<void(benday::Options&)> before_loading;

        /// The pause menu offers each under its key in the locale.
        std::vector<std::pair<std::string, std::function<void()>>> pause_choices;

        /// If set, the pause menu offers photo mode.
        Photographer::Develop develop_photo;
    };

    enum class Screen {
        loading,
        prologue,
        briefing,
        countdown,
        playing,
        paused,
        photo,
        inspecting,
        summary,
        watching,
        closed
    };

    /// The job, the devices and the seating must outlive it. The first level loads in the
    /// background.
    Sitting(const benday::Job& job, benday::Devices& devices, benday::Seating& seating,
            Settings settings);

    /// Takes a frame's input, plays the ticks that are due, and adds what is to be heard. Throws
    /// `benday::Error` if a level cannot be made or a recording cannot be written.
    void update(const benday::Signals& signals, double seconds, benday::Soundscape& sounds);

    /// `magnification` is for the HUD and the labels.
    void draw(benday::Frame frame, float magnification = 1);

    /// Writes the recording, and shows nothing more.
    void close();

    Screen screen() const;
    const Menu& menu() const;

    /// Whether its briefing or its pause menu shows, and has slid in.
    bool is_waiting() const;

    /// The name of the locale's wording for the level.
    const std::string& wording() const;

    /// Whether a person has pressed `use` in play, and has not just watched the bots.
    bool has_been_played() const;

    /// The seats whose people have touched their controls in this level.
    benday::SeatSet players() const;

    const benday::Job& job() const;

    /// Of the level that is being played, or loaded.
    const benday::Options& options() const;

    /// The people's level. There is none until the first has loaded.
    const benday::Game& game() const;

private:
    struct Level {
        benday::Match match;
        std::unique_ptr<benday::View> view;
    };

    void load(const benday::Options& options, Screen then);
    void finish_loading();
    void show(Screen screen);
    void pause(int seat);
    void take_out_camera(benday::DeviceId device);
    void fire(std::string_view event);
    bool is_halted() const;
    void handle(const benday::Press& press);
    bool share_seat_with_mouse(const benday::Press& press);
    void handle_click(benday::vec2 at);
    void handle_pointer(const benday::PointerEvent& event);
    void begin_play();
    benday::Match::People take_inputs();
    bool is_calm() const;
    bool has_pause_button() const;
    void return_to_summary();
    void tick();
    void tick_summary(bool dismisses_itself);
    void play_tick();
    void report_deeds() const;
    std::optional<int> ticks_to_whistle() const;
    void end_level();
    std::string closing_cue() const;
    void report_progress() const;
    void listen(benday::Soundscape& sounds);
    bool has_menu() const;

    std::vector<PageEntry> pause_entries(const benday::Locale& locale);
    std::vector<PageEntry> summary_entries(const benday::Locale& locale);
    std::vector<PageEntry> contest_entries(const benday::Locale& locale);
    Page menu_page(const benday::Locale& locale);
    std::string level_note(const benday::Locale& locale) const;
    void go_on();
    void start_again();

    void draw_level(benday::Frame frame, const FreeCamera& camera);
    void draw_cards(const benday::Frame& frame);
    void draw_briefing(const benday::Frame& frame, float shown) const;
    void draw_seats(const benday::Frame& frame, float shown) const;
    void draw_pause_button(const benday::Frame& frame);
    float seconds_on_screen() const;

    const benday::Job& job_;
    benday::Devices& devices_;
    benday::Seating& seating_;
    Settings settings_;
    Tape tape_;
    benday::FixedClock clock_;
    Menu menu_;
    Inspector inspector_;
    std::optional<Photographer> photographer_;
    std::string wording_;
    std::vector<benday::Sound> cues_;
    std::vector<benday::Command> pointed_; ///< What the mouse has asked for since the last tick.

    std::unique_ptr<Level> level_;
    std::unique_ptr<Level> demonstration_;
    std::future<std::unique_ptr<Level>> loading_;
    Screen after_loading_ = Screen::briefing;

    Screen screen_ = Screen::loading;
    Screen before_pause_ = Screen::playing;
    int ticks_on_screen_ = 0;
    int ticks_played_ = 0;
    int pausing_seat_ = 0;
    benday::SeatSet touched_;
    bool is_card_held_ = false; ///< Someone has touched it, so it waits for them.
    bool has_copied_ = false;
    bool has_been_played_ = false;
    bool is_rigged_ = false;    ///< An event has been fired, so nothing more counts as progress.
    bool is_flat_ = false;      ///< The view draws no world.
    benday::Rect pause_button_; ///< In pixels.
};

/// How long the parts of a sitting last.
namespace pacing {
constexpr int briefing_ticks = benday::to_ticks(5);
constexpr int count_ticks = benday::to_ticks(0.7f);
constexpr int counts = 3;
constexpr int cheer_ticks = benday::to_ticks(1.6f);
constexpr int summary_ticks = benday::to_ticks(14);
} // namespace pacing

} // namespace oddjobs
