#pragma once

#include "oddjobs/shell/book/desk.hpp"
#include "oddjobs/shell/pen.hpp"

namespace oddjobs {

class Book;

/// Two facing pages.
class Spread {
public:
    explicit Spread(Book& book);
    virtual ~Spread() = default;

    /// The control that is in focus when it is opened.
    virtual std::string first_focus() const = 0;

    /// Called 60 times a second while it is open, between frames.
    virtual void advance() {}

    /// Frees the levels in its panels, since a job needs the memory.
    virtual void rest() {}

    /// Sees a frame's input before the menu does, and may take some of it away.
    virtual void hear(benday::Signals& /*signals*/) {}

    virtual bool takes_typing() const {
        return false;
    }

    /// Whether the camera stays put under the pointer, where the whole book fits in the picture.
    virtual bool holds_still() const {
        return false;
    }

    /// Whether it holds work that is not saved. If so, `close` asks before it calls `then`.
    virtual bool has_changes() const {
        return false;
    }

    virtual void close(const std::function<void()>& then) {
        then();
    }

    virtual void draw_left(Pen& pen) = 0;
    virtual void draw_right(Pen& pen) = 0;

protected:
    /// At the foot of the left page.
    void draw_back_button(Pen& pen) const;

    Book& book() const;
    Desk& desk() const;

private:
    Book& book_;
};

// One for each spread of the book.
std::unique_ptr<Spread> make_front_spread(Book& book);
std::unique_ptr<Spread> make_bin_day_spread(Book& book);
std::unique_ptr<Spread> make_day_spread(Book& book);
std::unique_ptr<Spread> make_shop_spread(Book& book);
std::unique_ptr<Spread> make_sundae_spread(Book& book);
std::unique_ptr<Spread> make_parlour_spread(Book& book);
std::unique_ptr<Spread> make_flavour_spread(Book& book, int flavour);
std::unique_ptr<Spread> make_bag_drop_spread(Book& book);
std::unique_ptr<Spread> make_puzzles_spread(Book& book);
std::unique_ptr<Spread> make_dust_up_spread(Book& book);
std::unique_ptr<Spread> make_wobble_spread(Book& book);
std::unique_ptr<Spread> make_party_spread(Book& book);
std::unique_ptr<Spread> make_scoreboard_spread(Book& book);
std::unique_ptr<Spread> make_gazette_spread(Book& book);
std::unique_ptr<Spread> make_outfitters_spread(Book& book);
std::unique_ptr<Spread> make_medals_spread(Book& book);
std::unique_ptr<Spread> make_crew_spread(Book& book);
std::unique_ptr<Spread> make_lessons_spread(Book& book);
std::unique_ptr<Spread> make_sundae_lessons_spread(Book& book);
std::unique_ptr<Spread> make_bag_drop_lessons_spread(Book& book);
std::unique_ptr<Spread> make_dust_up_lessons_spread(Book& book);
std::unique_ptr<Spread> make_wobble_lessons_spread(Book& book);
std::unique_ptr<Spread> make_gallery_spread(Book& book);
std::unique_ptr<Spread> make_options_spread(Book& book);
std::unique_ptr<Spread> make_controls_spread(Book& book);
std::unique_ptr<Spread> make_credits_spread(Book& book);
std::unique_ptr<Spread> make_workshop_spread(Book& book);
std::unique_ptr<Spread> make_save_spread(Book& book);
std::unique_ptr<Spread> make_tuning_spread(Book& book);

/// With no file, a new map. Throws `benday::Error` if the file exists and is no map.
std::unique_ptr<Spread> make_roads_spread(Book& book,
                                          const std::optional<std::filesystem::path>& file);

/// A text to be typed.
struct Question {
    std::string prefix; ///< Of its keys in the locale, which end in TITLE and NOTE.
    std::string text;
    std::size_t most_bytes = 0;
    std::function<void(const std::string&)> answer; ///< It is not called if they go back.
    /// If set, it may say why a text will not do, and then the page stays open.
    std::function<std::optional<std::string>(const std::string&)> objection;
};

std::function<std::unique_ptr<Spread>(Book&)> asking(Question question);

} // namespace oddjobs
