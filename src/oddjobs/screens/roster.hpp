#pragma once

#include "benday/platform/seating.hpp"
#include "oddjobs/screens/profile.hpp"

namespace oddjobs {

/// Who is in each seat just now: a player or a bot.
class Roster {
public:
    /// All three must outlive it.
    Roster(Profile& profile, benday::Devices& devices, const benday::Seating& seating);

    /// Call it once a frame. A player goes along with a device that has changed seats, and each
    /// device gets its player's bindings.
    void update();

    benday::SeatNames names(const benday::Locale& locale) const;

    /// A bot wears its seat's clothes, with a face of its own, and its own hat if the seat has
    /// none.
    benday::Costumes costumes() const;

    /// While a level has characters of its own in bots' seats, the keys of their names.
    std::array<std::string, benday::most_seats> guest_keys;

private:
    void follow_devices();
    void bind_devices();

    Profile& profile_;
    benday::Devices& devices_;
    const benday::Seating& seating_;
    std::array<std::optional<benday::DeviceId>, benday::most_seats>
        seated_; ///< At the last update.
};

/// The shared bindings, with a player's own for one kind of device laid over them. Any that this
/// machine has no key for is left out.
benday::Bindings with_own_bindings(benday::Bindings shared, const Player& player,
                                   benday::Layout layout);

/// Makes those of one kind of device a player's own in which `wanted` differs from `shared`.
void keep_own_bindings(Player& player, const benday::Bindings& shared,
                       const benday::Bindings& wanted, benday::Layout layout);

} // namespace oddjobs
