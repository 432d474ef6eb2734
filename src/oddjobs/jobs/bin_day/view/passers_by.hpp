#pragma once

#include "benday/crowd/crowd.hpp"
#include "benday/ui/canvas.hpp"
#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The townsfolk. They keep out of the truck's way, and the rules know nothing of them.
class PassersBy {
public:
    explicit PassersBy(const State& state);

    void advance(const State& state);
    void draw(Scene& scene, const Glimpse& glimpse) const;
    void draw_thoughts(benday::Canvas& canvas, const benday::Viewport& viewport,
                       const Glimpse& glimpse) const;

    const benday::Crowd& crowd() const {
        return crowd_;
    }

private:
    struct Person {
        vec2 position{};
        vec2 sidestep{}; ///< Off its path, to get by a bin or a worker.
        vec2 last_step{};
        float yaw = 0;
        float metres_walked = 0;
        std::string_view thought;
        int thought_ticks = 0; ///< Counts up, and the thought shows from 0 on.
    };

    struct Moment {
        std::vector<benday::Walker> walkers;
        std::vector<Person> people;
    };

    void stroll(const World& world);
    void go_back_to(int clock);
    void think(Person& person, const World& world);

    const Level& level_;
    benday::Random random_;
    benday::Crowd crowd_;
    std::vector<art::Figure> figures_;
    std::vector<Person> people_;
    benday::History<Moment> past_ = rewindable<Moment>();
    bool was_rewinding_ = false;
};

} // namespace oddjobs::bin_day
