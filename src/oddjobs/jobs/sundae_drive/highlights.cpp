#include "oddjobs/jobs/sundae_drive/highlights.hpp"

#include "benday/play/highlights.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"

namespace oddjobs::sundae_drive {

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto of_crew = std::to_array<benday::Notable<Happening>>({
        {served, "served"},
        {wrong_flavour, "wrong_cone", 2},
        {dropped, "dropped", 4},
        {gull_stole, "dropped", 6},
        {flick_ducked, "dodged", 6, true},
        {flick_landed, "splat", 5, true},
        {rival_splatted, "splat", 7},
    });
    // Whatever the truck does is its driver's doing.
    static constexpr auto of_truck = std::to_array<benday::Notable<Happening>>({
        {toppled, "road_hog", 3, true},
        {ran_over, "road_hog", 8, true},
        {jumped, "leapt", 8},
    });
    const auto seats = static_cast<int>(state.hands.size());
    std::vector<benday::Highlight> highlights = highlights_among(state.events, of_crew, seats);
    if (const int driver = seat_at(state, Post::wheel); driver != nobody) {
        for (const benday::Highlight& highlight : highlights_among(state.events, of_truck, seats)) {
            highlights.emplace_back(highlight).seat = driver;
        }
    }
    return highlights;
}

} // namespace oddjobs::sundae_drive
