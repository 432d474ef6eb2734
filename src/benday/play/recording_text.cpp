#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/play/input_source.hpp"
#include "benday/play/internal/quoting.hpp"
#include "benday/play/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

namespace benday {
namespace {

constexpr std::string_view cue_forms =
    "an input reads TICK SEAT X Y [BUTTON...] or TICK SEAT ! VERB [WORD...]";

std::string format_cue(const Cue& cue) {
    if (!cue.command.empty()) {
        return fmt::format("{} {} ! {}\n", cue.tick, cue.seat + 1, fmt::join(cue.command, " "));
    }
    std::string line =
        fmt::format("{} {} {} {}", cue.tick, cue.seat + 1, cue.controls.x, cue.controls.y);
    for (std::size_t button = 0; button < button_names.size(); ++button) {
        if (cue.controls.buttons.has(static_cast<Button>(button))) {
            line += fmt::format(" {}", button_names[button]);
        }
    }
    return line + "\n";
}

struct Setting {
    int line = 0;
    std::string value;
};

using Settings = std::map<std::string, Setting>;

/// Runs `read`, and gives any `Error` that it throws the file and line.
template <typename Read>
void at_line(std::string_view file, int line, const Read& read) {
    try {
        read();
    } catch (const Error& problem) {
        throw Error(file, line, problem.what());
    }
}

bool is_cue(const Line& line) {
    return line.text.find_first_of("0123456789+-") == 0;
}

void read_setting(const Line& line, Settings& settings) {
    const std::size_t equals = line.text.find('=');
    if (equals == std::string_view::npos) {
        throw Error(fmt::format("{} is neither key=value nor an input; a comment starts with #",
                                excerpt(line.text)));
    }
    const std::string key = lower_case(trim(line.text.substr(0, equals)));
    const std::string_view text = trim(line.text.substr(equals + 1));
    const std::optional<std::string> value = unquote(text);
    if (!value) {
        throw Error(fmt::format("{} starts with a quote, but is no JSON string", excerpt(text)));
    }
    const auto [earlier, is_new] = settings.try_emplace(key, Setting{line.number, *value});
    if (!is_new) {
        throw Error(
            fmt::format("{} is already set on line {}", excerpt(key), earlier->second.line));
    }
}

Cue read_cue(std::string_view text, int seats) {
    const std::vector<std::string_view> words = split(text);
    if (words.size() < 4) {
        throw Error(std::string(cue_forms));
    }
    Cue cue;
    cue.tick = require_int("the tick", words[0], 0, std::numeric_limits<int>::max());
    cue.seat = require_int("the seat", words[1], 1, seats) - 1;
    if (words[2] == "!") {
        cue.command.assign(words.begin() + 3, words.end());
        cue.command.front() = lower_case(cue.command.front());
        if (cue.command.front() == to_command(SessionCommand::join).front() &&
            !to_session_command(cue.command)) {
            throw Error("session takes one word: join, leave, pause, resume or whistle");
        }
        return cue;
    }
    if (text.find('#') != std::string_view::npos) {
        throw Error("a comment needs a line of its own");
    }
    cue.controls.x = require_int("X", words[2], -full_stick, full_stick);
    cue.controls.y = require_int("Y", words[3], -full_stick, full_stick);
    for (const std::string_view word : std::span(words).subspan(4)) {
        cue.controls.buttons.add(static_cast<Button>(require_name("a button", word, button_names)));
    }
    return cue;
}

Setting take(Settings& settings, const std::string& key, std::string_view file) {
    const auto entry = settings.extract(key);
    if (entry.empty()) {
        throw Error(file,
                    fmt::format("is no recording: it has no {}= line before its inputs", key));
    }
    return entry.mapped();
}

Costume read_costume(std::string_view key, std::string_view text) {
    constexpr int most = 999;
    const std::vector<std::string_view> words = split(text);
    if (words.size() != 4) {
        throw Error(fmt::format("{} must be four numbers: skin, colour, hat and face", key));
    }
    const auto number = [&](std::size_t index) {
        return require_int(key, words[index], 0, most);
    };
    return {number(0), number(1), number(2), number(3)};
}

/// Reads such as `name2` or `costume2`. Returns false for any other key.
bool read_player(std::string_view key, const std::string& value, Recording& recording) {
    constexpr std::size_t longest_name = 100;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (key == fmt::format("name{}", seat + 1)) {
            if (value.size() > longest_name || !is_utf8(value)) {
                throw Error(
                    fmt::format("{} must be UTF-8 text of at most {} bytes", key, longest_name));
            }
            recording.names.at(seat) = value;
            return true;
        }
        if (key == fmt::format("costume{}", seat + 1)) {
            recording.costumes.at(seat) = read_costume(key, value);
            return true;
        }
    }
    return false;
}

std::string format_players(const Recording& recording) {
    std::string text;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (const std::string& name = recording.names.at(seat); !name.empty()) {
            text += fmt::format("name{}={}\n", seat + 1, quote_if_needed(name));
        }
        if (const Costume& costume = recording.costumes.at(seat); costume != Costume{}) {
            text += fmt::format("costume{}={} {} {} {}\n", seat + 1, costume.skin, costume.colour,
                                costume.hat, costume.face);
        }
    }
    return text;
}

Recording read_header(Settings settings, std::string_view file, const FindJob& find_job) {
    constexpr int any = std::numeric_limits<int>::max();
    const Setting format = take(settings, "format", file);
    at_line(file, format.line, [&] {
        if (require_int("format", format.value, 1, any) > recording_format) {
            throw Error(fmt::format("format {} is newer than this version reads", format.value));
        }
    });

    const Setting job_name = take(settings, "job", file);
    JobFacts job;
    at_line(file, job_name.line, [&] { job = find_job(job_name.value); });

    Recording recording{
        .job = std::string(job.name), .rules = job.rules, .options = default_options(job)};
    for (const auto& entry : settings) {
        const std::string& key = entry.first;
        const Setting& setting = entry.second;
        at_line(file, setting.line, [&] {
            if (key == "rules") {
                recording.rules = require_int(key, setting.value, 0, any);
            } else if (key == "ticks") {
                recording.ticks = require_int(key, setting.value, 0, any);
            } else if (key == "tuning") {
                recording.tuning = lower_case(setting.value);
            } else if (!read_player(key, setting.value, recording)) {
                set_option(recording.options, job, key, setting.value);
            }
        });
    }
    return recording;
}

void add_cue(const Line& line, Recording& recording) {
    if (!is_cue(line)) {
        throw Error(fmt::format("{} is no input; key=value lines come first", excerpt(line.text)));
    }
    Cue cue = read_cue(line.text, recording.options.seats);
    if (!recording.cues.empty() && cue.tick < recording.cues.back().tick) {
        throw Error(fmt::format("tick {} comes after tick {}; inputs go in tick order", cue.tick,
                                recording.cues.back().tick));
    }
    recording.cues.push_back(std::move(cue));
}

} // namespace

std::string format_recording(const Recording& recording) {
    std::string text = fmt::format("format={}\njob={}\nrules={}\n", recording_format, recording.job,
                                   recording.rules);
    if (!recording.tuning.empty()) {
        text += fmt::format("tuning={}\n", recording.tuning);
    }
    for (const auto& [key, value] : list_options(recording.options)) {
        text += fmt::format("{}={}\n", key, quote_if_needed(value));
    }
    text += format_players(recording);
    if (recording.ticks) {
        text += fmt::format("ticks={}\n", *recording.ticks);
    }
    text += "# TICK SEAT X Y [BUTTON...]\n";
    for (const Cue& cue : recording.cues) {
        text += format_cue(cue);
    }
    return text;
}

Recording parse_recording(std::string_view text, std::string_view file, const FindJob& find_job) {
    const std::vector<Line> lines = content_lines(text);
    auto line = lines.begin();
    Settings settings;
    for (; line != lines.end() && !is_cue(*line); ++line) {
        at_line(file, line->number, [&] { read_setting(*line, settings); });
    }
    Recording recording = read_header(std::move(settings), file, find_job);
    for (; line != lines.end(); ++line) {
        at_line(file, line->number, [&] { add_cue(*line, recording); });
    }
    return recording;
}

std::vector<Cue> parse_cues(std::string_view text, std::string_view file, int seats) {
    Recording recording{.options = {.seats = seats}};
    for (const Line& line : content_lines(text)) {
        at_line(file, line.number, [&] {
            if (!is_cue(line)) {
                throw Error(fmt::format("{} is no input; {}, and a comment starts with #",
                                        excerpt(line.text), cue_forms));
            }
            add_cue(line, recording);
        });
    }
    return std::move(recording.cues);
}

bool is_recording(std::string_view text) {
    std::set<std::string> keys;
    for (const Line& line : content_lines(without_byte_order_mark(text))) {
        const std::size_t equals = line.text.find('=');
        if (equals == std::string_view::npos) {
            break;
        }
        keys.insert(lower_case(trim(line.text.substr(0, equals))));
    }
    return keys.contains("format") && keys.contains("job");
}

} // namespace benday
