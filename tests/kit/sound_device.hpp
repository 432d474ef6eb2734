#pragma once

#include "support/listening.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace listening {

/// Sets an environment variable for as long as it lasts.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* earlier = std::getenv(name)) {
            earlier_ = earlier;
        }
        setenv(name, value.c_str(), 1);
    }

    ~Variable() {
        if (earlier_) {
            setenv(name_, earlier_->c_str(), 1);
        } else {
            unsetenv(name_);
        }
    }

private:
    const char* name_;
    std::optional<std::string> earlier_;
};

/// What SDL's disk driver has written so far.
inline Samples samples_in(const std::filesystem::path& file) {
    Samples samples(std::filesystem::file_size(file) / sizeof(Stereo));
    std::ifstream(file, std::ios::binary)
        .read(reinterpret_cast<char*>(samples.data()),
              static_cast<std::streamsize>(samples.size() * sizeof(Stereo)));
    return samples;
}

} // namespace listening
