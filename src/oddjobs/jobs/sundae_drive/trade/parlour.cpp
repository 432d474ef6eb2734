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

/// The price by which today's stars are reckoned.
int star_cents(const Progress& progress, const Tuning& tuning) {
    const int morning = progress.today.morning_cents;
    return morning > 0 ? morning : mean_cents(progress, tuning);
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
    if (const std::optional<int> gadget = benday::find_name(gadget_names, name)) {
        return progress.gadgets.at(*gadget) ? std::nullopt
                                            : std::optional(tuning.gadgets.costs.at(*gadget));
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
        if (progress.ticks_today > 0) {
            progress.today.morning_cents = star_cents(progress, tuning);
        }
        progress.flavours[*flavour].is_owned = true;
        progress.flavours[*flavour].stock = freezer_room(progress, tuning);
    } else if (const std::optional<int> gadget = benday::find_name(gadget_names, ware)) {
        progress.gadgets.at(*gadget) = true;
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

bool Range::offers(const Treat& treat) const {
    return std::ssize(treat.scoops) <= scoops && (has_toppings || treat.topping == Topping::none);
}

Range range_of(const Progress& progress, const Tuning& tuning) {
    const Tuning::Counter& counter = tuning.counter;
    const int built = progress.built;
    return {.scoops = 1 + (built >= counter.doubles_after ? 1 : 0) +
                      (built >= counter.triples_after ? 1 : 0),
            .has_toppings = built >= counter.toppings_after};
}

int mean_cents(const Progress& progress, const Tuning& tuning) {
    int dollars = 0;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (progress.flavours[flavour].is_owned) {
            dollars += tuning.recipes[flavour].price;
        }
    }
    const int flavours = progress.flavours_owned();
    return (cents_a_dollar * dollars + flavours - 1) / flavours;
}

int takings_for(const Progress& progress, const Tuning& tuning, int stars) {
    const std::int64_t cents =
        std::int64_t{tuning.days.star_scoops.at(stars - 1)} * star_cents(progress, tuning);
    return static_cast<int>(cents / cents_a_dollar / 10 * 10);
}

int stars_today(const Progress& progress, const Tuning& tuning) {
    int stars = 0;
    while (stars < most_stars &&
           progress.today.takings() >= takings_for(progress, tuning, stars + 1)) {
        ++stars;
    }
    return stars;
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
