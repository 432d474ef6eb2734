#pragma once

#include "oddjobs/screens/play/level_screen.hpp"

namespace oddjobs {

/// The cheer as a level ends, and then its summary and the ways on.
class SummaryScreen : public LevelMenuScreen {
public:
    /// It starts so many ticks in, to skip the cheer.
    explicit SummaryScreen(Play& play, int first_tick = 0);

    void draw(const benday::Frame& frame) override;

private:
    void hear_pointer(const benday::Signals& signals) override;
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    void tick() override;
    bool has_settled() const;
    std::vector<CardEntry> entries(const benday::Locale& locale);
    void watch_proof();

    bool is_held_ = false; ///< Someone has touched the menu, so it waits for them.
};

/// Shows how the bots proved a level that the players have lost.
class ProofScreen : public LevelScreen {
public:
    ProofScreen(Play& play, std::unique_ptr<Level> proof);

    void draw(const benday::Frame& frame) override;

private:
    void hear_press(const benday::Press& press) override;
    void tick() override;
    void listen() override;
    Joining joining() const override;

    std::unique_ptr<Level> proof_;
};

} // namespace oddjobs
