#pragma once

#include "benday/platform/steam.hpp"
#include "oddjobs/career/achievements.hpp"
#include "oddjobs/career/wallet.hpp"
#include "oddjobs/profile/stored.hpp"
#include "oddjobs/screens/stage.hpp"
#include "oddjobs/screens/toasts.hpp"

namespace oddjobs {

/// Enters wages and achievements in the save, and tells the players and Steam of them.
class Rewards {
public:
    /// All three must outlive it. The stage gives the language.
    Rewards(Stored<Save>& save, Toasts& toasts, const Stage& stage);

    /// An achievement that it completes is saved at once. Other deeds wait for `save_deeds`.
    void note(std::string_view job, std::string_view deed);
    void save_deeds();
    /// Hands out the achievements that the save has come to hold.
    void review();

    void pay(int dollars);

    /// Pays for a round of a contest, and more if one of the players has won it.
    void pay_for_contest(const Tariff& tariff, benday::SeatSet winners, benday::SeatSet players);

    /// Tells of dollars that are in the wallet already.
    void announce_pay(int dollars);

    /// Tells why a day that bots did alone has paid nothing.
    void announce_no_pay();

    /// Call it once a frame.
    void tell_steam(benday::Steam& steam, double seconds) const;

private:
    void enter_deeds();

    Stored<Save>& save_;
    Toasts& toasts_;
    const Stage& stage_;
    DeedCounts deeds_;
};

} // namespace oddjobs
