#pragma once

#include "benday/core/files.hpp"
#include "benday/platform/folders.hpp"
#include "support/support.hpp"

/// A scratch folder with one of the libraries of tests/steam, under the name of Steam's.
class SteamStandIn : public Scratch {
public:
    explicit SteamStandIn(int sdk) {
        const std::string library = "libsteam_" + std::to_string(sdk) + ".so";
        copy_file(benday::program_folder() / "stand-ins" / library, folder() / "libsteam_api.so");
        write("calls", "");
    }

    /// One to a line.
    std::string calls() const {
        return benday::read_text(folder() / "calls", benday::megabyte);
    }
};
