#include "support/support.hpp"

#include "benday/core/error.hpp"

#include <rapidcheck.h>

#include <array>
#include <cstdlib>
#include <fstream>

namespace fs = std::filesystem;

fs::path project_folder() {
    return PROJECT_FOLDER;
}

fs::path shared_cache() {
    return fs::path(CACHE_FOLDER) / "oddjobs";
}

Scratch::Scratch() {
    std::string pattern = fs::temp_directory_path() / "odd jobs é-XXXXXX";
    folder_ = mkdtemp(pattern.data());
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

const fs::path& Scratch::folder() const {
    return folder_;
}

fs::path Scratch::write(const std::string& name, std::string_view text) const {
    fs::path file = folder_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const benday::Error& problem) {
        return problem.what();
    }
    return "no error";
}

void for_all(const std::function<void()>& property) {
    EXPECT_TRUE(rc::check([&] { property(); }));
}

int any_int(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

float any_float(float least, float most) {
    constexpr int steps = 10'000;
    return least + (most - least) * static_cast<float>(any_int(0, steps)) / steps;
}

std::string any_text() {
    constexpr std::array pieces{"a",  "Z", "7", " ", "\t", "\n", "\r", "\"",
                                "\\", "=", "#", "-", "[",  "]",  "é",  "日"};
    std::string text;
    for (int left = any_int(0, 8); left > 0; --left) {
        text += pieces.at(any_int(0, pieces.size() - 1));
    }
    return text;
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        RC_FAIL(what);
    }
}
