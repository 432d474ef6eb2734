#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"

#include "benday/core/text.hpp"

namespace oddjobs::sundae_drive {
namespace {

std::optional<int> upgrade_price(const Tuning::Upgrade& upgrade, int level) {
    if (level >= most_upgrades) {
        return std::nullopt;
    }
    return upgrade.costs[level];
}

} // namespace

std::optional<int> price_of(const Progress& progress, const Tuning& tuning, std::string_view ware) {
    const std::string name = benday::lower_case(ware);
    if (name == "freezer") {
        return upgrade_price(tuning.freezer, progress.freezer);
    }
    if (name == "jingle") {
        return upgrade_price(tuning.jingle, progress.jingle);
    }
    const std::optional<int> flavour = benday::find_name(flavour_names, name);
    if (!flavour || progress.flavours[*flavour].is_owned) {
        return std::nullopt;
    }
    return tuning.recipes[*flavour].cost;
}

bool buy(Progress& progress, const Tuning& tuning, std::string_view ware) {
    const std::optional<int> price = price_of(progress, tuning, ware);
    if (!price || *price > progress.money) {
        return false;
    }
    progress.money -= *price;
    if (const std::optional<int> flavour = benday::find_name(flavour_names, ware)) {
        progress.flavours[*flavour].is_owned = true;
        progress.flavours[*flavour].stock = freezer_room(progress, tuning);
    } else if (benday::lower_case(ware) == "freezer") {
        ++progress.freezer;
    } else {
        ++progress.jingle;
    }
    return true;
}

int freezer_room(const Progress& progress, const Tuning& tuning) {
    return tuning.freezer.first + tuning.freezer.step * progress.freezer;
}

float jingle_reach(const Progress& progress, const Tuning& tuning) {
    return static_cast<float>(tuning.jingle.first + tuning.jingle.step * progress.jingle);
}

bool Feat::is_done() const {
    return have >= need;
}

Feat feat_for(const Progress& progress, int livery) {
    using enum Feat::Kind;
    const std::array<Feat, livery_names.size()> feats{
        Feat{sold, 0, progress.sold},
        Feat{sold, 100, progress.sold},
        Feat{regions, 15, static_cast<int>(progress.regions.size()) + progress.regions_elsewhere},
        Feat{landmarks, 15,
             static_cast<int>(progress.landmarks.size()) + progress.landmarks_elsewhere},
        Feat{orders, 20, progress.orders_done},
        Feat{sold, 1500, progress.sold}};
    return feats.at(livery);
}

} // namespace oddjobs::sundae_drive
