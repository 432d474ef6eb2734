#pragma once

#include "benday/core/tasks.hpp"
#include "benday/play/match.hpp"
#include "benday/ui/view.hpp"

#include <functional>

namespace oddjobs {

/// A stretch of a level that bots play, over and over, for a panel. It loads in the background.
class Reel {
public:
    /// Whether the game has just done what the reel is to show, given that tick's inputs.
    using Sign = std::function<bool(const benday::Game&, std::span<const benday::Input>)>;

    struct Settings {
        benday::Options options;
        Sign sign; ///< It starts a few seconds before this. If empty, it shows the whole level.
    };

    /// The job must outlive it.
    Reel(const benday::Job& job, Settings settings);

    void advance();

    /// Frees its level, until it is next advanced.
    void rest();

    bool is_ready() const;

    /// Why its level cannot be made, as under some tuning. It then stays empty.
    const std::string& trouble() const;

    /// Draws nothing until it has loaded.
    void draw(const benday::Frame& frame);

private:
    struct Take {
        benday::Match match;
        std::unique_ptr<benday::View> view;
        int last_tick = benday::endless_ticks;
    };

    class Loader;

    const benday::Job& job_;
    Settings settings_;
    std::unique_ptr<Take> take_;
    std::string trouble_;
    benday::Task<std::unique_ptr<Take>> next_take_;
};

} // namespace oddjobs
