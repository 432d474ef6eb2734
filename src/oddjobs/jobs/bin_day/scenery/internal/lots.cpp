#include "oddjobs/jobs/bin_day/scenery/internal/lots.hpp"

#include "oddjobs/jobs/bin_day/art/heap.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/grounds.hpp"

#include <optional>

namespace oddjobs::bin_day {
namespace {

using art::Barrier;
using art::Building;
namespace buildings = art::buildings;
namespace props = art::props;

constexpr std::array garden_trees{&props::tree, &props::tree, &props::street_tree, &props::pine};
constexpr std::array garden_features{
    &props::washing_line,    &props::shed,         &props::kennel,  &props::gnome,
    &props::bird_bath,       &props::swing,        &props::sandpit, &props::parasol,
    &props::vegetable_patch, &props::paddling_pool};
constexpr std::array shrubbery{&props::bush, &props::bush,       &props::bush,
                               &props::bush, &props::flower_bed, &props::flower_bed};
constexpr std::array playthings{&props::swing,  &props::sandpit, &props::picnic,
                                &props::picnic, &props::parasol, &props::rocks};
constexpr std::array woodland{&props::tree, &props::tree, &props::tree, &props::pine, &props::pine,
                              &props::pine, &props::pine, &props::pine, &props::pine};
constexpr std::array undergrowth{&props::bush, &props::bush, &props::rocks, &props::rocks};
constexpr std::array stores{&props::crates, &props::crates, &props::drums, &props::drums,
                            &props::cones};

constexpr Colour cobbles = benday::rgb(0xe8b898);
constexpr Colour concrete = benday::rgb(0xbdb6c9);

// Where front walls stand, in metres from the lot's centre toward its street.
constexpr float on_pavement = 6.9f;
constexpr float behind_front_garden = 3.9f;
constexpr float far_back = -0.4f; ///< Where a low building hides no pavement from the camera.

void add_home(Grounds& grounds, const Building& home, vec2 front) {
    grounds.add_building(home, front);
    grounds.add_gateway(front + vec2{home.door_x, -home.size.y / 2});
}

void add_tall_homes(Grounds& grounds, Random& random) {
    const int layout = random.below(10);
    if (layout < 5) {
        std::array pair{&buildings::cottage, &buildings::gabled_house, &buildings::town_house};
        random.shuffle(pair);
        add_home(grounds, *pair[0], {-3.5f, behind_front_garden});
        add_home(grounds, *pair[1], {3.5f, behind_front_garden - 0.7f});
    } else if (layout < 9) {
        constexpr std::array wide{&buildings::villa, &buildings::l_shaped_house,
                                  &buildings::bungalow};
        const Building& home = *random.pick(wide);
        const float side = random.pick(art::both_sides);
        add_home(grounds, home, {(6.4f - home.size.x / 2) * side, behind_front_garden});
        grounds.add_prop(props::tree, {-5 * side, 2.5f});
    } else {
        const Building& terrace = buildings::terrace;
        grounds.add_building(terrace, {0, behind_front_garden});
        for (const float x : art::spread(3, terrace.size.x)) {
            grounds.add_gateway({x + terrace.door_x, behind_front_garden});
        }
    }
}

void add_low_homes(Grounds& grounds, Random& random) {
    if (random.percent(35)) {
        add_home(grounds, buildings::cottage, {-3.5f, far_back});
        add_home(grounds, buildings::cottage, {3.5f, far_back + 0.8f});
        return;
    }
    const Building& home = random.percent(50) ? buildings::bungalow : buildings::l_shaped_house;
    add_home(grounds, home, {random.pick(art::both_sides) * 2, far_back});
}

void lay_out_homes(Grounds& grounds, const Site& site) {
    constexpr std::array barriers{Barrier::pickets, Barrier::pickets, Barrier::hedge,
                                  Barrier::low_wall};
    grounds.turf();
    if (site.front() == Heading::north) {
        add_low_homes(grounds, site.random);
    } else {
        add_tall_homes(grounds, site.random);
    }
    grounds.scatter(garden_trees, 2);
    grounds.scatter(garden_features, 3);
    grounds.scatter(shrubbery, 4);
    grounds.add_wild_flowers();
    grounds.enclose(site.random.pick(barriers));
}

/// Two low shops behind a square with stalls and tables.
void lay_out_market(Grounds& grounds, Random& random) {
    constexpr std::array trade{&props::market_stall, &props::market_stall, &props::parasol,
                               &props::parasol,      &props::flower_bed,   &props::bench};
    std::array row{&buildings::cafe, &buildings::bakery, &buildings::greengrocer,
                   &buildings::ice_cream_parlour};
    random.shuffle(row);
    grounds.pave(cobbles);
    grounds.add_building(*row[0], {-3.5f, far_back});
    grounds.add_building(*row[1], {3.5f, far_back});
    grounds.scatter(trade, 6);
    grounds.scatter(shrubbery, 2);
    grounds.enclose(Barrier::railings);
}

void lay_out_shop_row(Grounds& grounds, Random& random) {
    std::array row{&buildings::corner_shop,      &buildings::corner_shop,
                   &buildings::gabled_shop,      &buildings::cafe,
                   &buildings::bakery,           &buildings::greengrocer,
                   &buildings::ice_cream_parlour};
    random.shuffle(row);
    grounds.pave(cobbles);
    grounds.add_building(*row[0], {-3.55f, on_pavement});
    grounds.add_building(*row[1], {3.55f, on_pavement});
    grounds.add_parking_bays({random.uniform(-3, 3), -4.2f}, 3);
    grounds.scatter(garden_trees, 2);
    grounds.scatter(stores, 2);
    grounds.enclose_sides(Barrier::low_wall);
}

void lay_out_public_building(Grounds& grounds, const Building& building) {
    grounds.turf();
    add_home(grounds, building, {0, behind_front_garden + 0.6f});
    grounds.scatter(garden_trees, 3);
    grounds.scatter(shrubbery, 5);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::railings);
}

void lay_out_shops(Grounds& grounds, const Site& site) {
    const Heading front = site.front();
    // Tall buildings stand only north of a street, where they form the backdrop to it.
    if (!site.has_street_to(front)) {
        lay_out_homes(grounds, site);
    } else if (front == Heading::south && site.random.percent(35)) {
        const bool is_chapel = site.random.percent(40);
        lay_out_public_building(grounds, is_chapel ? buildings::chapel : buildings::apartments);
    } else if (front == Heading::north || (front == Heading::west && site.random.percent(40))) {
        lay_out_market(grounds, site.random);
    } else {
        lay_out_shop_row(grounds, site.random);
    }
}

/// Paths run from a round place in each lot to those of its neighbours in the park.
void lay_out_park(Grounds& grounds, const Site& site) {
    constexpr float path_width = 2;
    grounds.turf();
    for (const Heading side : benday::all_headings) {
        if (site.lot_at(step(side)) == Lot::park) {
            grounds.add_path({}, direction(side) * half_tile, path_width);
        }
    }
    if (site.has_street_to(Heading::south)) {
        grounds.add_gateway({});
    }
    const bool has_pond = (site.tile.x + site.tile.y) % 2 == 0;
    grounds.add_plaza({}, 4);
    grounds.add_prop(has_pond ? props::pond : props::fountain, {});
    for (const float side : art::both_sides) {
        grounds.add_prop(props::bench, {2.9f * side, -2.9f}, -45 * side);
    }
    grounds.scatter(garden_trees, 4);
    grounds.scatter(playthings, 2);
    grounds.scatter(shrubbery, 4);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::railings);
}

void lay_out_woods(Grounds& grounds) {
    grounds.turf();
    grounds.scatter(woodland, 9);
    grounds.scatter(undergrowth, 3);
    grounds.add_wild_flowers();
    grounds.enclose(Barrier::hedge);
}

void lay_out_works_yard(Grounds& grounds, const Site& site, Heading front) {
    constexpr std::array containers{&props::container, &props::container, &props::container};
    const bool is_behind_lorry = site.town.roads.leads(site.landmarks.depot, front);
    grounds.pave(concrete);
    // A yard to the north is the one that the camera shows best, so it has a shed too.
    if (is_behind_lorry || front == Heading::south) {
        const vec2 door{0, front == Heading::north ? 0 : behind_front_garden};
        grounds.add_building(buildings::works_shed, door);
        grounds.add_gateway(door, 5);
    } else {
        grounds.add_parking_bays({0, 3.6f}, 3);
    }

    grounds.scatter(containers, 3);
    grounds.scatter(stores, 5);
    grounds.enclose(Barrier::hoarding);
}

/// The heap is beside the lorry, in the yard that the HUD covers least at the start.
bool has_heap(const Site& site, Heading front) {
    const RoadGrid& roads = site.town.roads;
    if (roads.leads(site.landmarks.depot, Heading::west)) {
        return front == Heading::south;
    }
    if (roads.leads(site.landmarks.depot, Heading::east)) {
        return front == Heading::north;
    }
    return front == Heading::east;
}

std::vector<Thing> build_tip(const Site& site, Heading front) {
    constexpr vec2 middle{0, 0.4f};
    Grounds grounds(site, front);
    grounds.pave(concrete);
    grounds.add_gateway(middle, 4);
    grounds.add_prop(art::heap_litter, middle);
    grounds.scatter(stores, 3);
    grounds.enclose(Barrier::hoarding);

    const vec2 centre = site.town.roads.centre(site.tile) + direction(front) * middle.y;
    Thing heap = art::heap();
    heap.transform = Placement{.at = raised(centre, kerb_height), .yaw = yaw_of(front)}.matrix();
    std::vector<Thing> things = grounds.finish();
    things.push_back(heap);
    return things;
}

} // namespace

std::vector<Thing> build_lot(const Site& site) {
    if (const std::optional<Heading> front = site.side_to_depot()) {
        if (has_heap(site, *front)) {
            return build_tip(site, *front);
        }
        Grounds grounds(site, *front);
        lay_out_works_yard(grounds, site, *front);
        return grounds.finish();
    }
    const Lot lot = site.lot_at({});
    Grounds grounds(site, lot == Lot::park ? Heading::south : site.front());
    if (lot == Lot::railway) {
        grounds.turf();
    } else if (lot == Lot::homes) {
        lay_out_homes(grounds, site);
    } else if (lot == Lot::shops) {
        lay_out_shops(grounds, site);
    } else if (lot == Lot::park) {
        lay_out_park(grounds, site);
    } else {
        lay_out_woods(grounds);
    }
    return grounds.finish();
}

} // namespace oddjobs::bin_day
