#include "oddjobs/screens/stage.hpp"

#include "benday/ui/icon.hpp"
#include "oddjobs/module/catalogue.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

Stage::Stage(const Folders& folders, const benday::Locale& locale, const Settings& settings)
    : locale_(&locale), worded_(locale), settings_(settings),
      window_({.title = locale.text("GAME_TITLE"),
               .size = settings.size,
               .offscreen = settings.offscreen}),
      canvas_(folders.data / "icons") {
    constexpr int icon_pixels = 128;
    set_quality(settings.quality);
    window_.set_icon(*benday::paint_icon(folders.data / "icons", "oddjobs", icon_pixels));
    load_looks(folders);
    const auto models = own_files(folders.profile / "models", benday::model_endings);
    for (const std::string& warning : art::load_stand_ins(models, settings.on_fault)) {
        (settings.on_fault ? settings.on_fault : warn)(warning);
    }
}

void Stage::load_looks(const Folders& folders) {
    const auto changes_in = [&](std::string_view name) {
        const std::filesystem::path file = folders.profile / "looks" / name;
        benday::LookChanges changes;
        if (std::error_code unreadable; exists(file, unreadable)) {
            unless_at_fault(settings_.on_fault,
                            [&] { changes = benday::LookChanges(benday::TomlFile(file)); });
        }
        return changes;
    };
    comic_changes_ = changes_in("comic.toml");
    dusk_changes_ = changes_in("dusk.toml");
}

void Stage::set_locale(const benday::Locale& locale, const std::string& place) {
    if (&locale != locale_ || place != place_) {
        locale_ = &locale;
        place_ = place;
        worded_ = locale.variant(place);
    }
}

const benday::Locale& Stage::locale() const {
    return *locale_;
}

void Stage::set_quality(std::optional<benday::Quality> quality) {
    renderer_.set_quality(settings_.offscreen ? quality.value_or(benday::suitable_quality())
                                              : quality);
}

void Stage::pace(double seconds) {
    renderer_.pace(seconds);
}

void Stage::prepare(benday::View& view, const benday::Frame& frame) {
    view.draw(frame);
    benday::Scene foreseen = finished_scene();
    view.foresee(foreseen);
    renderer_.prepare(foreseen);
    // A real frame uploads the level's meshes and pictures, and draws its reflections.
    renderer_.draw(scene_);
}

benday::Image Stage::photograph(const benday::Scene& scene) {
    return renderer_.photograph(scene);
}

benday::Image Stage::photograph() {
    return photograph(finished_scene());
}

benday::ivec2 Stage::size() const {
    return settings_.offscreen ? settings_.size : window_.pixel_size();
}

benday::Frame Stage::begin(std::optional<benday::ivec2> pixels) {
    scene_.clear();
    scene_.size = glm::max(pixels.value_or(size()), 1);
    scene_.look = {};
    canvas_.begin(scene_);
    return {.scene = scene_, .canvas = canvas_, .locale = worded_, .hud = settings_.hud};
}

const benday::Scene& Stage::finished_scene() {
    (scene_.look.sky.is_there ? dusk_changes_ : comic_changes_).apply_to(scene_.look);
    return scene_;
}

benday::DrawCounts Stage::draw() {
    return renderer_.draw(finished_scene());
}

std::vector<benday::PassTime> Stage::time_passes() {
    return renderer_.time_passes(finished_scene());
}

void Stage::show() {
    renderer_.present();
    window_.swap();
}

benday::Image Stage::picture() {
    return renderer_.picture();
}

benday::Canvas& Stage::canvas() {
    return canvas_;
}

benday::Window& Stage::window() {
    return window_;
}

} // namespace oddjobs
