#pragma once

#include "benday/sound/clip.hpp"

#include <filesystem>

namespace benday::sound {

/// The seconds that a WAV or Ogg Vorbis file lasts, found without decoding it. Throws an `Error`
/// that names the file if it is damaged or over a limit.
double check_audio_file(const std::filesystem::path& file);

/// The file in stereo, at the mixer's rate. It throws as `check_audio_file` does.
Clip read_audio_file(const std::filesystem::path& file);

} // namespace benday::sound
