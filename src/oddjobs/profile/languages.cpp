#include "oddjobs/profile/languages.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> locale_files(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "locales", no_folder)) {
        if (benday::lower_case(entry.path().extension().string()) == ".locale") {
            files.insert(entry.path());
        }
    }
    return files;
}

} // namespace

Languages::Languages(const Folders& folders) {
    languages_["en"].own.load(folders.data / "locales/en.locale");
    for (const fs::path& folder : {folders.data, folders.profile}) {
        for (const fs::path& file : locale_files(folder)) {
            const std::string code = benday::lower_case(file.stem().string());
            try {
                benday::Locale added;
                added.load(file);
                languages_[code].own.add(added);
            } catch (const benday::Error& problem) {
                faults_[code] = problem.what();
            }
        }
    }
    for (auto& [code, language] : languages_) {
        language.locale = languages_.at("en").own;
        language.locale.add(language.own);
    }
}

const std::map<std::string, Languages::Language>& Languages::all() const {
    return languages_;
}

const benday::Locale& Languages::locale(const std::string& code) const {
    const std::string key = benday::lower_case(code);
    if (faults_.contains(key)) {
        throw benday::Error(faults_.at(key));
    }
    if (!languages_.contains(key)) {
        std::vector<std::string> codes;
        codes.reserve(languages_.size());
        for (const auto& entry : languages_) {
            codes.push_back(entry.first);
        }
        throw benday::Error(
            fmt::format("--lang {}: there is no {}.locale in the game or the profile, only {}",
                        benday::excerpt(code), key, fmt::join(codes, ", ")));
    }
    return languages_.at(key).locale;
}

std::string Languages::first_of(std::span<const std::string> wanted) const {
    for (const std::string& name : wanted) {
        for (const char joint : {'_', '-'}) {
            std::string code = benday::lower_case(name);
            std::ranges::replace(code, '_', joint);
            if (languages_.contains(code)) {
                return code;
            }
        }
    }
    return "en";
}

std::optional<benday::MissingFonts> Languages::Language::missing_fonts() const {
    std::string all;
    for (const auto& entry : own.texts()) {
        all += entry.second;
    }
    return benday::missing_fonts(all);
}

std::vector<std::string> Languages::missing_from(const Language& language) const {
    std::vector<std::string> missing;
    for (const auto& entry : languages_.at("en").own.texts()) {
        if (!language.own.has(entry.first)) {
            missing.push_back(entry.first);
        }
    }
    return missing;
}

const std::map<std::string, std::string>& Languages::faults() const {
    return faults_;
}

benday::Locale load_locale(const Folders& folders, const std::string& code) {
    return Languages(folders).locale(code);
}

} // namespace oddjobs
