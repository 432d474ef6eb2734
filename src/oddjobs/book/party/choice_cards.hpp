#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/career/party/choices.hpp"

namespace oddjobs {

/// The three cards of which last place picks one. A bot picks by itself, and anyone may then start
/// its pick.
class ChoiceCards {
public:
    using Take = std::function<void(const Booking&)>;

    /// The book must outlive it.
    ChoiceCards(Book& book, const PartyNight& night, Take take);

    std::string first_focus() const;
    void advance();
    /// Takes away the other players' presses, for as long as the chooser may be thinking.
    void hear(benday::Signals& signals) const;
    void draw(Pen& pen, const Rect& area) const;

private:
    bool is_bots_choice() const;
    bool has_bot_chosen() const;
    void draw_card(Pen& pen, const Rect& area, int index) const;

    Book& book_;
    Choices choices_;
    int bots_pick_;
    bool is_finale_;
    Take take_;
    int ticks_ = 0;
};

} // namespace oddjobs
