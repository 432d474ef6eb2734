#pragma once

#include "oddjobs/screens/play/level_screen.hpp"
#include "oddjobs/screens/story/clip.hpp"

namespace oddjobs {

/// The cheer as a level ends, its best moment again, and then its results and the ways on.
class SummaryScreen : public LevelMenuScreen {
public:
    explicit SummaryScreen(Play& play, bool skips_cheer = false);

    void draw(const benday::Frame& frame) override;
    bool hides_news() const override;
    bool has_news_at_left() const override;

private:
    void hear_pointer(const benday::Signals& signals) override;
    void hear_press(const benday::Press& press) override;
    void act(const benday::Signals& signals) override;
    void tick() override;
    int cheer_ticks() const;
    bool has_settled() const;
    std::vector<CardEntry> entries(const benday::Locale& locale);
    void watch_proof();

    std::optional<Clip> clip_; ///< It loads during the cheer.
    bool is_held_ = false;     ///< Someone has touched the menu, so it waits for them.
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
