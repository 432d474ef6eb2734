#include "benday/ui/canvas.hpp"

#include "benday/assets/internal/white_image.hpp"
#include "benday/core/assert.hpp"
#include "benday/ui/internal/print_cache.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace benday {
namespace {

Hasher key_for(std::string_view kind, const Paper& paper) {
    Hasher key;
    key.add(kind, paper.border, paper.shadow, paper.corner);
    add_colour(key, paper.fill);
    add_colour(key, paper.dots);
    return key;
}

const Print& print_of(PrintCache& prints, const Drawing& art) {
    Drawing painted = art;
    painted.zoom = stepped_zoom(art.zoom);
    Hasher key;
    key.add("drawing", art.file, art.layer, painted.zoom);
    add_colour(key, art.colour);
    return prints.find(key, [&](const Painter& painter) { return painter.drawing(painted); });
}

} // namespace

Canvas::Scope::Scope(Canvas& canvas, const Setting& setting)
    : canvas_(canvas), outer_(std::exchange(canvas.setting_, setting)) {}

Canvas::Scope::~Scope() {
    canvas_.setting_ = outer_;
}

Canvas::Canvas(const std::filesystem::path& icon_folder, const std::filesystem::path& font)
    : prints_(std::make_unique<PrintCache>(icon_folder, font)) {}

Canvas::~Canvas() = default;

void Canvas::begin(Scene& scene) {
    scene_ = &scene;
    misprints_.clear();
    magnify(1);
    prints_->begin_frame(pixels_per_unit_);
}

void Canvas::magnify(float times) {
    BENDAY_ASSERT(scene_ != nullptr);
    BENDAY_ASSERT(times > 0);
    constexpr vec2 least_size{960, 720};
    const vec2 fits = vec2{scene_->size} / least_size;
    pixels_per_unit_ = std::min(fits.x, fits.y) * times;
}

vec2 Canvas::size() const {
    BENDAY_ASSERT(scene_ != nullptr);
    return vec2{scene_->size} / pixels_per_unit_;
}

vec2 Canvas::project(const Viewport& viewport, vec3 point) const {
    return viewport.camera.project(point, viewport.area) / pixels_per_unit_;
}

Rect Canvas::pixels_of(const Rect& rect) const {
    const vec2 stretch{glm::length(setting_.matrix[0]), glm::length(setting_.matrix[1])};
    const vec2 centre{setting_.matrix * vec3{rect.centre(), 1}};
    return centred(centre * pixels_per_unit_, rect.size * stretch * pixels_per_unit_);
}

Canvas::Scope Canvas::place(const Slant& slant) {
    const float radians = glm::radians(slant.tilt);
    const vec2 across = vec2{std::cos(radians), std::sin(radians)} * slant.scale;
    const glm::mat3 matrix{vec3{across * slant.squeeze, 0}, vec3{right_of(across), 0},
                           vec3{slant.at, 1}};
    return {*this, {setting_.matrix * matrix, setting_.opacity * slant.opacity, setting_.clip}};
}

Canvas::Scope Canvas::clip(const Rect& rect) {
    const Rect inner = pixels_of(rect);
    const Rect outer = setting_.clip.value_or(inner);
    const vec2 low = glm::max(inner.corner, outer.corner);
    const vec2 high = glm::min(inner.corner + inner.size, outer.corner + outer.size);
    return {*this, {setting_.matrix, setting_.opacity, Rect{low, glm::max(high - low, 0.0f)}}};
}

Canvas::Scope Canvas::unplace() {
    return {*this, Setting{}};
}

void Canvas::card(const Rect& rect, const Paper& paper) {
    const vec2 card_size = glm::round(rect.size);
    Hasher key = key_for("card", paper);
    key.add(card_size.x, card_size.y);
    const Print& print =
        prints_->paper(key, [&](const Painter& painter) { return painter.card(card_size, paper); });
    add(print.image, {rect.corner + print.extent.corner, print.extent.size}, paper.see_through);
}

void Canvas::shape(const std::vector<vec2>& corners, const Paper& paper) {
    BENDAY_ASSERT(!corners.empty());
    Hasher key = key_for("shape", paper);
    for (const vec2 corner : corners) {
        key.add(corner.x, corner.y);
    }
    const Print& print =
        prints_->paper(key, [&](const Painter& painter) { return painter.shape(corners, paper); });
    add(print.image, print.extent, paper.see_through);
}

vec2 Canvas::measure(std::string_view text, const Lettering& lettering) {
    return prints_->text(text, lettering).size;
}

void Canvas::text(std::string_view text, vec2 at, Align align, const Lettering& lettering) {
    const PrintedText& print = prints_->text(text, lettering);
    if (print.is_faulty) {
        misprints_.emplace_back(text);
    }
    const vec2 corner = at - print.size * vec2{static_cast<int>(align), 1} / 2.0f;
    for (const Print& piece : print.pieces) {
        add(piece.image, {corner + piece.extent.corner, piece.extent.size}, false);
    }
}

void Canvas::icon(std::string_view name, vec2 centre, float size, Colour colour) {
    Hasher key;
    key.add("icon", name, size);
    add_colour(key, colour);
    const Print& print = prints_->find(
        key, [&](const Painter& painter) { return painter.icon(name, size, colour); });
    add(print.image, {centre - size / 2 + print.extent.corner, print.extent.size}, false);
}

void Canvas::preload(const Drawing& art) {
    print_of(*prints_, art);
}

void Canvas::drawing(const Drawing& art) {
    const Print& print = print_of(*prints_, art);
    add(print.image, print.extent, false);
    scene_->sprites.back().tint = with_opacity(art.tint, setting_.opacity);
    if (scene_->look.sprite_outline) {
        scene_->sprites.back().outline = {art.outline.colour, art.outline.width * pixels_per_unit_};
    }
}

void Canvas::fill(const Rect& rect, Colour colour) {
    add(white_image(), rect, false);
    scene_->sprites.back().tint =
        with_opacity(colour, setting_.opacity * static_cast<float>(colour.alpha) / 255);
}

void Canvas::picture(const ImageRef& image, const Rect& rect) {
    add(image, rect, false);
}

void Canvas::picture(const ImageRef& image, vec2 centre, float size) {
    BENDAY_ASSERT(image && !image->pixels.empty());
    const vec2 pixels{image->size};
    const Rect rect = centred(centre, pixels * (size / std::max(pixels.x, pixels.y)));
    const vec2 shown = pixels_of(rect).size;
    picture(prints_->reduced(image, std::max(shown.x, shown.y)), rect);
}

void Canvas::inset(Viewport viewport, const Rect& rect, bool is_lit) {
    BENDAY_ASSERT(scene_ != nullptr);
    viewport.area = pixels_of(rect);
    scene_->insets.push_back({viewport, scene_->sprites.size(), is_lit});
}

const std::vector<std::string>& Canvas::misprints() const {
    return misprints_;
}

void Canvas::add(const ImageRef& image, const Rect& rect, bool see_through) {
    BENDAY_ASSERT(scene_ != nullptr);
    BENDAY_ASSERT(image != nullptr);
    scene_->sprites.push_back(
        {.image = image,
         .corner = vec2{setting_.matrix * vec3{rect.corner, 1}} * pixels_per_unit_,
         .across = vec2{setting_.matrix[0]} * rect.size.x * pixels_per_unit_,
         .down = vec2{setting_.matrix[1]} * rect.size.y * pixels_per_unit_,
         .tint = with_opacity(rgb(0xffffff), setting_.opacity),
         .see_through = see_through,
         .clip = setting_.clip});
}

float stepped_zoom(float zoom) {
    constexpr float steps_to_double = 4;
    return std::exp2(std::round(std::log2(zoom) * steps_to_double) / steps_to_double);
}

Rect centred(vec2 centre, vec2 size) {
    return {.corner = centre - size / 2.0f, .size = size};
}

} // namespace benday
