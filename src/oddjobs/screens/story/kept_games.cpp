#include "oddjobs/screens/story/kept_games.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/profile/warnings.hpp"

#include <fmt/format.h>

namespace oddjobs {
namespace {

namespace fs = std::filesystem;

/// Their names read NUMBER_DAY_JOB.txt, with _ROUND after the job for a round of a party night.
std::vector<KeptGames::Game> games_in(const fs::path& folder) {
    constexpr std::array<std::string_view, 1> endings{".txt"};
    std::vector<KeptGames::Game> games;
    for (const fs::path& file : own_files(folder, endings)) {
        const std::string stem = file.stem().string();
        const std::vector<std::string_view> parts = benday::split(stem, "_");
        const std::optional<int> kind =
            parts.size() == 4 ? benday::find_name(round_kind_names(), parts[3]) : std::nullopt;
        const int number = parts.size() == 3 || kind ? benday::parse_int(parts[0]).value_or(0) : 0;
        if (number > 0 && number < std::numeric_limits<int>::max() &&
            benday::find_name(job_names(), parts[2])) {
            games.push_back({file, number, std::string(parts[1]), benday::lower_case(parts[2]),
                             kind ? &all_round_kinds().at(*kind) : nullptr});
        }
    }
    std::ranges::sort(games, std::greater{}, [](const KeptGames::Game& game) {
        return std::pair(game.number, game.file);
    });
    return games;
}

void remove_oldest(const fs::path& folder) {
    std::size_t games = 0;
    std::uintmax_t bytes = 0;
    for (const KeptGames::Game& game : games_in(folder)) {
        std::error_code gone;
        const std::uintmax_t size = fs::file_size(game.file, gone);
        bytes += gone ? 0 : size;
        if (++games > KeptGames::most_games || bytes > KeptGames::most_bytes) {
            fs::remove(game.file, gone);
        }
    }
}

} // namespace

KeptGames::KeptGames(const fs::path& profile) : folder_(profile / "replays") {}

KeptGames::~KeptGames() {
    finish_writing();
}

std::string KeptGames::keep(std::shared_ptr<const benday::Recording> recording,
                            const std::string& day, const RoundKind* round) {
    const std::vector<Game> games = list();
    std::string name =
        fmt::format("{:04}_{}_{}{}.txt", games.empty() ? 1 : games.front().number + 1, day,
                    recording->job, round != nullptr ? fmt::format("_{}", round->name) : "");
    writing_ = benday::task_queue().run([folder = folder_, name, kept = std::move(recording)] {
        try {
            std::error_code told_by_writing;
            fs::create_directories(folder, told_by_writing);
            benday::write_file(folder / name, format_recording(*kept));
        } catch (const benday::Error& problem) {
            warn(problem.what());
        }
        remove_oldest(folder);
        return true;
    });
    return name;
}

std::vector<KeptGames::Game> KeptGames::list() {
    finish_writing();
    return games_in(folder_);
}

benday::Recording KeptGames::read(const std::string& name) {
    finish_writing();
    return read_recording(folder_ / fs::path(name).filename());
}

void KeptGames::finish_writing() {
    if (writing_.is_pending()) {
        writing_.take();
    }
}

benday::Recording read_recording(const fs::path& file) {
    return benday::parse_recording(benday::read_text(file, benday::largest_recording),
                                   file.string(), job_facts);
}

} // namespace oddjobs
