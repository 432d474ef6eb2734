#include "oddjobs/jobs/bin_day/career/day_keeper.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/play/snapshot.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/profile/warnings.hpp"

#include <utility>

namespace oddjobs::bin_day {
namespace {

constexpr std::size_t largest_day_file = 64 * benday::megabyte;

std::string checksum_of(std::string_view bytes) {
    return benday::hash_digits(benday::hash_text(bytes));
}

/// The game must not have been played yet.
std::string level_hash_of(const benday::Job& job, const benday::Game& game) {
    benday::Hasher hasher;
    hasher.add(job.facts().rules, job.tuning_hash(), game.hash());
    for (const auto& [key, value] : list_options(game.options())) {
        hasher.add(std::string_view(key), std::string_view(value));
    }
    return benday::hash_digits(hasher.result());
}

/// Takes the first line off the text, and returns it.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

benday::Options as_it_began(benday::Options options, const benday::Entry& header) {
    options.seats = header["seats"].whole(1, benday::most_seats, options.seats);
    set_option(options, facts(), "season", header["season"].text(options.season));
    Extras extras = read_extras(options);
    extras.has_accidents = header["accidents"].flag(extras.has_accidents);
    write_extras(options, extras);
    return options;
}

/// The file is a line with a checksum of the rest, a line of JSON, and the snapshot's bytes.
std::string write_day_file(const std::filesystem::path& file, const std::string& content) {
    try {
        std::error_code told_by_the_write;
        create_directories(file.parent_path(), told_by_the_write);
        benday::write_file(file, checksum_of(content) + "\n" + content);
    } catch (const benday::Error& problem) {
        return problem.what();
    }
    return {};
}

} // namespace

std::filesystem::path day_file_of(const Folders& folders, RunKind kind) {
    return folders.profile / (kind == RunKind::daily ? "bin-day-daily.day" : "bin-day.day");
}

DayKeeper::DayKeeper(std::filesystem::path file) : file_(std::move(file)) {}

DayKeeper::~DayKeeper() {
    flush();
}

bool DayKeeper::find(benday::Options& options) {
    try {
        const std::string bytes = benday::read_bytes(file_, largest_day_file);
        std::string_view rest = bytes;
        if (const std::string_view checksum = take_line(rest); checksum != checksum_of(rest)) {
            return false;
        }
        const benday::Report document = benday::Report::parse(take_line(rest));
        const benday::Entry header(document);
        if (header["seed"].text() != options.seed) {
            return false;
        }
        KeptDay day{header["level"].text(), header["has_worked"].flag(false), std::string(rest)};
        options = as_it_began(options, header);
        found_ = std::move(day);
        return true;
    } catch (const benday::Error&) {
        return false;
    }
}

std::unique_ptr<benday::Game> DayKeeper::make_game(const benday::Job& job,
                                                   const benday::Options& options) {
    std::unique_ptr<benday::Game> game = job.make(options);
    level_ = level_hash_of(job, *game);
    if (!found_ || found_->level != level_) {
        found_.reset();
        return game;
    }
    try {
        restore(*game, {found_->snapshot, benday::hash_text(found_->snapshot)});
        return game;
    } catch (const benday::Error&) {
        found_.reset();
        return job.make(game->options());
    }
}

void DayKeeper::keep(const benday::Game& game, bool has_worked) {
    BENDAY_ASSERT(!level_.empty());
    const benday::Options& options = game.options();
    const benday::Report header =
        benday::Report::Fields{{"seed", options.seed},
                               {"seats", options.seats},
                               {"season", options.season},
                               {"accidents", read_extras(options).has_accidents},
                               {"has_worked", has_worked || had_worked()},
                               {"level", level_}};
    benday::Snapshot snapshot;
    take_snapshot(game, snapshot);
    flush();
    writing_ =
        benday::task_queue().run([file = file_, content = header.json() + "\n" + snapshot.bytes] {
            return write_day_file(file, content);
        });
}

bool DayKeeper::had_worked() const {
    return found_ && found_->has_worked;
}

void DayKeeper::flush() {
    const std::string failure = writing_.is_pending() ? writing_.take() : std::string();
    if (!failure.empty() && !std::exchange(has_warned_, true)) {
        warn(failure);
    }
}

void DayKeeper::forget() {
    flush();
    std::error_code harmless;
    remove(file_, harmless);
}

} // namespace oddjobs::bin_day
