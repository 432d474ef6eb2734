#pragma once

#include "benday/core/state_writer.hpp"
#include "benday/play/job.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace benday {

/// All of a game's state at one tick, as plain bytes that may be stored or sent.
struct Snapshot {
    std::string bytes;
    std::uint64_t hash = 0; ///< `hash_text` of the bytes, which is a `StateGame`'s hash.

    bool operator==(const Snapshot&) const = default;
};

/// Reuses the memory of `into`. Throws `Error` if the game has no snapshots.
void take_snapshot(const Game& game, Snapshot& into);

/// Puts back a snapshot of this game, or of another that was made from the same options. It works
/// in place, so the game's bots and views carry on. They keep their own memories, so after a jump
/// of more than a moment make new ones.
///
/// Throws `Error`, and changes nothing, if the bytes do not match their hash. Throws `Error` too if
/// they do not fit this game, which must then be restored again or dropped. The values themselves
/// are trusted.
void restore(Game& game, const Snapshot& snapshot);

/// Every field of the game's state as it is now, in the order of a snapshot's bytes.
std::vector<FieldSpan> list_fields(const Game& game);

/// The name of the first field in which the game differs from the snapshot, such as
/// "world.crew[1].position.x", or nothing if they are the same.
std::optional<std::string> first_difference(const Game& game, const Snapshot& snapshot);

} // namespace benday
