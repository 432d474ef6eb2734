#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs {

class Book;

/// What the open book shows at one time: a left and a right side.
class Page {
public:
    explicit Page(Book& book);
    virtual ~Page() = default;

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

    /// Where a book that is too large for the picture looks just now, if not at the focus.
    virtual std::optional<vec2> spotlight() const {
        return std::nullopt;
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

    /// Whoever opens a job is its first player.
    void seat_the_reader() const;

    Book& book() const;
    Context& context() const;
    Profile& profile() const;
    Stage& stage() const;
    Studio& studio() const;
    benday::Devices& devices() const;
    benday::Seating& seating() const;
    void play_cue(const std::string& name) const;

private:
    Book& book_;
};

using MakePage = std::function<std::unique_ptr<Page>(Book&)>;

// The pages that belong to no job.
std::unique_ptr<Page> make_front_page(Book& book);
std::unique_ptr<Page> make_party_page(Book& book);
std::unique_ptr<Page> make_extras_page(Book& book);
std::unique_ptr<Page> make_replays_page(Book& book);
std::unique_ptr<Page> make_outfitters_page(Book& book);
std::unique_ptr<Page> make_medals_page(Book& book);
std::unique_ptr<Page> make_crew_page(Book& book);
std::unique_ptr<Page> make_lessons_page(Book& book);
std::unique_ptr<Page> make_gallery_page(Book& book);
std::unique_ptr<Page> make_options_page(Book& book);
std::unique_ptr<Page> make_controls_page(Book& book);
std::unique_ptr<Page> make_credits_page(Book& book);
std::unique_ptr<Page> make_workshop_page(Book& book);
std::unique_ptr<Page> make_save_page(Book& book);
std::unique_ptr<Page> make_tuning_page(Book& book);

/// The lessons, open at one job's.
MakePage lessons_of(std::string_view job);

/// The pages of whoever is in that seat: their looks, assists and records, their name, and the
/// bindings that are theirs alone.
MakePage player_page_of(int seat);
MakePage names_page_of(int seat);
MakePage controls_page_of(int seat);

/// A text to be typed.
struct Question {
    std::string prefix; ///< Of its keys in the locale, which end in TITLE and NOTE.
    std::string text;
    std::size_t most_bytes = 0;
    /// It is not called if they go back. It may throw a `benday::Error` that says why the text will
    /// not do, and then the page stays open.
    std::function<void(const std::string&)> answer;
    std::string_view refusal; ///< The key of the words round that cause, if it needs any.
};

MakePage asking(Question question);

} // namespace oddjobs
