#include "oddjobs/jobs/bin_day/scenery/internal/crofts.hpp"

#include "oddjobs/jobs/bin_day/art/village.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/grounds.hpp"

namespace oddjobs::bin_day {
namespace {

using art::Barrier;
using art::Building;
namespace props = art::props;
namespace village = art::village;

constexpr std::array orchard{&props::tree, &props::tree, &props::street_tree, &props::street_tree};
constexpr std::array husbandry{
    &village::pig_pen,  &village::hens,          &village::hens,
    &village::beehives, &village::woodpile,      &village::haystack,
    &village::sheep,    &props::vegetable_patch, &props::vegetable_patch};
constexpr std::array croft_shrubbery{&props::bush, &props::bush, &props::bush, &props::rocks};
constexpr std::array croft_stores{&village::sacks, &village::sacks,    &village::woodpile,
                                  &village::hens,  &village::haystack, &props::crates};
constexpr std::array fair{&props::market_stall, &props::market_stall, &props::market_stall,
                          &village::stocks,     &village::sacks,      &props::crates,
                          &village::hens};
constexpr std::array pastimes{&village::pavilion,     &village::pavilion, &village::archery_butt,
                              &village::archery_butt, &village::stocks,   &village::sheep};
constexpr std::array herd{&village::sheep, &village::sheep, &village::sheep, &village::sheep,
                          &village::sheep, &village::cow,   &village::cow,   &village::haystack};
constexpr std::array copse{&props::tree, &props::tree, &props::tree, &props::tree,
                           &props::tree, &props::pine, &props::pine, &props::pine};
constexpr std::array graves{&village::gravestone, &village::gravestone, &village::gravestone,
                            &village::gravestone, &village::gravestone, &village::wayside_cross};

constexpr Colour lush_grass = benday::rgb(0x80c654);
constexpr Colour beaten_earth = benday::rgb(0xe3c18c);

// Where front walls stand, in metres from the lot's centre toward its lane.
constexpr float on_verge = 6.6f;
constexpr float behind_yard = 3.7f;
constexpr float back_of_croft = -0.8f; ///< Where a low building hides no verge from the camera.

void grow_grass(Grounds& grounds) {
    grounds.cover(palette::lawn, lush_grass);
}

void tread_bare(Grounds& grounds) {
    grounds.cover(beaten_earth, art::darker(beaten_earth, 0.07f));
}

void add_cottage_home(Grounds& grounds, const Building& home, vec2 front) {
    grounds.add_building(home, front);
    grounds.add_gateway(front + vec2{home.door_x, -home.size.y / 2});
}

void lay_out_cottages(Grounds& grounds, const Site& site) {
    constexpr std::array barriers{Barrier::wattle, Barrier::wattle, Barrier::dry_stone,
                                  Barrier::hedge};
    Random& random = site.random;
    const bool keeps_low = site.front() == Heading::north;
    const float line = keeps_low ? back_of_croft : behind_yard;
    grow_grass(grounds);
    if (random.percent(60)) {
        std::array pair{&village::cottage, &village::cottage, &village::round_hut,
                        keeps_low ? &village::cottage : &village::jettied_house};
        random.shuffle(pair);
        add_cottage_home(grounds, *pair[0], {-3.5f, line});
        add_cottage_home(grounds, *pair[1], {3.5f, line - 0.8f});
    } else {
        add_cottage_home(grounds, village::longhouse, {random.pick(art::both_sides) * 1.9f, line});
    }
    grounds.scatter(husbandry, 4);
    grounds.scatter(orchard, 2);
    grounds.scatter(croft_shrubbery, 2);
    grounds.add_wild_flowers();
    grounds.enclose(random.pick(barriers));
}

/// Two low workshops behind a square of stalls.
void lay_out_village_market(Grounds& grounds, Random& random) {
    std::array row{&village::smithy, &village::bakehouse, &village::cottage, &village::cottage,
                   &village::round_hut};
    random.shuffle(row);
    tread_bare(grounds);
    grounds.add_building(*row[0], {-3.55f, back_of_croft});
    grounds.add_building(*row[1], {3.55f, back_of_croft});
    grounds.scatter(fair, 6);
    grounds.enclose(Barrier::rails);
}

void lay_out_trades(Grounds& grounds, Random& random) {
    std::array row{&village::tavern,    &village::cottage,       &village::smithy,
                   &village::bakehouse, &village::jettied_house, &village::jettied_house};
    random.shuffle(row);
    tread_bare(grounds);
    grounds.add_building(*row[0], {-3.55f, on_verge});
    grounds.add_building(*row[1], {3.55f, on_verge});
    grounds.scatter(orchard, 2);
    grounds.scatter(croft_stores, 4);
    grounds.enclose_sides(Barrier::dry_stone);
}

void lay_out_landmark(Grounds& grounds, Random& random) {
    grow_grass(grounds);
    if (random.percent(55)) {
        add_cottage_home(grounds, village::chapel, {0, behind_yard});
        grounds.scatter(graves, 6);
    } else {
        add_cottage_home(grounds, village::tower, {0, behind_yard + 1});
        grounds.scatter(pastimes, 4);
    }
    grounds.scatter(copse, 3);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::dry_stone);
}

void lay_out_village_shops(Grounds& grounds, const Site& site) {
    const Heading front = site.front();
    // Tall buildings stand only north of a lane, where they form the backdrop to it.
    if (!site.has_street_to(front)) {
        lay_out_cottages(grounds, site);
    } else if (front == Heading::south && site.random.percent(35)) {
        lay_out_landmark(grounds, site.random);
    } else if (front == Heading::north || (front == Heading::west && site.random.percent(40))) {
        lay_out_village_market(grounds, site.random);
    } else {
        lay_out_trades(grounds, site.random);
    }
}

void lay_out_green(Grounds& grounds, const Site& site) {
    const bool has_pond = (site.tile.x + site.tile.y) % 2 == 0;
    grow_grass(grounds);
    grounds.add_prop(has_pond ? props::pond : village::maypole, {});
    grounds.scatter(pastimes, 4);
    grounds.scatter(orchard, 2);
    grounds.scatter(croft_shrubbery, 2);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::rails);
}

void lay_out_crops(Grounds& grounds, Random& random) {
    std::array crops{&village::wheat_strip,   &village::wheat_strip,   &village::cabbage_strip,
                     &village::cabbage_strip, &village::pumpkin_strip, &village::lavender_strip};
    random.shuffle(crops);
    std::size_t strip = 0;
    for (const float z : art::spread(5, 12.5f)) {
        grounds.add_prop(*crops.at(strip++), {0, z});
    }
    grounds.add_prop(village::scarecrow, {random.uniform(-4, 4), 1.25f});
}

void lay_out_fields(Grounds& grounds, const Site& site) {
    const int use = site.random.below(10);
    const bool may_build = !site.has_street_to(Heading::north);
    grow_grass(grounds);
    if (use < 3 && may_build) {
        grounds.add_building(village::windmill, {0, behind_yard});
        grounds.scatter(croft_stores, 5);
        grounds.scatter(orchard, 2);
    } else if (use < 6 && may_build) {
        add_cottage_home(grounds, village::barn, {0, 1.5f});
        grounds.scatter(husbandry, 5);
    } else if (use % 3 == 0) {
        grounds.scatter(herd, 7);
        grounds.scatter(orchard, 1);
    } else {
        lay_out_crops(grounds, site.random);
    }
    grounds.add_wild_flowers();
    grounds.enclose(site.random.percent(50) ? Barrier::rails : Barrier::wattle);
}

void lay_out_copse(Grounds& grounds) {
    grow_grass(grounds);
    grounds.scatter(copse, 8);
    grounds.scatter(croft_shrubbery, 3);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::hedge);
}

/// The muck carters' yard, which serves as the depot.
void lay_out_carters_yard(Grounds& grounds, const Site& site, Heading front) {
    tread_bare(grounds);
    if (site.town.roads.leads(site.landmarks.depot, front) && front != Heading::north) {
        grounds.add_building(village::barn, {0, behind_yard});
        grounds.add_gateway({0, behind_yard}, 4);
    } else if (front == Heading::west) {
        grounds.add_prop(village::haystack, {-4.2f, 4.4f});
        grounds.add_prop(village::haystack, {-1.4f, 3.2f});
        grounds.add_prop(village::cow, {3, 4}, -yaw_of(front));
        grounds.add_building(village::smithy, {1, back_of_croft});
    } else {
        grounds.add_prop(village::midden, {-2.6f, 3.2f}, -yaw_of(front));
        grounds.add_prop(village::pig_pen, {3.6f, 3.8f}, -yaw_of(front));
        grounds.add_building(village::longhouse, {0, back_of_croft - 0.8f});
    }
    grounds.scatter(croft_stores, 6);
    grounds.enclose(Barrier::palisade);
}

} // namespace

std::vector<Thing> build_croft(const Site& site) {
    if (const std::optional<Heading> front = site.side_to_depot()) {
        Grounds grounds(site, *front);
        lay_out_carters_yard(grounds, site, *front);
        return grounds.finish();
    }
    const Lot lot = site.lot_at({});
    const bool is_open_land = lot == Lot::park || lot == Lot::fields;
    Grounds grounds(site, is_open_land ? Heading::south : site.front());
    if (lot == Lot::homes) {
        lay_out_cottages(grounds, site);
    } else if (lot == Lot::shops) {
        lay_out_village_shops(grounds, site);
    } else if (lot == Lot::park) {
        lay_out_green(grounds, site);
    } else if (lot == Lot::fields) {
        lay_out_fields(grounds, site);
    } else {
        lay_out_copse(grounds);
    }
    return grounds.finish();
}

} // namespace oddjobs::bin_day
