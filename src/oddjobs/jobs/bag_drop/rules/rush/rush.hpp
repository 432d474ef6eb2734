#pragma once

#include "benday/play/teams.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/junction.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/side.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/troubles.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/tuning.hpp"

namespace oddjobs::bag_drop {

/// What a seat is credited with.
enum class Prize { bags, repairs };

/// A timed game of each against all.
struct Contest {
    Prize prize = Prize::bags;
    int ticks = 0;
    int stint_ticks = 1; ///< Between two moves of the seats, in a contest for bags.

    BENDAY_FIELDS(prize, ticks, stint_ticks);
};

/// What a mode asks of the sides, and throws at them.
struct Terms {
    static constexpr int endless_lives = 9999;

    std::optional<int> goal; ///< The bags that end the game.
    int lives = 0;
    int first_gap_ticks = 0;
    int last_gap_ticks = 0; ///< Once `goal` bags have come.
    Hazards hazards;
    int wave = 0; ///< In Overtime, from 1.
    std::optional<Contest> contest;

    bool is_for(Prize prize) const {
        return contest && contest->prize == prize;
    }

    bool has(Hazard hazard) const {
        return hazards[static_cast<std::size_t>(hazard)];
    }

    BENDAY_FIELDS(goal, lives, first_gap_ticks, last_gap_ticks, hazards, wave, contest);
};

/// A carousel on which bags keep coming, and circle until they are let off. With two feeders it has
/// two sides, which get the same bags.
class Rush {
public:
    struct Start {
        std::string_view seed;
        int seats = 1;
        int day = 1;
        int attempt = 0;        ///< Each later one leaves more time between bags.
        benday::SeatSet rivals; ///< The second side, if that is not every second seat.
        int extra_time = 0;     ///< The percentage by which an assist spaces the bags out.
    };

    /// It starts on the terms of that day.
    Rush(Board carousel, const Tuning& tuning, const Start& start);

    void set_terms(const Terms& terms);
    void step(Events& events);

    /// Turns a junction, or fires its pusher.
    void work(int junction, Events& events);
    void hammer(Tile tile, int seat, Events& events);

    /// Hands each junction to the next seat, and sets it straight.
    void move_seats_on(Events& events);
    /// Where seats are rivals, it keeps the better junctions from always going to the same one.
    void draw_lots_for_places(std::string_view seed);

    // These make trouble at once.
    void break_belt(int side, Events& events);
    void change_gates(int side, Events& events);
    /// The bags that are about to come turn round, long and fragile, and the first is hurried.
    void send_odd_bags(int side);
    void hurry_next_bag(int side);
    void lose_oldest_bag(Events& events);

    const Board& board() const;
    const Hall& hall() const;
    const Tuning& tuning() const;
    const Terms& terms() const;
    const Troubles& troubles() const;
    const std::vector<Junction>& junctions() const;
    const std::vector<Side>& sides() const;

    int seats() const;
    int side_of(int seat) const;
    /// The seat whose junction is nearest.
    int owner_near(vec2 point) const;

    /// In a contest for repairs, a hammer rests after each swing.
    bool is_hammer_ready(int seat) const;

    int lives(int side) const;
    int multiplier(int side) const;

    /// From 1 as a bag is fed to 0 as its flight leaves without it.
    float patience_of(const Bag& bag) const;
    bool is_cracked(const Bag& bag) const;

    /// For each seat, the bags that left by its junctions and the snags that it cleared. A contest
    /// counts only its prize, and takes off each bag that goes astray.
    const std::array<int, benday::most_seats>& credits() const;

    BENDAY_FIELDS(tuning_, terms_, seats_, rivals_, ease_percent_, layout_, hall_, junctions_,
                  sides_, troubles_, random_, breakdown_at_, change_at_, cracked_at_, credits_,
                  hammers_ready_at_);

private:
    int next_on_side(int seat) const;
    // Feeding, in feeding.cpp
    bool has_passenger_list() const;
    void feed(int side);
    Luggage deal(int side);
    int gap_ticks(int side) const;

    benday::Teams teams() const;
    void push(Junction& pusher, Events& events);
    void crack(int number, Events& events);
    void lose(int number, Happening how, Events& events);
    void remove_lost(int number);
    void score(const Event& boarding, Form form, Events& events);
    void start_troubles(Events& events);
    int next_time(int gap_ticks);

    Tuning tuning_;
    Terms terms_;
    int seats_;
    benday::SeatSet rivals_;
    int ease_percent_;
    Layout layout_;
    Hall hall_;
    std::vector<Junction> junctions_;
    std::vector<Side> sides_;
    Troubles troubles_;
    benday::Random random_;
    std::optional<int> breakdown_at_; ///< By the hall's clock, as are the next two.
    std::optional<int> change_at_;
    std::map<int, int> cracked_at_; ///< By the bag's number.
    std::array<int, benday::most_seats> credits_{};
    std::array<int, benday::most_seats> hammers_ready_at_{};
};

/// Whether a pusher would catch a bag now, and whether a long bag lies across a junction.
bool is_in_reach(const Bag& bag, Tile pusher);
bool lies_across(const Bag& bag, Tile junction);

} // namespace oddjobs::bag_drop
