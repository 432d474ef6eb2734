#pragma once

#include <array>
#include <string_view>

namespace oddjobs::dust_up {

/// Those up to the laundry are small things, which have no place of their own.
enum class Kind {
    plant,
    cactus,
    television,
    vase,
    dishes,
    laundry,
    fish_tank,
    lamp,
    shelves,
    sofa,
    bed,
    stove,
    pumpkin,
    fridge,
    bath,
    washer,
    piano,
    clock,
    coffee_machine,
    treat_bag,
    pet
};

/// How a thing is wrecked or mended: by three presses, by a held one, or by three on the beat.
enum class Effort { taps, hold, rhythm };

/// What a thing does to its neighbours when it is wrecked.
enum class Chain { none, topples, floods };

struct KindFacts {
    std::string_view name;
    char letter = 0; ///< In a room's plan, for a kind that has a place of its own.
    Effort effort = Effort::taps;
    int worth = 1;
    Chain chain = Chain::none;
};

/// In the order of `Kind`.
inline constexpr std::array<KindFacts, 21> kinds{{
    {"plant"},
    {"cactus"},
    {"television"},
    {"vase"},
    {"dishes"},
    {"laundry"},
    {"fish_tank", 't', Effort::taps, 1, Chain::floods},
    {"lamp", 'l', Effort::taps, 1, Chain::topples},
    {"shelves", 'h', Effort::taps, 1, Chain::topples},
    {"sofa", 's', Effort::hold, 3},
    {"bed", 'b', Effort::hold, 3},
    {"stove", 'v', Effort::hold, 3},
    {"pumpkin", 'm', Effort::hold, 3},
    {"fridge", 'f', Effort::hold, 3, Chain::topples},
    {"bath", 'a', Effort::hold, 3, Chain::floods},
    {"washer", 'w', Effort::rhythm, 2, Chain::floods},
    {"piano", 'p', Effort::rhythm, 2},
    {"clock", 'k', Effort::rhythm, 2, Chain::topples},
    {"coffee_machine", 'c'},
    {"treat_bag", 'g'},
    {"pet", 0, Effort::taps, 2},
}};

constexpr const KindFacts& facts_of(Kind kind) {
    return kinds.at(static_cast<std::size_t>(kind));
}

} // namespace oddjobs::dust_up
