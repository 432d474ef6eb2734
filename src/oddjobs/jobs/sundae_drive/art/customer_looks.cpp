#include "oddjobs/jobs/sundae_drive/art/customer_looks.hpp"

#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

namespace oddjobs::art {
namespace {

constexpr std::array customer_skins{rgb(0xffd9bd), rgb(0xf5bf96), rgb(0xdb9e70), rgb(0xb87a4e),
                                    rgb(0x96603f)};
constexpr std::array customer_hairs{rgb(0x5a3524), rgb(0x332a40), rgb(0xc9632e), rgb(0xf2bd4a),
                                    rgb(0xe8e2f2), rgb(0x5a48d8), rgb(0xff7fb5), rgb(0x2fb8a8)};
constexpr std::array customer_shirts{rgb(0xff9ad0), rgb(0x8fa4ff), rgb(0x74e0bd), rgb(0xffd95e),
                                     rgb(0xc08cf5), rgb(0xff8f70), rgb(0xfff6ee), rgb(0x5cc4f5)};
constexpr std::array customer_trousers{rgb(0x4d4a86), rgb(0x3f6fc0), rgb(0x8a5a8c), rgb(0xe8d2b0),
                                       rgb(0x3c8a84)};
constexpr std::array customer_shoes{rgb(0x38344f), rgb(0xffffff), rgb(0xe8455c), rgb(0xffc233),
                                    rgb(0x8d5a3b)};
constexpr std::array customer_accents{rgb(0xf5384f), rgb(0x2f8cff), rgb(0xff7a1f), rgb(0x1fb878),
                                      rgb(0xff4fa8)};

namespace tailor {

constexpr Colour oilskin = rgb(0xffcf24);
constexpr Colour wader = rgb(0x3f7a4c);
constexpr Colour navy = rgb(0x34408c);
constexpr Colour maroon = rgb(0xc02c50);
constexpr Colour rose = rgb(0xff9cc0);
constexpr Colour scarlet = rgb(0xff3c5a);
constexpr Colour lilac = rgb(0xc8a0f5);
constexpr Colour fig = rgb(0xa83ca0);
constexpr Colour plum = rgb(0x5a3c9c);
constexpr Colour chalk = rgb(0xfffaf5);

} // namespace tailor

/// In the order of `regular_looks`.
constexpr std::array<CustomerLooks, 8> regular_customers{{
    {.body = Body::frock,
     .hairstyle = Hairstyle::bun,
     .hair = customer_hairs[4],
     .skin = customer_skins[0],
     .shirt = tailor::lilac,
     .trousers = tailor::chalk,
     .shoes = tailor::maroon,
     .size = 0.66f,
     .head_size = 1.15f,
     .feature = Feature::glasses,
     .accessory = Accessory::cane},
    {.hair = tailor::chalk,
     .skin = customer_skins[2],
     .shirt = tailor::navy,
     .trousers = tailor::chalk,
     .shoes = material::rubber,
     .size = 0.98f,
     .hat = Hat::captains_cap,
     .feature = Feature::beard,
     .accessory = Accessory::buttons},
    {.hair = customer_hairs[2],
     .skin = customer_skins[1],
     .shirt = tailor::oilskin,
     .trousers = tailor::wader,
     .shoes = tailor::wader,
     .size = 0.92f,
     .head_size = 0.92f,
     .stretch = 2.7f,
     .hat = Hat::fish_hat,
     .accessory = Accessory::rod},
    {.hair = tailor::chalk,
     .skin = customer_skins[3],
     .shirt = customer_shirts[2],
     .trousers = material::oak,
     .shoes = material::rubber,
     .size = 0.9f,
     .stretch = 1.2f,
     .hat = Hat::wild_hair,
     .accessory = Accessory::bow_tie,
     .accent = tailor::scarlet},
    {.body = Body::frock,
     .hairstyle = Hairstyle::bunches,
     .hair = customer_hairs[1],
     .skin = customer_skins[4],
     .shirt = customer_shirts[3],
     .trousers = tailor::chalk,
     .shoes = tailor::scarlet,
     .size = 0.56f,
     .head_size = 1.3f,
     .hat = Hat::huge_bow,
     .accent = tailor::scarlet},
    {.body = Body::frock,
     .hairstyle = Hairstyle::bob,
     .hair = customer_hairs[1],
     .skin = customer_skins[2],
     .shirt = tailor::fig,
     .trousers = tailor::plum,
     .shoes = palette::yellow,
     .size = 1,
     .hat = Hat::fruit_hat,
     .accessory = Accessory::pearls,
     .accent = tailor::rose},
    {.hair = customer_hairs[0],
     .skin = customer_skins[1],
     .shirt = tailor::plum,
     .trousers = tailor::navy,
     .shoes = material::rubber,
     .size = 1,
     .hat = Hat::police_helmet,
     .feature = Feature::moustache,
     .accessory = Accessory::buttons},
    {.hair = customer_hairs[1],
     .skin = tailor::chalk,
     .shirt = tailor::chalk,
     .trousers = material::rubber,
     .shoes = tailor::scarlet,
     .size = 0.88f,
     .stretch = 1.35f,
     .hat = Hat::beret,
     .feature = Feature::greasepaint,
     .accessory = Accessory::stripes,
     .accent = tailor::scarlet},
}};

void dress_as_sweetheart(CustomerLooks& looks) {
    const bool is_frock = looks.body == Body::frock;
    looks.shirt = is_frock ? tailor::rose : tailor::chalk;
    looks.hat = is_frock ? Hat::flower : Hat::none;
    looks.accessory = is_frock ? Accessory::heart_balloon : Accessory::bow_tie;
    looks.accent = tailor::scarlet;
    if (!is_frock) {
        looks.hairstyle = Hairstyle::quiff;
    }
}

void dress_for_crowd(CustomerLooks& looks, Dress dress) {
    const auto wear = [&](Hat hat, Accessory accessory) {
        looks.hat = hat;
        looks.accessory = accessory;
    };
    switch (dress) {
    case Dress::street:
        break;
    case Dress::jogger:
        wear(Hat::headband, Accessory::race_number);
        looks.body = Body::shirt;
        looks.hairstyle = looks.hairstyle < Hairstyle::bob ? Hairstyle::crop : Hairstyle::ponytail;
        looks.shirt = looks.accent;
        looks.trousers = tailor::chalk;
        looks.shoes = looks.accent;
        break;
    case Dress::bather:
        wear(Hat::sun_hat, Accessory::swim_ring);
        looks.body = Body::shirt;
        looks.trousers = looks.skin;
        looks.shoes = looks.skin;
        break;
    case Dress::angler:
        wear(Hat::souwester, Accessory::rod);
        looks.shirt = tailor::oilskin;
        looks.trousers = tailor::wader;
        looks.shoes = tailor::wader;
        break;
    case Dress::sweetheart:
        dress_as_sweetheart(looks);
        break;
    case Dress::pupil:
        wear(Hat::school_cap, Accessory::satchel);
        looks.shirt = tailor::navy;
        looks.accent = tailor::maroon;
        looks.trousers = material::felt;
        break;
    case Dress::shopper:
        wear(looks.body == Body::frock ? Hat::headscarf : Hat::none, Accessory::basket);
        break;
    case Dress::boater:
        wear(Hat::boater, Accessory::blazer);
        looks.shirt = tailor::chalk;
        looks.trousers = palette::paper;
        break;
    }
}

} // namespace

CustomerLooks customer_looks(Random& random, bool is_child, Dress dress) {
    CustomerLooks looks;
    looks.body = random.percent(45) ? Body::frock : Body::shirt;
    looks.hairstyle = static_cast<Hairstyle>(random.below(hairstyle_count));
    looks.hair = random.pick(customer_hairs);
    looks.skin = random.pick(customer_skins);
    looks.shirt = random.pick(customer_shirts);
    looks.trousers = random.pick(customer_trousers);
    looks.shoes = random.pick(customer_shoes);
    looks.size = random.uniform(0.86f, 0.96f) * (is_child ? 0.68f : 1);
    looks.head_size = is_child ? 1.2f : 1;
    looks.accent = random.pick(customer_accents);
    dress_for_crowd(looks, dress);
    return looks;
}

CustomerLooks regular_looks(int regular) {
    return regular_customers.at(regular);
}

float customer_height(const CustomerLooks& looks) {
    constexpr float hips_to_head = 1.08f;
    const Hat hat = hat_of(looks);
    const bool is_tall = hat == Hat::party_hat || hat == Hat::fish_hat || hat == Hat::huge_bow ||
                         hat == Hat::fruit_hat || hat == Hat::police_helmet;
    const float over_head = (is_tall ? 1.35f : 0.9f) * looks.head_size;
    return looks.size * (hip_height * looks.stretch + hips_to_head + over_head);
}

} // namespace oddjobs::art
