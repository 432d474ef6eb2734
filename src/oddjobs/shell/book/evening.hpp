#pragma once

#include "benday/platform/speaker.hpp"
#include "oddjobs/career/duels.hpp"
#include "oddjobs/career/run.hpp"
#include "oddjobs/shell/book/alerts.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/grapevine.hpp"
#include "oddjobs/shell/book/rewards.hpp"
#include "oddjobs/shell/sitting.hpp"
#include "oddjobs/workshop/puzzle_editor.hpp"

namespace oddjobs {

/// The whole game in a window: the book, the sittings that it leads to, and what they leave in the
/// save.
class Evening {
public:
    struct Settings {
        Stage::Settings picture;

        /// These hold until the player changes the option.
        std::optional<std::string> language;
        /// For as long as the options name none.
        std::vector<std::string> system_languages;

        bool is_silent = false; ///< It opens no sound device.

        /// Where Steam's library may lie. If empty, it is not looked for.
        std::filesystem::path steam_folder;
    };

    /// Throws `benday::Error` if the game cannot start.
    Evening(const Folders& folders, const Settings& settings);

    /// Goes to a level with no book before or after it, and leaves the save alone. The job must
    /// outlive it.
    void sit_straight_down(const benday::Job& job, Sitting::Settings settings);

    /// Opens Bag Drop's editor in the same way. Throws `benday::Error` if the file is no sheet.
    void edit_straight_away(const std::optional<std::filesystem::path>& file);

    /// Turns to a spread of the workshop. Throws what making it throws.
    void open_at(const Book::MakeSpread& spread);

    /// Polls the devices and moves everything on. Throws `benday::Error` as a `Sitting` does.
    void update(double seconds);

    /// Fills the stage's scene.
    void draw();

    /// As if the window were closed. While it asks about unsaved progress, this leaves.
    void interrupt();

    /// After a failure: writes the recording and the progress so far.
    void put_away();

    bool is_over() const;
    bool is_loading() const;

    Desk& desk();

    /// Null while the book is open.
    const Sitting* sitting() const;

    /// Null unless it is open, if only behind a test of its puzzle.
    const bag_drop::PuzzleEditor* editor() const;

    const Toasts& toasts() const;
    const Alerts& alerts() const;

    /// Whichever takes presses now.
    const Menu& menu() const;

private:
    benday::Signals poll_devices(double seconds);

    void update_sitting(Sitting& sitting, const benday::Signals& signals, double seconds);
    void apply_preferences();
    void sit(const benday::Job& job, Sitting::Settings settings);
    void sit_for_career(const benday::Job& job, Sitting::Settings settings);
    void play_day(const benday::Options& options);
    void play_run();
    void try_map(const benday::Options& options);
    std::string develop_photo(const benday::Job& job);
    void drive();
    void sort_bags(const benday::Options& options);
    void dust_up(const benday::Options& options, benday::Skill skill);
    void wobble(const benday::Options& options, benday::Skill skill);
    void pay_for_contest(const benday::Game& game);
    void play_party();
    void note_party_round(const benday::Game& game);
    benday::SeatSet players() const;
    RoundPlayed round_played(const benday::Game& game, benday::Skill skill) const;
    void open_editor(const std::optional<std::filesystem::path>& file);
    void test_puzzle(const bag_drop::Board& board, const std::optional<bag_drop::Gates>& answer);
    void open_book_over_all(const Book::MakeSpread& spread);
    void quit();
    void leave();
    void note_ending(const benday::Game& game, bool is_of_run);
    void return_to_book();

    Desk desk_;
    std::unique_ptr<benday::Speaker> speaker_;
    Rewards rewards_;
    Alerts alerts_;
    Grapevine grapevine_;
    Preferences applied_;

    Book book_;
    bool has_book_ = true; ///< If not, the evening ends with its sitting.
    std::optional<Sitting> sitting_;
    std::optional<bag_drop::PuzzleEditor> editor_;

    std::optional<Book> paused_book_; ///< A spread over a paused sitting, or over the editor.
    bool leaves_editor_ = false;
    bool leaves_paused_book_ = false;

    std::vector<News> news_;
    bool has_finished_run_day_ = false;
    bool returns_to_same_spread_ = false;
    bool wants_parlour_ = false;
    bool is_partying_ = false;
    int drive_wages_ = 0; ///< Paid since the truck set out. They are told when it stops.
    bool is_full_screen_ = false;
    bool is_interrupted_ = false;
    bool is_over_ = false;
};

} // namespace oddjobs
