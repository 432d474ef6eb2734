#pragma once

#include "benday/play/costume.hpp"

#include <string_view>

namespace oddjobs {

/// Who a bot is. Its skill is another matter, which the players choose.
struct BotCharacter {
    /// Its name is BOT_ and this in the locale, and its taunts are TAUNT_, this, and _1 to _3.
    std::string_view temper;
    int hat = 0; ///< As in `benday::Costume`.
    int face = 0;
    int spite = 0;      ///< The percentage of its picks at a party that go to the handicap card.
    int chattiness = 0; ///< The percentage of its feats that it crows about.
};

/// Each seat has its own, so that people get to know them.
const BotCharacter& bot_in(int seat);

} // namespace oddjobs
