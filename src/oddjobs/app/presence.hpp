#pragma once

#include "benday/platform/discord.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/play/play.hpp"

namespace oddjobs {

/// Tells Discord what is being played, for as long as the options allow it.
class Presence {
public:
    /// Call it once a frame. `play` is null while the book is open.
    void update(const Context& context, const Play* play, double seconds);

private:
    std::optional<benday::DiscordPresence> presence_;
    std::string_view job_;   ///< Empty for the book.
    std::int64_t since_ = 0; ///< When that was begun.
};

} // namespace oddjobs
