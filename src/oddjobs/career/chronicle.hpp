#pragma once

#include "benday/play/job.hpp"
#include "benday/play/sides.hpp"

#include <map>

namespace oddjobs {

using benday::BySeat;

/// The command by which a seat taunts the others. The rules ignore it.
constexpr std::string_view taunt_verb = "taunt";

bool is_taunt(const benday::Input& input);

/// Taunts are counted like a highlight of this name.
constexpr std::string_view taunted_feat = "taunted";

/// How often each seat has had each highlight, by the highlight's name.
using Feats = std::map<std::string, BySeat, std::less<>>;

/// A highlight, and when it was.
struct Incident {
    std::string name;
    int seat = 0;
    int tick = 0;  ///< The ticks that had been played once it had happened.
    int drama = 0; ///< How well it would bear showing again.
    int shown = 0; ///< The seat that the camera is on: its own, or its victim's.
    int lag = 0;   ///< As in `benday::Highlight`.

    bool operator==(const Incident&) const = default;
};

/// A seat's joke award: what it has done more than the others.
struct Honour {
    std::string feat; ///< A highlight's name. It is empty for a seat that has done nothing of note.
    int count = 0;
    bool is_second = false; ///< Another seat has the award for that feat.
};

/// What has happened in one level, as far as it is worth retelling.
class Chronicle {
public:
    /// Call it after each confirmed tick. What people do is worth more than what bots do.
    void hear(const benday::Game& game, std::span<const benday::Input> inputs,
              benday::SeatSet people);

    const Feats& feats() const;

    /// At most so many, from the most dramatic down. They are seconds apart, and as unlike each
    /// other as the level allows.
    std::vector<Incident> best_incidents(std::size_t most) const;

    /// One for each of so many seats. Two have the same only if one of them has done nothing else.
    std::vector<Honour> honours(int seats) const;

private:
    Feats feats_;
    std::map<std::string, int, std::less<>> weights_; ///< The heaviest of each name.
    std::vector<Incident> incidents_;
};

} // namespace oddjobs
