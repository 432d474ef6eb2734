#pragma once

#include "benday/play/session.hpp"
#include "oddjobs/film/script.hpp"

namespace oddjobs::film {

/// A shot's game, played by its recording or by bots.
class Performance {
public:
    /// The play must outlive it. Throws `benday::Error` if its level cannot be made.
    Performance(const Play& play, const benday::Job& job);

    const benday::Game& game() const;

    /// Whether the game has ended, or has come to where its recording was stopped.
    bool is_over() const;

    /// Does nothing once it is over.
    void step();

private:
    const Play& play_;
    benday::Session session_;
};

} // namespace oddjobs::film
