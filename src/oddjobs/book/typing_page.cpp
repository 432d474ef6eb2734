#include "benday/core/text.hpp"
#include "benday/platform/clipboard.hpp"
#include "benday/ui/fonts.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"

#include <utility>

namespace oddjobs {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789-_.!";
constexpr int letters_to_a_row = 8;

/// Typing on a keyboard, or on the page for those who have none.
class TypingPage : public Page {
public:
    TypingPage(Book& book, Question question)
        : Page(book), question_(std::move(question)), text_(question_.text) {}

    std::string first_focus() const override {
        return "done";
    }

    bool takes_typing() const override {
        return true;
    }

    void advance() override {
        ++ticks_;
    }

    void hear(benday::Signals& signals) override {
        type(signals.typed);
        composing_ = signals.composing;
    }

    void draw_left(Pen& pen) override {
        constexpr int blink_ticks = 30;
        pen.heading(left_page, pen.text(question_.prefix + "TITLE"));
        const Rect field = on_page(left_page, {0, 72}, {532, 190});
        pen.canvas.card(field, {.fill = is_untouched_ ? palette::glass : palette::white});
        const benday::Lettering lettering{.size = 34, .room = field.size.x - 40, .lines = 4};
        const std::string shown = shown_text();
        pen.canvas.text(shown, field.centre(), benday::Align::centre, lettering);
        if (ticks_ / blink_ticks % 2 == 0) {
            const vec2 size = pen.canvas.measure(shown, lettering);
            pen.canvas.card({field.centre() + size / 2.0f - vec2{-3, 36}, {3, 34}},
                            {.fill = palette::ink, .border = 0, .shadow = 0, .corner = 0});
        }
        draw_composing(pen, field);
        pen.paragraph(on_page(left_page, {10, 280}, {512, 130}), note(), 20);
        const auto paste = [this] {
            text_.clear();
            type(benday::trim_pasted(benday::pasted_text()));
        };
        pen.button(on_page(left_page, {0, 430}, {256, 46}), pen.text("SEED_PASTE"), palette::glass,
                   {.id = "paste", .press = paste});
        pen.button(on_page(left_page, {276, 430}, {256, 46}), pen.text("SEED_CLEAR"),
                   palette::walls[1], {.id = "clear", .press = [this] {
                                           text_.clear();
                                       }});
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        constexpr vec2 spacing{68, 82};
        for (int index = 0; index < std::ssize(letters); ++index) {
            const std::string letter(1, letters[index]);
            const benday::ivec2 place{index % letters_to_a_row, index / letters_to_a_row};
            pen.button(on_page(right_page, vec2{place} * spacing + vec2{0, 16}, {54, 64}), letter,
                       palette::white, {.id = "key " + letter, .press = [this, letter] {
                                            type(letter);
                                        }});
        }
        pen.button(on_page(right_page, {0, 440}, {256, 64}), pen.text("SEED_SPACE"), palette::white,
                   {.id = "space", .press = [this] {
                        type(" ");
                    }});
        pen.button(on_page(right_page, {276, 440}, {256, 64}), pen.text("SEED_ERASE"),
                   palette::walls[1], {.id = "erase", .press = [this] {
                                           type("\b");
                                       }});
        pen.button(on_page(right_page, {0, 536}, {532, 76}), pen.text("SEED_DONE"), palette::lawn,
                   {.id = "done", .press = [this] {
                        finish();
                    }});
    }

private:
    /// Of a very long text, such as a pasted code, only the start fits.
    std::string shown_text() const {
        constexpr std::size_t longest_shown = 130;
        return text_.size() > longest_shown ? benday::excerpt(text_) : text_;
    }

    /// On a slip at the field's foot, until the input method hands it over.
    void draw_composing(Pen& pen, const Rect& field) const {
        if (composing_.empty() || !benday::is_utf8(composing_)) {
            return;
        }
        const benday::Lettering lettering{.size = 30, .room = field.size.x - 64};
        const Rect slip = benday::centred(field.corner + field.size * vec2{0.5f, 0.92f},
                                          pen.canvas.measure(composing_, lettering) + vec2{24, 10});
        pen.canvas.card(slip, {.fill = palette::yellow, .shadow = 3});
        pen.canvas.text(composing_, slip.centre(), benday::Align::centre, lettering);
    }

    std::string note() {
        if (std::exchange(checked_text_, text_) != text_) {
            missing_ = benday::is_utf8(text_) ? benday::missing_fonts(text_) : std::nullopt;
        }
        const benday::Locale& locale = book().locale();
        return missing_ ? locale.text("TROUBLE_FONT_NOTE", {{"PACKAGE", missing_->packages}})
                        : locale.text(question_.prefix + "NOTE");
    }

    void finish() {
        try {
            question_.answer(text_);
        } catch (const benday::Error& problem) {
            const benday::Locale& locale = book().locale();
            book().tell({locale.text(question_.prefix + "TITLE"),
                         question_.refusal.empty()
                             ? problem.what()
                             : locale.text(question_.refusal, {{"CAUSE", problem.what()}})});
            return;
        }
        book().turn_back();
    }

    /// The first letter takes the place of the old text, as in a field whose text is selected.
    void type(std::string_view text) {
        if (text.empty() || !benday::is_utf8(text)) {
            return;
        }
        if (std::exchange(is_untouched_, false) && text.front() != '\b') {
            text_.clear();
        }
        std::string longer = text_;
        for (const char byte : text) {
            if (byte == '\b') {
                benday::pop_character(longer);
            } else {
                longer += byte;
            }
        }
        if (longer.size() <= question_.most_bytes) {
            text_ = longer;
        } else {
            book().tell(
                {book().locale().text(question_.prefix + "TITLE"),
                 book().locale().text("SEED_TOO_LONG",
                                      {{"BYTES", static_cast<int>(question_.most_bytes)}})});
        }
    }

    Question question_;
    std::string text_;
    std::string composing_;
    std::string checked_text_;
    std::optional<benday::MissingFonts> missing_; ///< Of the checked text.
    bool is_untouched_ = true;
    int ticks_ = 0;
};

} // namespace

MakePage asking(Question question) {
    return [question = std::move(question)](Book& book) {
        return std::make_unique<TypingPage>(book, question);
    };
}

} // namespace oddjobs
