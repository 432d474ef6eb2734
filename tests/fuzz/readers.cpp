#include "fuzz/readers.hpp"

#include "benday/core/error.hpp"
#include "benday/platform/internal/discord_frames.hpp"
#include "benday/play/recording.hpp"
#include "benday/sound/internal/score.hpp"
#include "benday/ui/locale.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"
#include "oddjobs/module/job_list.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using std::filesystem::path;

/// What has been read is written, and must then read the same.
template <typename Value, typename Reread>
void require_same(const Value& read, const Reread& reread) {
    try {
        if (reread() != read) {
            throw std::logic_error("it changes when it is written and read again");
        }
    } catch (const benday::Error& problem) {
        throw std::logic_error(std::string("what it writes is refused: ") + problem.what());
    }
}

benday::Recording recording_in(const path& file) {
    const std::string text = benday::read_text(file, benday::largest_recording);
    return benday::parse_recording(text, file.string(), job_facts);
}

void read_recording(const path& file) {
    const benday::Recording recording = recording_in(file);
    require_same(recording, [&] {
        return benday::parse_recording(format_recording(recording), "copy", job_facts);
    });
}

/// The jobs read a recording's map, extras and commands only as they play it.
void replay_recording(const path& file) {
    constexpr int ticks = 40;
    benday::Recording recording = recording_in(file);
    recording.options.attempt = recording.options.attempt.value_or(0);
    const auto job = open_job(recording.job, {.data = project_folder() / "data"});
    const std::unique_ptr<benday::Game> game = job->make(recording.options);
    benday::Playback playback(recording);
    for (int tick = 0; tick < ticks; ++tick) {
        game->step(playback.inputs_at(tick));
    }
}

void read_sheet(const path& file) {
    const bag_drop::Sheet sheet = bag_drop::read_sheet(file);
    require_same(sheet.pieces,
                 [&] { return bag_drop::parse_sheet(format_sheet(sheet), "copy").pieces; });
    const bag_drop::Board board(sheet);
}

void read_locale(const path& file) {
    benday::Locale locale;
    locale.load(file);
    const benday::Locale worded = locale.variant("village");
    for (const auto& [key, text] : worded.texts()) {
        worded.text(key, {{"N", 1}, {"NAME", text}});
    }
}

void read_map(const path& file) {
    const bin_day::StreetMap map = bin_day::read_map(file);
    require_same(map, [&] { return bin_day::parse_map(format_map(map), "copy"); });
    make_town("0", map);
}

void read_score(const path& file) {
    static const benday::sound::Recipes instruments =
        benday::sound::read_recipes(project_folder() / "data/sounds/instruments.toml");
    benday::sound::read_score(file, instruments);
}

void read_frames(const path& file) {
    std::string received = benday::read_bytes(file, benday::megabyte);
    while (const std::optional<benday::DiscordFrame> frame = benday::take_frame(received)) {
        require_same(frame, [&] {
            std::string bytes = frame->bytes();
            return benday::take_frame(bytes);
        });
        if (frame->opcode == benday::DiscordFrame::Opcode::message) {
            says_ready(*frame);
        }
    }
}

constexpr std::array all_readers{
    Reader{"recording", "tests/fuzz/samples", ".txt", read_recording},
    Reader{"replay", "tests/fuzz/samples", ".txt", replay_recording},
    Reader{"sheet", "data/puzzles", ".csv", read_sheet},
    Reader{"locale", "data/locales", ".locale", read_locale},
    Reader{"map", "data/maps", ".map", read_map},
    Reader{"score", "data/sounds", ".score", read_score},
    Reader{"discord", "tests/fuzz/samples", ".frames", read_frames},
};

} // namespace

std::vector<path> Reader::samples() const {
    std::vector<path> files;
    for (const auto& entry : std::filesystem::directory_iterator(project_folder() / folder)) {
        if (entry.path().extension() == ending) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::span<const Reader> readers() {
    return all_readers;
}

} // namespace oddjobs
