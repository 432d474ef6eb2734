#pragma once

#include "benday/scene/soundscape.hpp"

#include <filesystem>
#include <memory>

namespace benday {

/// Plays soundscapes on the system's audio device. With no device it is silent, and a lost device
/// is reopened. Sounds are decoded and synthesised in the background, so no call waits for them.
class Speaker {
public:
    /// From 0 to 1.
    struct Volumes {
        float effects = 1;
        float music = 1;
    };

    /// `folder` holds NAME.wav and NAME.ogg files, or recipes and scores. Throws `Error` if one of
    /// them is faulty, even when there is no device.
    explicit Speaker(const std::filesystem::path& folder);
    ~Speaker();

    bool has_device() const;

    /// Call it once a frame. A sound that the folder lacks is silent, and is reported once on the
    /// standard error stream.
    void play(const Soundscape& soundscape);

    void set_volumes(const Volumes& volumes);

private:
    class Output;
    std::unique_ptr<Output> output_;
};

} // namespace benday
