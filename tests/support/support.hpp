#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>

using testing::HasSubstr;

/// The checkout.
std::filesystem::path project_folder();

/// For bakes, which all tests share. ./check starts it empty.
std::filesystem::path shared_cache();

/// A folder that lasts as long as the object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& folder() const;

    /// Writes a file in it, and returns its path.
    std::filesystem::path write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path folder_;
};

/// The message of the `benday::Error` that an action throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// Checks a property on a hundred cases. Inside it, draw with `any_int` and `any_float`, and assert
/// with `require`. A failing case is shrunk before it is shown.
void for_all(const std::function<void()>& property);
int any_int(int least, int most);
float any_float(float least, float most);

/// Valid UTF-8, rich in what breaks formats: quotes, line ends, spaces and marks.
std::string any_text();

void require(bool holds, const std::string& what);
