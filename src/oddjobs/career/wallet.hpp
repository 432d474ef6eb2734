#pragma once

#include "oddjobs/career/save.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

/// What goes into the one wallet of all jobs, and what it buys.
class Tariff {
public:
    /// Throws `benday::Error`.
    explicit Tariff(const Folders& folders);

    int price(Ware ware) const;
    bool can_sell(const Save& save, Ware ware) const;

    /// Does nothing if it cannot sell.
    void sell(Save& save, Ware ware) const;

    /// In dollars, by its key under `[wages]`, of which it must be one. data/tuning/wallet.toml
    /// explains each.
    int wage(std::string_view key) const;

private:
    std::map<std::string_view, int> wages_;
    std::map<Ware, int> prices_;
};

void pay_in(Save& save, int dollars);

/// Whether it is there from the start, or has been earned in its own job, or bought.
bool owns(const Save& save, Ware ware);

/// Whether a rack with that key prefix has a ware of that name, which is not owned.
bool is_locked(const Save& save, std::string_view key_prefix, std::string_view name);
/// Dresses the first seat, or its vehicle. Does nothing unless it is owned.
void put_on(Save& save, Ware ware);

/// What a new save does not own.
std::vector<Ware> stock_on(const Rack& rack);

/// Steps round to the next that is owned.
int next_owned(const Save& save, Ware from);

} // namespace oddjobs
