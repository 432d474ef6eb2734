#pragma once

#include "benday/core/clock.hpp"
#include "oddjobs/shell/book/spread.hpp"
#include "oddjobs/shell/message_box.hpp"

namespace oddjobs {

/// The comic book: its spreads, the turning of its pages, the camera over them, and messages.
class Book {
public:
    /// What its pages can ask of the game.
    struct Doors {
        std::function<void(const benday::Options&)> play_day;
        std::function<void()> play_run;
        std::function<void()> drive;
        std::function<void(const benday::Options&)> sort_bags;
        std::function<void(const benday::Options&, benday::Skill)> dust_up;
        std::function<void(const benday::Options&, benday::Skill)> wobble;

        /// The next round of the desk's party night.
        std::function<void()> play_party;

        /// A day on a player's map, which comes back to the same spread.
        std::function<void(const benday::Options&)> try_map;

        /// With no file, a new one.
        std::function<void(const std::optional<std::filesystem::path>&)> edit_puzzle;

        /// Going back from the first spread. May be empty.
        std::function<void()> leave;
        std::function<void()> quit;
    };

    using MakeSpread = std::function<std::unique_ptr<Spread>(Book&)>;

    /// The desk must outlive it.
    Book(Desk& desk, Doors doors, const MakeSpread& first);
    ~Book();

    void update(benday::Signals signals, double seconds);
    void draw(const benday::Frame& frame);

    void turn_to(const MakeSpread& make);
    void turn_back();

    /// Turns forward, to a spread from which going back skips this one.
    void replace_with(const MakeSpread& make);

    /// Calls `then` at once or, if a spread has changes, when they have been saved or given up.
    void shut(const std::function<void()>& then);

    /// Leaves so many spreads open, with no turning of pages.
    void close_to(std::size_t depth);

    /// Call it when a job starts.
    void rest();

    void tell(Message message);
    bool has_message() const;

    Desk& desk() const;
    const Doors& doors() const;
    const benday::Locale& locale() const;

    /// The message's while there is one.
    const Menu& menu() const;

private:
    struct Opened {
        std::unique_ptr<Spread> spread;
        std::string focus; ///< To come back to.
    };

    void close_top_spread();
    void start_turning(Spread& from, bool forward);
    void advance();
    void move_camera(const benday::Frame& frame);
    void draw_spreads(const benday::Frame& frame);
    void draw_hidden_note(Pen& pen) const;
    float since(int tick) const;

    Desk& desk_;
    Doors doors_;
    Menu menu_;
    std::vector<Opened> opened_;
    benday::FixedClock clock_;
    int ticks_ = 0;

    Spread* turning_from_ = nullptr;
    std::unique_ptr<Spread> closed_; ///< Kept while its page turns away.
    Rect live_pixels_;
    benday::ImageRef still_; ///< What the live panel last showed, for the page that turns away.
    bool turns_forward_ = true;
    int turned_at_ = 0;

    MessageBox messages_;

    vec2 camera_ = book_size / 2.0f;
    std::optional<vec2> pointer_;       ///< In pixels, while the mouse was the last thing used.
    std::optional<vec2> first_pointed_; ///< A window that opens under the pointer reports it, too.
    float camera_moved_at_ = 0;
};

} // namespace oddjobs
