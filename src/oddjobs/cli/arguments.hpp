#pragma once

#include "benday/play/job.hpp"
#include "command_line/usage.hpp"
#include "oddjobs/screens/stage.hpp"

namespace oddjobs::cli {

using command_line::UsageError;

/// The command line, as typed. The functions check their part of it, and throw `UsageError`.
struct Arguments {
    std::string subject; ///< The job, file, effect or key that the command names.
    std::string new_value;
    std::string output;
    std::optional<std::string> profile;
    std::optional<std::string> language;

    std::map<std::string, std::optional<std::string>> options; ///< By the keys of `set_option`.
    std::optional<std::string> code;
    std::optional<std::string> bots;

    std::optional<std::string> size;
    std::optional<std::string> quality;
    bool no_hud = false;

    std::optional<std::string> ticks;
    std::optional<std::string> frames;
    std::optional<std::string> rounds;
    std::optional<std::string> without;
    std::optional<std::string> fps;
    std::optional<std::string> record;
    std::optional<std::string> inputs;
    std::optional<std::string> shot;
    std::optional<std::string> chunk;
    std::optional<std::string> radius;
    bool idle = false;
    bool check_rollback = false;
    bool off = false;
    bool force = false;

    /// Checks all that needs no job, so that a mistake shows at once, and also where the command
    /// has no use for the option.
    void check() const;

    Folders folders() const;

    /// English unless another language is given. Throws `benday::Error`.
    benday::Locale locale() const;
    /// Of the job that the command names.
    benday::JobFacts facts() const;

    /// These warn of the profile's misnamed files too.
    std::unique_ptr<benday::Job> job() const;
    std::unique_ptr<benday::Job> job(std::string_view name) const;
    void warn_of_misnamed_files() const;

    /// Throws `benday::Error` if `--shot` or `--record` cannot be written, or would replace the
    /// other, the file of `--place` or `input`.
    void check_outputs(const std::optional<std::filesystem::path>& input = {}) const;

    /// `defaults`, with what the command line sets.
    benday::Options game_options(const benday::JobFacts& job, benday::Options defaults) const;
    benday::Options game_options(const benday::JobFacts& job) const;

    std::vector<benday::Skill> skills(int seats) const;

    /// Without a window the quality is medium unless given, so that pictures are alike everywhere.
    Stage::Settings stage_settings(bool offscreen) const;

    std::optional<int> tick_limit() const;
    int frame_count() const;
    int effect() const;
    benday::Survey survey(const benday::JobFacts& job) const;
};

} // namespace oddjobs::cli
