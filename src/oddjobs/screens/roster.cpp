#include "oddjobs/screens/roster.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/career/bots.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <fmt/format.h>

namespace oddjobs {
namespace {

/// As the save has it.
std::string own_binding_name(benday::Binding binding) {
    return fmt::format("{}.{}", benday::layout_names.at(static_cast<std::size_t>(binding.layout)),
                       benday::key_names.at(static_cast<std::size_t>(binding.key)));
}

} // namespace

Roster::Roster(Profile& profile, benday::Devices& devices, const benday::Seating& seating)
    : profile_(profile), devices_(devices), seating_(seating) {}

void Roster::update() {
    for (const std::optional<benday::DeviceId> device : seated_) {
        if (device >= benday::first_gamepad) {
            devices_.set_own_bindings(device.value_or(benday::first_gamepad), std::nullopt);
        }
    }
    follow_devices();
    bind_devices();
}

void Roster::follow_devices() {
    for (int before = 0; before < benday::most_seats; ++before) {
        const std::optional<benday::DeviceId> device = seated_.at(before);
        const int now = device ? seating_.seat_of(*device).value_or(before) : before;
        if (now != before) {
            std::swap(seated_.at(before), seated_.at(now));
            profile_.save.change([before, now](Save& save) { swap_seats(save, before, now); });
        }
    }
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        seated_.at(seat) = seat < seating_.seats() ? seating_.device_in(seat) : std::nullopt;
    }
}

/// The two halves of the keyboard share their keys, so theirs go into one table.
void Roster::bind_devices() {
    benday::Bindings shared = profile_.preferences->bindings;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const std::optional<benday::DeviceId> device = seated_.at(seat);
        const Player& player = profile_.save->crew.at(seat);
        if (!device || player.bindings.empty()) {
            continue;
        }
        if (*device >= benday::first_gamepad) {
            devices_.set_own_bindings(*device, with_own_bindings(profile_.preferences->bindings,
                                                                 player, benday::Layout::gamepad));
        } else {
            shared = with_own_bindings(shared, player, static_cast<benday::Layout>(*device));
        }
    }
    devices_.set_bindings(shared);
}

benday::SeatNames Roster::names(const benday::Locale& locale) const {
    benday::SeatNames names = crew_names(*profile_.save);
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const std::string& guest = guest_keys.at(seat);
        if (seating_.people()[seat]) {
            names.at(seat) = person_name(locale, names, seat);
        } else {
            names.at(seat) =
                locale.text(guest.empty() ? benday::key_for("BOT_", bot_in(seat).temper) : guest);
        }
    }
    return names;
}

benday::Costumes Roster::costumes() const {
    benday::Costumes costumes = profile_.save->costumes;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        benday::Costume& costume = costumes.at(seat);
        // Before anyone has joined, the first seat is the reader's.
        if (!seating_.people()[seat] && (seat > 0 || seating_.people().any())) {
            costume.hat = costume.hat == 0 ? bot_in(seat).hat : costume.hat;
            costume.face = bot_in(seat).face;
        }
    }
    return costumes;
}

benday::Bindings with_own_bindings(benday::Bindings shared, const Player& player,
                                   benday::Layout layout) {
    for (std::size_t key = 0; key < benday::key_names.size(); ++key) {
        const benday::Binding binding{layout, static_cast<benday::Key>(key)};
        const auto own = player.bindings.find(own_binding_name(binding));
        if (own != player.bindings.end() && binding.exists()) {
            unless_at_fault([](const std::string& /*unknown*/) {},
                            [&] { shared.bind(binding, own->second); });
        }
    }
    return shared;
}

void keep_own_bindings(Player& player, const benday::Bindings& shared,
                       const benday::Bindings& wanted, benday::Layout layout) {
    for (std::size_t key = 0; key < benday::key_names.size(); ++key) {
        const benday::Binding binding{layout, static_cast<benday::Key>(key)};
        player.bindings.erase(own_binding_name(binding));
        if (binding.exists() && wanted.code(binding) != shared.code(binding)) {
            player.bindings[own_binding_name(binding)] = wanted.name(binding);
        }
    }
}

} // namespace oddjobs
