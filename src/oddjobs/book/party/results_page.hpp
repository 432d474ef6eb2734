#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs {

/// A page that shows how the context's party night stands, after at least one round.
class ResultsPage : public Page {
public:
    explicit ResultsPage(Book& book);

    void advance() override;

    /// Buttons are still being hammered as a round ends, so it takes none until there is a lull.
    void hear(benday::Signals& signals) override;

protected:
    /// Since it was opened. With less motion, all has long since happened.
    float seconds() const;

    void draw_podium(Pen& pen, const Rect& area, const BySeat& places) const;

    /// The seat's name on its colour.
    void draw_name(Pen& pen, const Rect& area, int seat) const;

    const PartyNight night;
    const benday::SeatSet people;

private:
    int ticks_ = 0;
    int deaf_until_ = benday::to_ticks(1.2f);
};

} // namespace oddjobs
