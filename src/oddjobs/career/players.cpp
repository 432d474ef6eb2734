#include "oddjobs/career/players.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

BenchedPlayer player_in(const Save& save, int seat) {
    BenchedPlayer taken{save.crew.at(seat), save.costumes.at(seat)};
    for (const JobModule& job : job_modules()) {
        if (const std::optional<SeatLooks>& looks = job.career().looks) {
            looks->store(save, seat, taken.looks);
        }
    }
    return taken;
}

void put_in(Save& save, int seat, const BenchedPlayer& seated) {
    save.crew.at(seat) = seated.player;
    save.costumes.at(seat) = seated.costume;
    for (const JobModule& job : job_modules()) {
        if (const std::optional<SeatLooks>& looks = job.career().looks) {
            looks->wear(save, seat, seated.looks);
        }
    }
}

bool is_called(const Player& player, const std::string& name) {
    return benday::lower_case(player.name) == benday::lower_case(name);
}

} // namespace

int choice_in(const NamedTexts& texts, std::string_view name,
              std::span<const std::string_view> names) {
    const auto found = texts.find(name);
    return found == texts.end() ? 0 : benday::find_name(names, found->second).value_or(0);
}

benday::SeatNames crew_names(const Save& save) {
    benday::SeatNames names;
    std::ranges::transform(save.crew, names.begin(), &Player::name);
    return names;
}

std::vector<std::string> player_names(const Save& save) {
    std::vector<std::string> names;
    std::ranges::transform(save.crew, std::back_inserter(names), &Player::name);
    for (const BenchedPlayer& benched : save.bench) {
        names.push_back(benched.player.name);
    }
    std::erase(names, "");
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair(benday::lower_case(name), name);
    });
    return names;
}

std::string tidy_name(std::string_view typed) {
    const std::string_view name = benday::trim_pasted(typed);
    const auto is_control = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
    };
    const bool is_fit = name.size() <= longest_player_name && benday::is_utf8(name) &&
                        std::ranges::none_of(name, is_control);
    return is_fit ? std::string(name) : "";
}

bool seat_player(Save& save, int seat, const std::string& name) {
    BENDAY_ASSERT(!name.empty());
    for (int other = 0; other < benday::most_seats; ++other) {
        if (is_called(save.crew.at(other), name)) {
            swap_seats(save, seat, other);
            return true;
        }
    }
    const auto benched = std::ranges::find_if(
        save.bench, [&](const BenchedPlayer& each) { return is_called(each.player, name); });
    const bool is_new = benched == save.bench.end();
    const BenchedPlayer leaving = player_in(save, seat);
    if (is_new && leaving.player.name.empty()) {
        save.crew.at(seat).name = name;
        return true;
    }
    if (is_new && save.bench.size() >= most_benched_players) {
        return false;
    }
    if (is_new) {
        forget_player(save, seat);
        save.crew.at(seat).name = name;
    } else {
        put_in(save, seat, *benched);
        save.bench.erase(benched);
    }
    // One with no name is kept too, if they have played, since an old save's seats have none.
    if (!leaving.player.name.empty() || leaving.player.records.games > 0 ||
        leaving.costume != benday::Costume{}) {
        std::string kept_as = leaving.player.name;
        for (int number = seat + 1; kept_as.empty(); ++number) {
            const std::string spare = "P" + std::to_string(number);
            kept_as = std::ranges::count(player_names(save), spare) == 0 ? spare : "";
        }
        save.bench.emplace_back(leaving).player.name = kept_as;
    }
    return true;
}

bool rename_player(Save& save, int seat, const std::string& name) {
    BENDAY_ASSERT(!name.empty());
    Player& player = save.crew.at(seat);
    const bool is_taken = std::ranges::any_of(player_names(save), [&](const std::string& other) {
        return other != player.name && is_called({.name = other}, name);
    });
    if (!is_taken) {
        player.name = name;
    }
    return !is_taken;
}

void swap_seats(Save& save, int one, int other) {
    const BenchedPlayer first = player_in(save, one);
    put_in(save, one, player_in(save, other));
    put_in(save, other, first);
}

void forget_player(Save& save, int seat) {
    put_in(save, seat, player_in(Save{}, seat));
}

void record_game(Save& save, benday::SeatSet seats, const Feats& feats) {
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        PlayerRecords& records = save.crew.at(seat).records;
        records.games += seats[seat] ? 1 : 0;
        for (const auto& [name, counts] : feats) {
            if (seats[seat] && counts.at(seat) > 0) {
                records.feats[name] += counts.at(seat);
            }
        }
    }
}

Assists assists_for(const Save& save, benday::SeatSet seats) {
    Assists kindest;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (seats[seat]) {
            const Assists& own = save.crew.at(seat).assists;
            kindest.speed = std::min(kindest.speed, own.speed);
            kindest.extra_time = std::max(kindest.extra_time, own.extra_time);
        }
    }
    return kindest;
}

} // namespace oddjobs
