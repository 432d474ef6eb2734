#include "oddjobs/shell/stage.hpp"

namespace oddjobs {

Stage::Stage(const Folders& folders, const benday::Locale& locale, const Settings& settings)
    : locale_(locale), settings_(settings), window_({.title = locale.text("GAME_TITLE"),
                                                     .size = settings.size,
                                                     .offscreen = settings.offscreen}),
      renderer_(settings.quality.value_or(benday::suitable_quality())),
      canvas_(folders.data / "icons") {}

benday::Frame Stage::begin() {
    scene_.clear();
    scene_.size = settings_.offscreen ? settings_.size : window_.pixel_size();
    scene_.look = {};
    canvas_.begin(scene_);
    return {.scene = scene_, .canvas = canvas_, .locale = locale_, .hud = settings_.hud};
}

benday::DrawCounts Stage::draw() {
    return renderer_.draw(scene_);
}

void Stage::show() {
    renderer_.present();
    window_.swap();
}

benday::Image Stage::picture() {
    return renderer_.picture();
}

benday::Window& Stage::window() {
    return window_;
}

} // namespace oddjobs
