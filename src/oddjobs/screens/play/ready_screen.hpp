#pragma once

#include "oddjobs/screens/play/level_screen.hpp"

#include <array>
#include <optional>
#include <span>

namespace oddjobs {

/// Opens a party round. A copy of the level runs under its card, for the controls to be tried,
/// until every person has said that they are ready.
class ReadyScreen : public LevelScreen {
public:
    /// The round must outlive it.
    ReadyScreen(Play& play, const PartyRound& round);

    void draw(const benday::Frame& frame) override;
    bool may_be_interrupted() const override;
    void restart() override;

    benday::SeatSet ready() const;

    /// Null until it has loaded.
    const benday::Game* practice() const;

private:
    void hear_pointer(const benday::Signals& signals) override;
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    void tick() override;
    void listen() override;
    Joining joining() const override;

    void load_practice();
    void hear_practice(std::span<const benday::Input> inputs);
    void toggle(int seat);
    benday::View& shown_view() const;
    float card_foot() const;
    void draw_card(const benday::Frame& frame) const;
    void draw_practice_sign(const benday::Frame& frame) const;
    void draw_roll_call(const benday::Frame& frame, float top);
    void draw_answer(const benday::Frame& frame, int seat, const benday::Rect& cell) const;

    const PartyRound& round_;
    std::unique_ptr<Level> practice_;
    LevelTask loading_;
    benday::SeatSet ready_;
    std::array<int, benday::most_seats> held_ticks_{}; ///< Of the button that says so.
    int all_ready_ticks_ = 0;
    std::optional<float> read_at_; ///< In seconds, when the card began to slide away.
    benday::Rect roll_call_pixels_;
};

} // namespace oddjobs
