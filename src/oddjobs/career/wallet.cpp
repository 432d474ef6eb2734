#include "oddjobs/career/wallet.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/text.hpp"
#include "benday/core/tuning.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs {

Tariff::Tariff(const Folders& folders) {
    constexpr int most_dollars = 100'000;
    benday::TuningReader reader(folders.layers("tuning/wallet.toml"));
    const auto dollars = [&](std::string_view table, std::string_view key) {
        return reader.whole(fmt::format("{}.{}", table, key), 0, most_dollars);
    };
    std::vector<std::string_view> keys{"contest_played", "contest_won", "party_point"};
    for (const JobModule& job : job_modules()) {
        std::ranges::copy(job.career().wages, std::back_inserter(keys));
    }
    for (const std::string_view key : keys) {
        wages_[key] = dollars("wages", key);
    }
    for (const Rack& rack : all_racks()) {
        for (const Ware ware : stock_on(rack)) {
            prices_[ware] = dollars(rack.name, ware.name());
        }
    }
    reader.refuse_unread();
}

int Tariff::wage(std::string_view key) const {
    BENDAY_ASSERT(wages_.contains(key));
    return wages_.at(key);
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
    return save.bought.contains(ware) || rack_named(ware.rack).is_earned(save, ware.index);
}

bool is_locked(const Save& save, std::string_view key_prefix, std::string_view name) {
    return std::ranges::any_of(all_racks(), [&](const Rack& rack) {
        const std::optional<int> index = benday::find_name(rack.wares, name);
        return rack.key_prefix == key_prefix && index && !owns(save, {rack.name, *index});
    });
}

void put_on(Save& save, Ware ware) {
    if (owns(save, ware)) {
        rack_named(ware.rack).put_on(save, ware.index);
    }
}

std::vector<Ware> stock_on(const Rack& rack) {
    const Save fresh;
    std::vector<Ware> stock;
    for (int index = 0; index < std::ssize(rack.wares); ++index) {
        if (!owns(fresh, {rack.name, index})) {
            stock.push_back({rack.name, index});
        }
    }
    return stock;
}

int next_owned(const Save& save, Ware from) {
    const auto count = static_cast<int>(rack_named(from.rack).wares.size());
    Ware next = from;
    do {
        next.index = (next.index + 1) % count;
    } while (!owns(save, next));
    return next.index;
}

} // namespace oddjobs
