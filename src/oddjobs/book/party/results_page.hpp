#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/story/story.hpp"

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
    /// Leads to the newspaper if the night is over, and else to the round that is booked.
    void go_on();

    void draw_podium(Pen& pen, const Rect& area, const BySeat& places) const;
    /// The seat's shape and name on its colour.
    static void draw_name(Pen& pen, const Rect& area, int seat);

    const PartyNight night;

private:
    int ticks_ = 0;
    int deaf_until_ = benday::to_ticks(1.2f);
};

/// Without the last round's story, it shows a podium.
MakePage scoreboard_with(std::shared_ptr<LevelStory> story);
std::unique_ptr<Page> make_awards_page(Book& book);
std::unique_ptr<Page> make_gazette_page(Book& book);

} // namespace oddjobs
