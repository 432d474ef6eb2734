#include "oddjobs/cli/arguments.hpp"

#include "benday/core/files.hpp"
#include "benday/core/text.hpp"
#include "benday/platform/folders.hpp"
#include "command_line/outputs.hpp"
#include "oddjobs/career/tuning_files.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/file_recorder.hpp"
#include "oddjobs/screens/gallery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace oddjobs::cli {
namespace {

using benday::require_int;
using benday::require_name;
using command_line::as_usage;

/// A mistyped name of a place should list the names, and a mistyped path say that it is missing.
bool is_map_file(const benday::JobFacts& job, const std::string& place) {
    std::error_code unreadable;
    const bool may_be_file = place.find_first_of("./") != std::string::npos ||
                             std::filesystem::exists(place, unreadable);
    return job.read_map != nullptr && may_be_file && !benday::find_name(job.places, place);
}

} // namespace

void Arguments::check() const {
    stage_settings(true);
    tick_limit();
    frame_count();
    command_line::require_ending("--shot", shot.value_or(""), "PNG");
}

Folders Arguments::folders() const {
    return {.data = (benday::program_folder() / "../share/oddjobs").lexically_normal(),
            .profile =
                profile ? std::filesystem::path(*profile) : benday::user_data_folder() / "oddjobs",
            .cache = benday::user_cache_folder() / "oddjobs"};
}

benday::Locale Arguments::locale() const {
    const Languages languages(folders());
    const std::string wanted = benday::lower_case(language.value_or("en"));
    const benday::Locale& chosen = languages.locale(wanted);
    if (const auto missing = language ? languages.all().at(wanted).missing_fonts() : std::nullopt) {
        warn(wanted + ".locale: " + missing->message());
    }
    return chosen;
}

benday::JobFacts Arguments::facts() const {
    return as_usage([&] { return job_facts(subject); });
}

std::unique_ptr<benday::Job> Arguments::job() const {
    return job(facts().name);
}

std::unique_ptr<benday::Job> Arguments::job(std::string_view name) const {
    warn_of_misnamed_files();
    return open_job(name, folders());
}

void Arguments::warn_of_misnamed_files() const {
    std::ranges::for_each(misnamed_files(folders()), warn);
}

void Arguments::check_outputs(const std::optional<std::filesystem::path>& input) const {
    std::vector<std::filesystem::path> taken;
    if (input) {
        taken.push_back(*input);
    }
    const auto place = options.find("place");
    const std::string map = place == options.end() ? "" : place->second.value_or("");
    if (!map.empty() && is_map_file(facts(), map)) {
        taken.emplace_back(map);
    }
    if (record) {
        command_line::require_output(*record, taken);
        FileRecorder::check_file(*record);
    }
    if (shot && record && benday::is_same_file(*shot, *record)) {
        throw UsageError("--shot and --record both name " + *shot);
    }
    if (shot) {
        command_line::require_output(*shot, taken);
    }
}

benday::Options Arguments::game_options(const benday::JobFacts& job,
                                        benday::Options defaults) const {
    for (const auto& entry : options) {
        const std::optional<std::string>& value = entry.second;
        if (value && entry.first == "place" && is_map_file(job, *value)) {
            defaults.place = benday::own_place;
            defaults.map = job.read_map(*value);
        } else if (value) {
            as_usage([&] { set_option(defaults, job, entry.first, *value); }, "--");
        }
    }
    if (options.contains("seed") &&
        benday::looks_like_share_code(options.at("seed").value_or(""))) {
        warn("--seed takes this as plain text; to play a share code, give it to --code");
    }
    if (code) {
        const int rules =
            as_usage([&] { return apply_share_code(defaults, job, *code); }, "--code: ");
        if (rules != job.rules) {
            warn(fmt::format("the code was made under rules {}, not {}, so its level may differ",
                             rules, job.rules));
        }
    }
    return defaults;
}

benday::Options Arguments::game_options(const benday::JobFacts& job) const {
    return game_options(job, default_options(job));
}

std::vector<benday::Skill> Arguments::skills(int seats) const {
    std::vector<benday::Skill> chosen;
    if (!bots) {
        return chosen;
    }
    for (const std::string_view word : benday::split(*bots, ", ")) {
        const int skill =
            as_usage([&] { return require_name("--bots", word, benday::skill_names); });
        chosen.push_back(static_cast<benday::Skill>(skill));
    }
    if (chosen.size() != 1 && std::ssize(chosen) != seats) {
        throw UsageError(fmt::format(
            "--bots names {} bots, but takes one for all seats or one for each of the {}",
            chosen.size(), seats));
    }
    return chosen;
}

Stage::Settings Arguments::stage_settings(bool offscreen) const {
    Stage::Settings settings{.hud = !no_hud, .offscreen = offscreen};
    if (size) {
        settings.size = command_line::parse_size(*size);
    }
    if (quality) {
        settings.quality = command_line::parse_quality(*quality);
    } else if (offscreen) {
        settings.quality = benday::Quality::medium;
    }
    return settings;
}

std::optional<int> Arguments::tick_limit() const {
    if (!ticks) {
        return std::nullopt;
    }
    return as_usage(
        [&] { return require_int("--ticks", *ticks, 0, std::numeric_limits<int>::max()); });
}

int Arguments::frame_count() const {
    return as_usage([&] { return require_int("--frames", frames.value_or("200"), 1, 100'000); });
}

int Arguments::effect() const {
    return as_usage([&] { return require_name("the effect", subject, effect_names()); });
}

benday::Survey Arguments::survey(const benday::JobFacts& job) const {
    constexpr int farthest = 2'000'000'000;
    constexpr int widest = 100;
    if ((chunk || radius) && !job.is_endless) {
        throw UsageError(
            fmt::format("{} has no chunks, so it takes no --chunk or --radius", job.name));
    }
    const std::string place = chunk.value_or("0,0");
    const std::vector<std::string_view> numbers = benday::split(place, ", ");
    if (numbers.size() != 2) {
        throw UsageError(
            fmt::format("--chunk must read like 3,-2, not {}", benday::excerpt(place)));
    }
    return as_usage([&] {
        return benday::Survey{.x = require_int("the x in --chunk", numbers[0], -farthest, farthest),
                              .y = require_int("the y in --chunk", numbers[1], -farthest, farthest),
                              .radius = require_int("--radius", radius.value_or("1"), 0, widest)};
    });
}

} // namespace oddjobs::cli
