#include "oddjobs/book/workshop/tuning_sheet.hpp"

#include "benday/core/files.hpp"
#include "benday/core/scratch_folder.hpp"
#include "benday/core/text.hpp"
#include "benday/scene/look_file.hpp"
#include "oddjobs/career/tuning_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;
using benday::TomlFile;

constexpr float countless = 1e9f;
constexpr float any_number = std::numeric_limits<float>::infinity();

TomlFile read_if_there(const fs::path& file) {
    return fs::exists(file) ? TomlFile(file) : TomlFile("", file.string());
}

std::string section_of(const std::string& key) {
    return key.find('.') == std::string::npos ? "" : key.substr(0, key.rfind('.'));
}

bool is_number(const std::string& literal) {
    return literal.find_first_not_of("-.0123456789") == std::string::npos;
}

} // namespace

std::vector<std::string_view> tuning_sheet_names() {
    std::vector<std::string_view> names = tuning_names();
    names.insert(names.end(), {"comic", "dusk"});
    return names;
}

TuningSheet::TuningSheet(Folders folders, std::string_view name)
    : folders_(std::move(folders)), name_(name),
      file_(fs::path(is_look() ? "looks" : "tuning") / (name_ + ".toml")),
      usual_(is_look() ? look_as_file(benday::built_in_look(name))
                       : TomlFile(folders_.data / file_)),
      own_("", "") {
    try {
        own_ = read_if_there(folders_.profile / file_);
    } catch (const benday::Error& problem) {
        // The game uses the usual values in its place, and `set` says what to mend.
        warn(problem.what());
    }
}

std::vector<std::string> TuningSheet::sections() const {
    std::vector<std::string> all;
    for (const std::string& key : usual_.keys()) {
        const std::string section = section_of(key);
        const bool is_heading = is_look() && section.empty();
        if (!is_heading && std::ranges::count(all, section) == 0) {
            all.push_back(section);
        }
    }
    return all;
}

std::vector<std::string> TuningSheet::keys_in(const std::string& section) const {
    std::vector<std::string> keys = usual_.keys();
    std::erase_if(keys, [&](const std::string& key) { return section_of(key) != section; });
    return keys;
}

std::string TuningSheet::value(const std::string& key) const {
    return own_.literal(key).empty() ? usual_.literal(key) : own_.literal(key);
}

std::string TuningSheet::usual_value(const std::string& key) const {
    return usual_.literal(key);
}

std::string TuningSheet::explanation(const std::string& key) const {
    return usual_.comment(key).empty() ? usual_.comment(section_of(key)) : usual_.comment(key);
}

/// A notch is a hundredth to a tenth of the usual value, and whole if that is written so.
std::optional<std::string> TuningSheet::stepped(const std::string& key, int step) const {
    const std::string usual = usual_value(key);
    if (usual == "true" || usual == "false") {
        return value(key) == "true" ? "false" : "true";
    }
    if (!is_number(usual)) {
        return std::nullopt;
    }
    const float size = std::abs(usual_[key].number(-countless, countless, 0));
    double notch = size > 0 ? std::pow(10.0, std::floor(std::log10(size)) - 1) : 0.1;
    if (usual.find('.') == std::string::npos && (!is_look() || size >= 2)) {
        notch = std::max(notch, 1.0);
    }
    // The player's file may hold anything there.
    const bool is_own = !own_.literal(key).empty() && is_number(own_.literal(key));
    const float now = (is_own ? own_ : usual_)[key].number(-any_number, any_number, 0);
    return fmt::format("{:.6g}", std::round((now + step * notch) / notch * 100) * notch / 100);
}

void TuningSheet::set(const std::string& key, const std::string& typed) {
    const std::string literal = checked_literal(key, typed);
    const std::string usual = checked_literal(key, usual_value(key));
    TomlFile changed = read_if_there(folders_.profile / file_);
    if (literal == usual) {
        changed.erase(key);
    } else {
        changed.set(key, literal);
    }
    const fs::path file = folders_.profile / file_;
    std::error_code told_by_writing;
    fs::create_directories(file.parent_path(), told_by_writing);
    if (!is_look()) {
        check_tuning(changed);
    }
    benday::write_file(file, changed.text());
    own_ = changed;
}

const fs::path& TuningSheet::file() const {
    return file_;
}

bool TuningSheet::is_look() const {
    return benday::find_name(benday::look_names, name_).has_value();
}

/// In one spelling for each value.
std::string TuningSheet::checked_literal(const std::string& key, const std::string& typed) const {
    if (is_look()) {
        benday::Look look;
        change_look(look, key, typed);
        return look_as_file(look).literal(key);
    }
    std::string number(benday::trim(typed));
    std::ranges::replace(number, ',', '.');
    if (number.empty() || !is_number(number)) {
        throw benday::Error(
            fmt::format("{} must be a number, not {}", key, benday::excerpt(typed)));
    }
    return fmt::format(
        "{}", TomlFile("value = " + number, key)["value"].number(-countless, countless, 0));
}

/// The game's own reader is the judge, so it is given a profile with nothing else in it.
void TuningSheet::check_tuning(const TomlFile& changed) const {
    const benday::ScratchFolder scratch;
    const Folders trial{.data = folders_.data, .profile = scratch.path()};
    fs::create_directories((trial.profile / file_).parent_path());
    benday::write_file(trial.profile / file_, changed.text());
    try {
        oddjobs::check_tuning(name_, trial);
    } catch (const benday::Error& problem) {
        const std::string message = problem.what();
        const bool names_trial = message.starts_with(trial.profile.string());
        throw benday::Error(names_trial ? message.substr(message.find(": ") + 2) : message);
    }
}

} // namespace oddjobs
