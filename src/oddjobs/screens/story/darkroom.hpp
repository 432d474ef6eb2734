#pragma once

#include "oddjobs/screens/story/clip.hpp"

namespace oddjobs {

struct Context;

/// Saves pages as pictures and incidents as GIFs, in the profile's `photos`. A toast tells how each
/// went.
class Darkroom {
public:
    /// The next frame is saved under that name.
    void save_page(std::string name);

    /// Whether the frame that is being drawn will be saved, and so should have no buttons.
    bool is_posing() const;

    /// It does nothing while another is being made.
    void save_gif(const Footage& footage, const Incident& incident);
    bool is_making_gif() const;

    /// Call it once a frame, after the screens' update.
    void update(Context& context);

    /// Call it once a frame has been drawn.
    void note_frame();

    /// Saves the page that has just been drawn, if one was asked for. Call it before anything else
    /// is drawn.
    void take_page(Context& context);

private:
    void film(Context& context, Clip& clip);

    std::optional<std::string> page_name_;
    bool is_exposed_ = false;
    std::optional<Clip> clip_;
    std::string gif_name_;
    std::vector<benday::Image> frames_;
    benday::Task<std::filesystem::path> writing_;
};

/// Writes the last frame to the profile's `photos`, and returns its file. Throws `benday::Error`.
std::filesystem::path save_photo(Context& context, std::string_view name);

/// A file's name within the profile.
std::string within_profile(const std::filesystem::path& file);

} // namespace oddjobs
