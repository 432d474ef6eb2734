#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/rules/hall.hpp"
#include "oddjobs/jobs/bag_drop/rules/tuning.hpp"

#include <deque>

namespace oddjobs::bag_drop {

/// A loop with a junction for each flight. Every junction's first way keeps bags on the loop.
Sheet lay_loop(std::string_view seed, int flights);

/// A day of Rush: bags come ever faster, and circle until they are let off.
class Rush {
public:
    /// The board must outlive it. Each later attempt leaves more time between bags.
    Rush(const Board& board, const Tuning& tuning, std::string_view seed, int difficulty,
         int attempt);

    void step(Events& events);
    void turn_gate(int index);

    /// It comes as soon as the feeder is clear.
    void hurry_next_bag();

    /// Its flight leaves without it, if there is one.
    void lose_oldest_bag(Events& events);

    const Hall& hall() const;

    /// The next few, soonest first.
    const std::deque<Hue>& coming() const;

    int delivered() const;
    int goal() const;
    int lost() const;
    int lives() const;
    int patience_ticks() const;

    /// From 1 as a bag is fed to 0 as its flight leaves without it.
    float patience_of(const Bag& bag) const;

    BENDAY_FIELDS(board_, grade_, lives_, patience_ticks_, ease_percent_, random_, hall_, coming_,
                  next_bag_at_, lost_);

private:
    bool is_feeder_clear() const;
    int gap_ticks() const;

    const Board& board_;
    RushGrade grade_;
    int lives_;
    int patience_ticks_;
    int ease_percent_;
    benday::Random random_;
    Hall hall_;
    std::deque<Hue> coming_;
    int next_bag_at_ = 0;
    int lost_ = 0;
};

} // namespace oddjobs::bag_drop
