#pragma once

#include "oddjobs/career/achievements.hpp"
#include "oddjobs/shell/book/desk.hpp"

namespace oddjobs {

/// Enters wages and achievements in the save, and tells the players and Steam of them.
class Rewards {
public:
    /// The desk must outlive it.
    explicit Rewards(Desk& desk);

    /// An achievement that it completes is saved at once. Other deeds wait for `save_deeds`.
    void note(std::string_view job, std::string_view deed);
    void save_deeds();

    void pay(int dollars);

    /// Tells of dollars that are in the wallet already.
    void announce_pay(int dollars);

    /// Tells why a day that bots did alone has paid nothing.
    void announce_no_pay();

    /// Call it once a frame.
    void tell_steam(double seconds) const;

private:
    Desk& desk_;
    DeedCounts deeds_;
};

} // namespace oddjobs
