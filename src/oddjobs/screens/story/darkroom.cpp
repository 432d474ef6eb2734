#include "oddjobs/screens/story/darkroom.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/boss.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/story/comic.hpp"
#include "oddjobs/screens/story/gif.hpp"

namespace oddjobs {
namespace {

constexpr benday::ivec2 gif_size{512, 288};
constexpr int gif_centiseconds = 6;

std::filesystem::path photos_of(const Context& context) {
    return context.profile.folders.profile / "photos";
}

/// A GIF travels alone, so it says what it shows, and where it is from.
void letter_gif(const benday::Frame& frame, const std::string& caption) {
    benday::Canvas& canvas = frame.canvas;
    const benday::Lettering lettering{.size = 48, .room = canvas.size().x - 80};
    const benday::Rect box{{18, 18}, canvas.measure(caption, lettering) + benday::vec2{36, 12}};
    canvas.card(box, {.fill = palette::yellow, .border = 5, .corner = 1});
    canvas.text(caption, box.centre(), benday::Align::centre, lettering);
    const benday::Canvas::Scope placed =
        canvas.place({.at = {170, canvas.size().y - 70}, .scale = 0.6f});
    draw_logo(frame);
}

/// `save` gives the file that it has written, or nothing if it is not done yet.
void tell_outcome(Context& context,
                  const std::function<std::optional<std::filesystem::path>()>& save) {
    const benday::Locale& locale = context.stage.locale();
    try {
        if (const std::optional<std::filesystem::path> file = save()) {
            context.toasts.add(
                {"gallery", locale.text("STORY_SAVED"), within_profile(*file), "camera"});
        }
    } catch (const benday::Error& problem) {
        warn(problem.what());
        context.toasts.add({"gallery", "photos/", locale.text("TROUBLE_NOT_SAVED"), "menu_refuse"});
    }
}

} // namespace

void Darkroom::save_page(std::string name) {
    page_name_ = std::move(name);
}

bool Darkroom::is_posing() const {
    return page_name_.has_value();
}

void Darkroom::save_gif(const Footage& footage, const Incident& incident) {
    if (!is_making_gif()) {
        clip_.emplace(footage, incident);
        gif_name_ = footage.recording->job;
    }
}

bool Darkroom::is_making_gif() const {
    return clip_ || writing_.is_pending();
}

void Darkroom::update(Context& context) {
    tell_outcome(context, [&]() -> std::optional<std::filesystem::path> {
        // A clip that fails to load is not tried again.
        if (std::optional<Clip> clip = std::exchange(clip_, std::nullopt)) {
            film(context, *clip);
            clip_ = clip->is_over() ? std::nullopt : std::move(clip);
        }
        return writing_.is_ready() ? std::optional(writing_.take()) : std::nullopt;
    });
}

void Darkroom::note_frame() {
    is_exposed_ = is_posing();
}

void Darkroom::take_page(Context& context) {
    if (std::exchange(is_exposed_, false)) {
        const std::string name = std::exchange(page_name_, std::nullopt).value_or("");
        tell_outcome(context, [&] { return save_photo(context, name); });
    }
}

/// One picture in each of the game's frames.
void Darkroom::film(Context& context, Clip& clip) {
    if (!clip.is_ready()) {
        return;
    }
    const benday::Frame frame = context.begin_picture(gif_size);
    clip.draw(frame);
    letter_gif(frame, caption_of(frame.locale, clip.incident(), frame.names));
    frames_.push_back(context.stage.photograph());
    clip.advance(gif_centiseconds / 100.0);
    if (clip.is_over()) {
        writing_ = benday::task_queue().run(
            [frames = std::exchange(frames_, {}), folder = photos_of(context), name = gif_name_] {
                const std::string bytes = encode_gif(frames, gif_centiseconds);
                std::filesystem::path file = new_own_file(folder, name, ".gif");
                benday::write_file(file, bytes);
                return file;
            });
    }
}

std::filesystem::path save_photo(Context& context, std::string_view name) {
    std::filesystem::path file = new_own_file(photos_of(context), name, ".png");
    benday::write_file(file, encode_png(context.stage.photograph()));
    return file;
}

std::string within_profile(const std::filesystem::path& file) {
    return (file.parent_path().filename() / file.filename()).string();
}

} // namespace oddjobs
