#include "oddjobs/jobs/sundae_drive/view/overlays.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Chalk;

void draw_path(Chalk& chalk, const benday::Path& path, vec2 offset) {
    std::vector<vec2> points = path.points();
    for (vec2& point : points) {
        point += offset;
    }
    chalk.path(points);
}

/// The streets' middle lines, and the lanes that the cars have chosen.
void draw_track(Chalk& chalk, const State& state) {
    chalk.pick(palette::white, 4);
    for (const auto& block : state.city.blocks()) {
        for (const benday::Arm& arm : block->streets.arms()) {
            draw_path(chalk, arm.line, state.city.offset_of(*block));
        }
    }
    chalk.pick(palette::blue, 4);
    for (const Car& car : state.cars) {
        for (const Passage& passage : car.course.passages) {
            draw_path(chalk, passage.lane, offset_between(state.city.origin(), passage.chunk));
        }
    }
}

void draw_hulls(Chalk& chalk, const State& state) {
    chalk.pick(palette::green, 4);
    for (const auto& block : state.city.blocks()) {
        for (Prop prop : block->props) {
            prop.ground.centre += state.city.offset_of(*block);
            chalk.outline(prop.ground);
        }
    }
    chalk.pick(palette::yellow, 4);
    chalk.outline(state.truck.body.footprint());
    for (const Car& car : state.cars) {
        chalk.outline(car.body.footprint());
    }
    for (const Customer& customer : state.customers) {
        chalk.ring(customer.position, person_radius);
    }
}

} // namespace

void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport,
                   const State& state) {
    if (frame.overlays.empty()) {
        return;
    }
    Chalk chalk(viewport);
    if (frame.shows("chunks")) {
        chalk.pick(palette::red, 5);
        for (const auto& block : state.city.blocks()) {
            chalk.outline(
                {.centre = state.city.offset_of(*block), .half_size = vec2{chunk_metres / 2}});
        }
    }
    if (frame.shows("track")) {
        draw_track(chalk, state);
    }
    if (frame.shows("hulls")) {
        draw_hulls(chalk, state);
    }
    chalk.add_to(frame.scene);
}

} // namespace oddjobs::sundae_drive
