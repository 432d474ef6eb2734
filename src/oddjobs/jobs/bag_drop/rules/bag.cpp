#include "oddjobs/jobs/bag_drop/rules/bag.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

benday::Belts::Build build_of(Form form) {
    constexpr benday::Belts::Settings usual;
    switch (form) {
    case Form::round:
        return {.size = vec2{0.48f}, .grip = 0.16f, .rounding = 0.58f};
    case Form::lengthy:
        return {.size = {0.98f, 0.26f}, .grip = usual.grip, .rounding = 0.7f};
    case Form::fragile:
        return {.size = vec2{0.46f}, .grip = usual.grip};
    default:
        return {.size = usual.box_size, .grip = usual.grip};
    }
}

float held_speed(const Bag& bag, int clock) {
    constexpr float eagerness = 3;
    constexpr float fastest = 1.8f;
    const float due = static_cast<float>(clock - bag.due_from) / ticks_per_step;
    const auto middle = static_cast<float>(bag.legs_done);
    const float done = middle + bag.leg.share_at(bag.pose.position) - 0.5f;
    const bool is_waiting = clock < bag.held_until && due >= middle;
    return std::clamp(is_waiting ? eagerness * (middle - done) : 1 + eagerness * (due - done), 0.0f,
                      fastest);
}

float free_speed(const Bag& bag, int clock) {
    constexpr float shoved = 2.2f;
    constexpr float rolling = 1.3f;
    if (clock < bag.shoved_until) {
        return shoved;
    }
    // Two bags that meet in a merge can wedge each other, so a belt rattles one that is overdue.
    constexpr int rattle_ticks = 9;
    const bool is_overdue = bag.ticks_on_leg > ticks_per_step * 3 / 2;
    if (is_overdue && (clock / rattle_ticks + bag.number) % 3 == 0) {
        return -0.6f;
    }
    return bag.form == Form::round ? rolling : 1;
}

} // namespace oddjobs::bag_drop
