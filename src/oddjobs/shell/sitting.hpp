#pragma once

#include "benday/core/clock.hpp"
#include "oddjobs/shell/cards.hpp"
#include "oddjobs/shell/tape.hpp"

#include <future>

namespace oddjobs {

/// People at one job, from level to level: its cards, seats, pause and recording.
class Sitting {
public:
    struct Settings {
        benday::Options options;
        std::vector<benday::Skill> skills;
        std::optional<std::filesystem::path> record;

        /// Seat 1 is on the keyboard from the start, and cards dismiss themselves.
        bool straight_in = false;

        /// It ends after so many ticks of play, and losing the focus does not pause it.
        std::optional<int> ticks;
    };

    enum class Screen { loading, briefing, countdown, playing, paused, summary, watching, closed };

    /// The job and the devices must outlive it. The first level loads in the background.
    Sitting(const benday::Job& job, benday::Devices& devices, Settings settings);

    /// Takes a frame's input, and plays the ticks that are due. Throws `benday::Error` if a level
    /// cannot be made or a recording cannot be written.
    void update(const benday::Signals& signals, double seconds);

    void draw(benday::Frame frame);

    Screen screen() const;
    const benday::Seating& seating() const;

    /// The people's level. There is none until the first has loaded.
    const benday::Game& game() const;

private:
    struct Level {
        benday::Match match;
        std::unique_ptr<benday::View> view;
    };

    enum class Choice { resume, restart, leave, shake, next, retry, another, watch, quit };

    void load(const benday::Options& options, Screen then);
    void finish_loading();
    void show(Screen screen);
    void pause(int seat);
    void handle(const benday::Press& press);
    void handle_menu(benday::Key key);
    void choose(Choice choice);
    void tick();
    void play_tick();

    std::vector<Choice> choices() const;
    int seat_to_leave() const;
    bool is_menu_ready() const;

    void draw_briefing(const benday::Frame& frame, float shown) const;
    void draw_seats(const benday::Frame& frame, float shown) const;
    Page menu_page(const benday::Locale& locale) const;
    std::string text_of(Choice choice, const benday::Locale& locale) const;
    float seconds_on_screen() const;

    const benday::Job& job_;
    benday::Devices& devices_;
    Settings settings_;
    benday::Seating seating_;
    Tape tape_;
    benday::FixedClock clock_;

    std::unique_ptr<Level> level_;
    std::unique_ptr<Level> demonstration_;
    std::future<std::unique_ptr<Level>> loading_;
    Screen after_loading_ = Screen::briefing;

    Screen screen_ = Screen::loading;
    Screen before_pause_ = Screen::playing;
    int ticks_on_screen_ = 0;
    int ticks_played_ = 0;
    int chosen_ = 0;
    int pausing_seat_ = 0;
    bool is_card_held_ = false; ///< Someone has touched it, so it waits for them.
    bool shake_ = true;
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
