#include "oddjobs/screens/gallery_take.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs {

GalleryTake::GalleryTake(const benday::Job& job, GalleryScript script)
    : script_(std::move(script)), match_(job.make(script_.options)) {
    // The view is costly to advance, and needs only this long to settle.
    constexpr int lead_in = benday::to_ticks(2);
    script_.options = match_.game().options();
    while (match_.game().tick() < script_.first_tick - lead_in && !match_.is_over()) {
        match_.step();
    }
    view_ = match_.game().make_view();
    view_->finish_loading();
    while (match_.game().tick() < script_.first_tick && !match_.is_over()) {
        match_.step();
        view_->advance();
    }
}

void GalleryTake::advance() {
    benday::Match::People people;
    if (ticks_ == script_.command_after && !script_.command.empty()) {
        people.front() = benday::Input{.commands = {script_.command}};
    }
    if (!script_.waits && !match_.is_over()) {
        match_.step(people);
    }
    view_->advance();
    ++ticks_;
}

int GalleryTake::ticks() const {
    return ticks_;
}

bool GalleryTake::is_over() const {
    return match_.is_over();
}

benday::View& GalleryTake::view() {
    return *view_;
}

const GalleryScript& GalleryTake::script() const {
    return script_;
}

Viewfinder::Viewfinder(const Folders& folders) : canvas_(folders.data / "icons") {}

const benday::Scene& Viewfinder::look_after(GalleryTake& take, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        take.advance();
    }
    scene_.clear();
    canvas_.begin(scene_);
    take.view().draw({.scene = scene_, .canvas = canvas_, .locale = no_texts_, .hud = false});
    return scene_;
}

GalleryScript find_most(const benday::Job& job, const Folders& folders, GalleryScript script,
                        const Hunt& hunt) {
    Viewfinder viewfinder(folders);
    GalleryTake take(job, script);
    float most = 0;
    while (take.ticks() < hunt.length) {
        const float measured = hunt.measure(viewfinder.look_after(take, hunt.between_looks));
        if (measured > most) {
            most = measured;
            script.first_tick = take.script().first_tick + take.ticks();
        }
    }
    return script;
}

} // namespace oddjobs
