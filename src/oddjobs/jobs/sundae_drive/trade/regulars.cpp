#include "oddjobs/jobs/sundae_drive/trade/regulars.hpp"

namespace oddjobs::sundae_drive {

const Regular& regular_of(int regular) {
    constexpr int vanilla = 0;
    constexpr int strawberry = 1;
    constexpr int chocolate = 2;
    static const std::array<Regular, regular_count> regulars{{
        {Site::park, {{vanilla}}},
        {Site::seafront, {{chocolate, chocolate}}},
        {Site::bridge, {{vanilla, strawberry, chocolate}}},
        {Site::hill, {{vanilla, chocolate}, Topping::wafer}},
        {Site::school, {{strawberry}, Topping::sprinkles}},
        {Site::market, {{strawberry, strawberry, strawberry}, Topping::cherry}},
        {std::nullopt, {{chocolate}}},
        {std::nullopt, {{vanilla, strawberry}}},
    }};
    return regulars.at(regular);
}

} // namespace oddjobs::sundae_drive
