#pragma once

#include "oddjobs/jobs/sundae_drive/art/hairstyles.hpp"

namespace oddjobs::art {

enum class Body { shirt, frock };

/// The crowd that a customer belongs to.
enum class Dress { street, jogger, bather, angler, sweetheart, pupil, shopper, boater };

/// What a customer has on the head.
enum class Hat {
    none,
    party_hat,
    headband,
    sun_hat,
    souwester,
    flower,
    school_cap,
    headscarf,
    boater,
    captains_cap,
    fish_hat,
    wild_hair,
    huge_bow,
    fruit_hat,
    police_helmet,
    beret,
};

/// What a customer has on the face.
enum class Feature { none, glasses, beard, moustache, greasepaint };

/// What a customer has on the body, or carries in the left hand.
enum class Accessory {
    none,
    race_number,
    swim_ring,
    rod,
    bow_tie,
    heart_balloon,
    satchel,
    basket,
    blazer,
    stripes,
    buttons,
    pearls,
    cane,
};

/// All that tells one customer from another.
struct CustomerLooks {
    Body body = Body::shirt;
    Hairstyle hairstyle = Hairstyle::crop;
    Colour hair;
    Colour skin;
    Colour shirt;
    Colour trousers;
    Colour shoes;
    float size = 1;             ///< As an outfit's.
    float head_size = 1;        ///< A child's is large for its body.
    float stretch = 1;          ///< How many times longer than usual the legs are.
    bool has_party_hat = false; ///< It takes the place of `hat`.
    Hat hat = Hat::none;
    Feature feature = Feature::none;
    Accessory accessory = Accessory::none;
    Colour accent; ///< Of the hat and the accessory, where they have no colour of their own.
};

/// Somebody from a crowd.
CustomerLooks customer_looks(Random& random, bool is_child, Dress dress = Dress::street);

/// Mrs Pell, Captain Brine, Long Tom, Professor Quill, Little Dot, Madame Fig, Sergeant Plum or
/// Gus, for `regular` from 0 to 7.
CustomerLooks regular_looks(int regular);

/// The metres from the ground to just over the hat, for placing a balloon.
float customer_height(const CustomerLooks& looks);

} // namespace oddjobs::art
