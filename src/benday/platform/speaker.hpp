#pragma once

#include "benday/scene/soundscape.hpp"

#include <filesystem>
#include <memory>

namespace benday {

/// Plays soundscapes on the system's sound device. With no device it is silent, and one that is
/// lost is opened again. Sounds are decoded and synthesised in the background, so no call waits
/// for one.
class Speaker {
public:
    /// From 0 to 1.
    struct Volumes {
        float effects = 1;
        float music = 1;
    };

    /// `folder` holds NAME.wav and NAME.ogg files, or recipes and scores. Throws `Error` if one is
    /// faulty, device or no device.
    explicit Speaker(const std::filesystem::path& folder);
    ~Speaker();

    bool has_device() const;

    /// Call it once a frame. A name that the folder lacks is silent, and is reported once on the
    /// standard error stream.
    void play(const Soundscape& soundscape);

    void set_volumes(const Volumes& volumes);

private:
    class Output;
    std::unique_ptr<Output> output_;
};

} // namespace benday
