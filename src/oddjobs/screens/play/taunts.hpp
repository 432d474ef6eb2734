#pragma once

#include "benday/core/random.hpp"
#include "benday/play/job.hpp"
#include "benday/ui/view.hpp"

namespace oddjobs {

/// What the seats shout at each other. A person taunts by a command, and a bot as its temper moves
/// it. None of it changes the game.
class Taunts {
public:
    explicit Taunts(std::string_view seed);

    /// Whether the seat's last taunt has faded.
    bool may_taunt(int seat, int tick) const;

    /// Call it after each confirmed tick. Bots keep quiet unless there are people to hear them.
    void hear(const benday::Game& game, std::span<const benday::Input> inputs,
              benday::SeatSet people, benday::Soundscape& sounds);

    void draw(const benday::Frame& frame, const benday::View& view, int tick) const;

private:
    struct Balloon {
        std::string key; ///< In the locale.
        int tick = -1000;
    };

    void say(int seat, const std::string& key, int tick, benday::Soundscape& sounds);

    benday::Random random_;
    std::array<Balloon, benday::most_seats> balloons_;
    int bots_quiet_until_ = 0;
};

} // namespace oddjobs
