#include "oddjobs/art/wardrobe.hpp"

namespace oddjobs::art {
namespace {

struct Cut {
    Headgear headgear = Headgear::cap;
    Trimming trimming = Trimming::none;
    Colour gloves = palette::white;
    bool long_coat = false;
};

/// In the order of `skin_names`.
constexpr std::array<Cut, skin_names.size()> cuts{{
    {.headgear = Headgear::cap},
    {.headgear = Headgear::hard_hat, .trimming = Trimming::tool_belt, .gloves = material::sand},
    {.headgear = Headgear::toque, .trimming = Trimming::apron},
    {.headgear = Headgear::tricorn,
     .trimming = Trimming::sash,
     .gloves = material::wood,
     .long_coat = true},
    {.headgear = Headgear::plumed_helm, .trimming = Trimming::armour, .gloves = material::steel},
    {.headgear = Headgear::wizard_hat, .trimming = Trimming::stars, .long_coat = true},
    {.headgear = Headgear::space_helmet, .trimming = Trimming::air_tanks},
    {.headgear = Headgear::raccoon_hood, .trimming = Trimming::tail, .gloves = material::rubber},
}};

} // namespace

Outfit dressed(int seat, const benday::Costume& costume) {
    const std::size_t skin = costume.skin % cuts.size();
    const std::size_t colour = costume.colour % cloths.size();
    Outfit outfit = crew_outfit(seat);
    outfit.own = costume;
    // The crew's own uniform is navy in its trousers alone.
    if (skin == 0 && colour == 0) {
        return outfit;
    }
    const Cut& cut = cuts.at(skin);
    outfit.headgear = cut.headgear;
    outfit.trimming = cut.trimming;
    outfit.hands = cut.gloves;
    outfit.long_coat = cut.long_coat;
    outfit.hi_vis = skin == 0;
    outfit.yoke = outfit.hat;
    outfit.jacket = cloths.at(colour);
    outfit.trousers = darker(outfit.jacket, 0.25f);
    return outfit;
}

} // namespace oddjobs::art
