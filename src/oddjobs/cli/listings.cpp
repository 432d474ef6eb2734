#include "benday/core/files.hpp"
#include "command_line/outputs.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/module/catalogue.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/gallery.hpp"

namespace oddjobs::cli {

using benday::Report;

Output inspect(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Survey survey = arguments.survey(job->facts());
    const std::unique_ptr<benday::Game> game = job->make(arguments.game_options(job->facts()));
    benday::Report::Fields report = name_game(*job, *game);
    for (benday::Report::Field& field : game->inspect(survey)) {
        report.push_back(std::move(field));
    }
    return report;
}

/// A player's own file is no place that can be given by name, so it is left out.
Output list_jobs(const Arguments& /*arguments*/) {
    using benday::Report;
    const auto list = [](std::vector<std::string_view> names) {
        std::erase(names, benday::own_place);
        return Report::List(names.begin(), names.end());
    };
    Report::Fields jobs;
    for (const JobModule& job : job_modules()) {
        const benday::JobFacts& facts = job.facts();
        jobs.push_back({std::string(facts.name), Report::Fields{{"rules", facts.rules},
                                                                {"places", list(facts.places)},
                                                                {"modes", list(facts.modes)},
                                                                {"twists", list(facts.twists)}}});
    }
    return Report::Fields{{"jobs", std::move(jobs)}};
}

Output export_model(const Arguments& arguments) {
    if (arguments.subject.empty()) {
        const std::vector<std::string_view> names = art::model_names();
        return Report::Fields{{"models", Report::List(names.begin(), names.end())}};
    }
    command_line::require_ending("-o", arguments.output, "GLB");
    benday::Random random(arguments.options.at("seed").value_or("0"), "model");
    const std::vector<benday::ModelPart> parts =
        command_line::as_usage([&] { return art::make_model(arguments.subject, random); });
    command_line::require_new(arguments.output, arguments.force);
    benday::write_file(arguments.output, encode_glb(parts));

    int triangles = 0;
    for (const benday::ModelPart& part : parts) {
        triangles += static_cast<int>(part.mesh->indices.size() / 3);
    }
    return Report::Fields{{"triangles", triangles}};
}

Output gallery(const Arguments& arguments) {
    const std::vector<std::string_view> names = effect_names();
    if (arguments.subject.empty() && !arguments.shot) {
        return Report::Fields{{"effects", Report::List(names.begin(), names.end())}};
    }
    const int effect = arguments.effect();
    if (!arguments.shot) {
        throw UsageError("--shot must name the file for the effect's picture");
    }
    benday::require_writable(*arguments.shot);

    const Folders folders = arguments.folders();
    const benday::Locale locale = arguments.locale();
    Stage stage(folders, locale, arguments.stage_settings(true));
    const EffectPictures pictures = show_effect(stage, folders, effect);
    benday::write_file(*arguments.shot, encode_png(arguments.off ? pictures.off : pictures.on));
    return Report::Fields{{"effect", names[effect]}, {"on", !arguments.off}};
}

Output locales(const Arguments& arguments) {
    const Languages languages(arguments.folders());
    if (!languages.faults().empty()) {
        throw benday::Error(languages.faults().begin()->second);
    }
    arguments.warn_of_misnamed_files();
    Report::Fields found;
    for (const auto& [code, language] : languages.all()) {
        const std::vector<std::string> missing = languages.missing_from(language);
        Report entry = Report::Fields{{"keys", static_cast<int>(language.own.texts().size())},
                                      {"missing", Report::List(missing.begin(), missing.end())},
                                      {"no_font", Report()}};
        if (const std::optional<benday::MissingFonts> fonts = language.missing_fonts()) {
            warn(code + ".locale: " + fonts->message());
            entry["no_font"] = Report::Fields{{"letters", static_cast<int>(fonts->letters.size())},
                                              {"packages", fonts->packages}};
        }
        found.push_back({code, entry});
    }
    return Report::Fields{{"locales", found}};
}

} // namespace oddjobs::cli
