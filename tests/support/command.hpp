#pragma once

#include "benday/core/files.hpp"
#include "benday/platform/folders.hpp"
#include "support/support.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

using Json = nlohmann::json;

/// Runs the built program with no display, in a scratch folder that is also its profile.
class Command : public testing::Test {
public:
    int call(const std::string& words, const std::string& environment = "") {
        const std::string line = fmt::format(
            "cd '{}' && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER {} '{}' "
            "{} {} >out 2>err",
            scratch.folder().string(), environment, (benday::program_folder() / program).string(),
            words, program.starts_with("oddjobs") ? "--profile ." : "");
        const int status = std::system(line.c_str());
        out = benday::read_text(scratch.folder() / "out", benday::megabyte);
        err = benday::read_text(scratch.folder() / "err", benday::megabyte);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    Json report(const std::string& words) {
        EXPECT_EQ(call(words), 0) << err;
        return Json::parse(out);
    }

    std::string bytes_of(const std::string& name) const {
        return benday::read_bytes(scratch.folder() / name, 100 * benday::megabyte);
    }

    bool has_file(const std::string& name) const {
        return exists(scratch.folder() / name);
    }

    void expect_refusal(int status, const std::string& words, const std::string& cause,
                        const std::string& environment = "") {
        EXPECT_EQ(call(words, environment), status) << words;
        EXPECT_THAT(err, HasSubstr(cause)) << words;
        EXPECT_EQ(out, "") << words;
    }

    std::string program = "oddjobs";
    Scratch scratch;
    std::string out;
    std::string err;
};
