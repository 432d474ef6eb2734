#include "oddjobs/career/bots.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/art/accessories.hpp"

namespace oddjobs {
namespace {

BotCharacter character(std::string_view temper, std::string_view hat, std::string_view face,
                       int spite, int chattiness) {
    return {temper, benday::require_name("hat", hat, art::hat_names),
            benday::require_name("face", face, art::face_names), spite, chattiness};
}

} // namespace

const BotCharacter& bot_in(int seat) {
    static const std::array<BotCharacter, benday::most_seats> bots{
        character("sly", "top-hat", "specs", 60, 20), character("cocky", "none", "shades", 25, 45),
        character("cheery", "flower", "red-nose", 15, 30),
        character("grumpy", "none", "moustache", 50, 15)};
    return bots.at(seat);
}

} // namespace oddjobs
