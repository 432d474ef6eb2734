#pragma once

#include "benday/core/clock.hpp"
#include "oddjobs/book/page.hpp"
#include "oddjobs/screens/game_screen.hpp"
#include "oddjobs/screens/message_box.hpp"

namespace oddjobs {

/// The comic book: its pages, the turning of its pages, the camera over them, and messages.
class Book : public GameScreen {
public:
    enum class Kind {
        whole,     ///< It cannot be left by going back.
        loose_leaf ///< It lies over another screen, and going back from its first page closes it.
    };

    /// The context must outlive it.
    Book(Context& context, Kind kind, const MakePage& first);

    void update(const benday::Signals& given, double seconds) override;
    void idle(double seconds) override;
    void draw(const benday::Frame& frame) override;
    void closed() override;
    bool has_changes() const override;
    void ask_about_changes(const std::function<void()>& then) override;

    /// The message's while there is one.
    const Menu* menu() const override;

    /// The menu's focus, and the device that last worked it.
    const std::string& focus() const;
    benday::DeviceId last_device() const;

    /// For a page that moves cursors of its own.
    void move_focus(const std::string& id);

    Kind kind() const;
    bool is_open_at(const Page& page) const;

    void turn_to(const MakePage& make);
    void turn_back();

    /// Turns forward, to a page from which going back skips this one.
    void replace_with(const MakePage& make);

    /// Shows the open page at once.
    void finish_turning();
    /// Leaves so many pages open, with no turning.
    void close_to(std::size_t depth);

    /// Goes back to the page that the front page has led to.
    void close_to_chapter();

    /// Call it when a job starts.
    void rest();

    void tell(Message message);
    bool has_message() const;

    Context& context() const;

    const benday::Locale& locale() const;

private:
    struct Opened {
        std::unique_ptr<Page> page;
        std::string focus; ///< To come back to.
    };

    void close_top_page();
    void start_turning(Page& from, bool forward);
    void advance();
    void move_camera(const benday::Frame& frame);
    void draw_pages(const benday::Frame& frame);
    void draw_hidden_note(Pen& pen) const;
    float since(int tick) const;

    Context& context_;
    Kind kind_;
    Menu menu_;
    std::vector<Opened> opened_;
    benday::FixedClock clock_;
    int ticks_ = 0;

    Page* turning_from_ = nullptr;
    std::unique_ptr<Page> closed_; ///< Kept while its page turns away.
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

/// The whole book, under whatever else is open. Null if the game was started without one.
Book* main_book(const Context& context);

} // namespace oddjobs
