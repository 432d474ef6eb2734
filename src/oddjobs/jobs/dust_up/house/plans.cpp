#include "oddjobs/jobs/dust_up/house/plans.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr std::array greenery{Kind::plant, Kind::cactus};
constexpr std::array crockery{Kind::dishes, Kind::vase};
constexpr std::array groceries{Kind::dishes, Kind::plant};
constexpr std::array ornaments{Kind::vase, Kind::plant};
constexpr std::array linen{Kind::laundry, Kind::laundry};
constexpr std::array belongings{Kind::laundry, Kind::television};
constexpr std::array pastimes{Kind::television, Kind::cactus};

// clang-format off
constexpr std::array glasshouse_wings{
    Wing{{"potting_shed",   "hoUT",   greenery},   {"seed_loft",      "oT.g",  greenery}},
    Wing{{"pumpkin_patch",  "Cm@YoS", greenery}},
    Wing{{"tea_room",       "clTs",   crockery},   {"sleeping_porch", "b.ko",  belongings}},
    Wing{{"lily_pond",      "Soto@Y", ornaments}},
    Wing{{"garden_kitchen", "Lfov",   groceries},  {"observatory",    "Lp.T",  pastimes}}};

constexpr std::array bunkhouse_wings{
    Wing{{"galley",         "fTvc",   groceries},  {"bunks",          "bo.b",  belongings}},
    Wing{{"lockers",        "C@hoO",  belongings}, {"games_room",     "_sTk.", pastimes}},
    Wing{{"wash_house",     "woaU",   linen},      {"stores",         "ho.g",  crockery}},
    Wing{{"engine_room",    "C@olt",  pastimes},   {"bridge",         "_Tp.O", pastimes}}};

constexpr std::array penthouse_wings{
    Wing{{"lobby",          "Lo@lT",  ornaments},  {"suite",          "Lb.To", belongings}},
    Wing{{"ballroom",       "Sp.koo", ornaments}},
    Wing{{"dining_room",    "TcsU",   crockery},   {"gallery",        "oTl.",  ornaments}},
    Wing{{"kitchen",        "Lfov",   groceries},  {"bathroom",       "Loao",  linen}},
    Wing{{"library",        "@hoto",  ornaments},  {"terrace",        "g._so", greenery}}};
// clang-format on

constexpr std::array<HousePlan, house_names.size()> plans{
    {{glasshouse_wings}, {bunkhouse_wings}, {.wings = penthouse_wings, .is_polished = true}}};

} // namespace

const HousePlan& plan_of(int index) {
    return plans.at(index);
}

} // namespace oddjobs::dust_up
