#pragma once

#include "benday/scene/soundscape.hpp"

#include <filesystem>

namespace benday {

class Speaker {
public:
    /// From 0 to 1.
    struct Volumes {
        float effects = 1;
        float music = 1;
    };

    explicit Speaker(const std::filesystem::path& /*folder*/) {}

    void play(const Soundscape& /*soundscape*/) {}

    void set_volumes(const Volumes& /*volumes*/) {}
};

} // namespace benday
