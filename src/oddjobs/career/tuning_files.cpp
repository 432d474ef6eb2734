#include "oddjobs/career/tuning_files.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/career/wallet.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

/// Less what editors and file managers leave lying about.
std::set<fs::path> files_meant_for_game(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = benday::lower_case(entry.path().filename().string());
        const bool is_litter = name.starts_with('.') || name.starts_with("readme") ||
                               name.ends_with('~') || name.ends_with(".bak") ||
                               name.ends_with(".part");
        if (!is_litter && !entry.is_directory(unreadable)) {
            files.insert(entry.path());
        }
    }
    return files;
}

void warn_of_other_names(const fs::path& folder, const std::vector<std::string_view>& stems,
                         std::vector<std::string>& warnings) {
    for (const fs::path& file : files_meant_for_game(folder)) {
        if (file.extension() != ".toml" || std::ranges::count(stems, file.stem().string()) == 0) {
            warnings.push_back(fmt::format("{} is not read: the names there are {}.toml",
                                           file.string(), fmt::join(stems, ".toml, ")));
        }
    }
}

} // namespace

std::vector<std::string_view> tuning_names() {
    std::vector<std::string_view> names;
    for (const JobModule& job : job_modules()) {
        if (job.career().has_tuning) {
            names.push_back(job.facts().name);
        }
    }
    for (const TuningFile& file : more_tuning_files()) {
        names.push_back(file.name);
    }
    names.emplace_back("wallet");
    return names;
}

std::vector<TuningFile> more_tuning_files() {
    std::vector<TuningFile> files;
    for (const JobModule& job : job_modules()) {
        std::ranges::copy(job.career().more_tuning, std::back_inserter(files));
    }
    return files;
}

void check_tuning(std::string_view name, const Folders& folders) {
    const std::vector<TuningFile> more = more_tuning_files();
    if (const auto file = std::ranges::find(more, name, &TuningFile::name); file != more.end()) {
        file->load(folders);
    } else if (name == "wallet") {
        const Tariff tariff(folders);
    } else {
        open_job(name, folders);
    }
}

Folders without_faulty_tuning(Folders folders, const FaultHandler& on_fault) {
    folders.left_out.clear();
    for (const std::string_view name : tuning_names()) {
        const fs::path file = fmt::format("tuning/{}.toml", name);
        try {
            if (folders.layers(file).size() > 1) {
                check_tuning(name, folders);
            }
        } catch (const benday::Error& problem) {
            folders.left_out.insert(file);
            const std::string_view cause = problem.what();
            const std::string own = (folders.profile / file).string();
            on_fault(cause.starts_with(own) ? std::string(cause)
                                            : fmt::format("{}: {}", own, cause));
        }
    }
    return folders;
}

std::vector<std::string> misnamed_files(const Folders& folders) {
    std::vector<std::string> warnings;
    warn_of_other_names(folders.profile / "tuning", tuning_names(), warnings);
    warn_of_other_names(folders.profile / "looks", {"comic", "dusk"}, warnings);
    for (const fs::path& file : files_meant_for_game(folders.profile / "locales")) {
        if (benday::lower_case(file.extension().string()) != ".locale") {
            warnings.push_back(file.string() + " is not read: the names there end in .locale");
        }
    }
    return warnings;
}

} // namespace oddjobs
