#pragma once

#include "benday/platform/discord.hpp"
#include "oddjobs/shell/book/desk.hpp"
#include "oddjobs/shell/sitting.hpp"

namespace oddjobs {

/// Tells Discord what is being played, for as long as the options allow it.
class Grapevine {
public:
    /// Call it once a frame. `sitting` is null while the book is open.
    void update(const Desk& desk, const Sitting* sitting, double seconds);

private:
    std::optional<benday::DiscordPresence> presence_;
    std::string_view job_;   ///< Empty for the book.
    std::int64_t since_ = 0; ///< When that was begun.
};

} // namespace oddjobs
