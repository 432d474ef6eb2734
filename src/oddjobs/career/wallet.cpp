#include "oddjobs/career/wallet.hpp"

#include "benday/core/tuning.hpp"
#include "oddjobs/career/run.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"

#include <fmt/core.h>

namespace oddjobs {

Tariff::Tariff(const Folders& folders) {
    constexpr int most_dollars = 100'000;
    benday::TuningReader reader(folders.layers("tuning/wallet.toml"));
    const auto dollars = [&](std::string_view table, std::string_view key) {
        return reader.whole(fmt::format("{}.{}", table, key), 0, most_dollars);
    };
    wages = {.ice_cream = dollars("wages", "ice_cream"),
             .bag_drop_star = dollars("wages", "bag_drop_star"),
             .contest_played = dollars("wages", "contest_played"),
             .contest_won = dollars("wages", "contest_won"),
             .party_point = dollars("wages", "party_point")};
    for (const Rack rack : racks) {
        for (const Ware ware : stock_on(rack)) {
            prices_[ware] = dollars(name_of(rack), ware.name());
        }
    }
    reader.refuse_unread();
}

int Tariff::price(Ware ware) const {
    return prices_.at(ware);
}

bool Tariff::can_sell(const Save& save, Ware ware) const {
    return !owns(save, ware) && price(ware) <= save.money;
}

void Tariff::sell(Save& save, Ware ware) const {
    if (can_sell(save, ware)) {
        save.money -= price(ware);
        save.bought.insert(ware);
    }
}

void pay_in(Save& save, int dollars) {
    save.money += std::min(dollars, most_money - save.money);
}

bool owns(const Save& save, Ware ware) {
    if (save.bought.contains(ware)) {
        return true;
    }
    if (ware.rack == Rack::skins) {
        return ware.index < skins_earned(save);
    }
    if (ware.rack == Rack::hats) {
        return wobble_league::is_owned(ware.name(), save.wobble_league.found);
    }
    return feat_for(save.sundae_drive.progress, ware.index).is_done();
}

void put_on(Save& save, Ware ware) {
    if (!owns(save, ware)) {
        return;
    }
    if (ware.rack == Rack::skins) {
        save.costumes.front().skin = ware.index;
    } else if (ware.rack == Rack::hats) {
        save.wobble_league.entrants.front().hat = ware.index;
    } else {
        save.sundae_drive.progress.livery = ware.index;
    }
}

std::vector<Ware> stock_on(Rack rack) {
    const Save fresh;
    std::vector<Ware> stock;
    for (int index = 0; index < std::ssize(names_on(rack)); ++index) {
        if (!owns(fresh, {rack, index})) {
            stock.push_back({rack, index});
        }
    }
    return stock;
}

int next_owned(const Save& save, Ware from) {
    const auto count = static_cast<int>(names_on(from.rack).size());
    Ware next = from;
    do {
        next.index = (next.index + 1) % count;
    } while (!owns(save, next));
    return next.index;
}

} // namespace oddjobs
