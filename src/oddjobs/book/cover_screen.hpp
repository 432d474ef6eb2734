#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/game_screen.hpp"

namespace oddjobs {

/// The comic's cover. It lies on the book, whose panels load meanwhile, and opens at a press.
class CoverScreen : public GameScreen {
public:
    /// The context must outlive it.
    explicit CoverScreen(Context& context);

    void update(const benday::Signals& signals, double seconds) override;
    void draw(const benday::Frame& frame) override;
    bool is_overlay() const override;

private:
    Context& context_;
    float seconds_ = 0;
};

} // namespace oddjobs
