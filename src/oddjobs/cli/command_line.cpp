#include "oddjobs/cli/command_line.hpp"

#include "command_line/version.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/job_command.hpp"
#include "oddjobs/screens/heap.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <utility>

namespace oddjobs::cli {
namespace {

using command_line::add_text;

using Command = std::function<Output(const Arguments&)>;

/// Describes the command line to CLI11, which fills in the arguments and picks the command.
class CommandLine {
public:
    CommandLine() {
        app.set_version_flag("--version", std::string("oddjobs ") + command_line::version());
        app.require_subcommand(0, 1);
        add_profile(app);
        add_picture(app);
        add_page_shot(app);

        CLI::App& playing = add_job_command("play", "Play a job in a window", play);
        add_text(playing, "--record", arguments.record, "FILE", "Save the inputs as a recording");
        add_text(playing, "--ticks", arguments.ticks, "N", "Leave after N ticks of play");

        CLI::App& running = add_job_command("run", "Let bots play a level, and report", run);
        running.add_flag("--idle", arguments.idle, "Nobody presses anything");
        add_text(running, "--inputs", arguments.inputs, "FILE",
                 "A recording's input lines, for the seats that they name");
        running.add_flag("--check-rollback", arguments.check_rollback,
                         "Roll back wrong inputs now and then, and check that they leave no trace");
        add_text(running, "--record", arguments.record, "FILE", "Save the inputs as a recording");
        add_ending(running);

        CLI::App& replaying = add_command(app, "replay", "Play a recording, and report", replay);
        replaying.add_option("FILE", arguments.subject, "The recording")->required();
        add_picture(replaying);
        add_ending(replaying);

        add_show_commands();

        CLI::App& inspecting = add_job_command("inspect", "Report a level as it is made", inspect);
        add_text(inspecting, "--chunk", arguments.chunk, "X,Y", "Where in an endless city (0,0)");
        add_text(inspecting, "--radius", arguments.radius, "R", "How many chunks round it (1)");

        CLI::App& timing = add_job_command("bench", "Time whole frames while bots play", bench);
        add_text(timing, "--frames", arguments.frames, "N", "How many frames to time (200)");

        CLI::App& showing =
            add_command(app, "gallery", "List the look's effects, or show one", gallery);
        showing.add_option("EFFECT", arguments.subject, "The effect to show");
        showing.add_flag("--off", arguments.off, "Show the same moment without it");
        add_text(showing, "--shot", arguments.shot, "FILE", "The PNG file to write");
        add_picture(showing);

        CLI::App& saving = add_group("save", "Show or change the saved progress");
        add_command(saving, "show", "Report the save", show_save);
        CLI::App& setting = add_command(saving, "set", "Change one value of the save", set_in_save);
        setting.add_option("KEY", arguments.subject, "Such as money. `save show` lists them all")
            ->required();
        setting.add_option("VALUE", arguments.new_value, "The new value")->required();

        for (const JobModule& job : job_modules()) {
            for (const CommandGroup& group :
                 job.commands != nullptr ? job.commands() : std::vector<CommandGroup>{}) {
                add_own_commands(group);
            }
        }
        add_workshop_commands();
        add_command(app, "jobs", "Report the jobs, with their places, modes and twists", list_jobs);
        add_command(app, "locales", "Report the languages, and the keys that each lacks", locales);
    }

    CLI::App app{"Odd Jobs, a comic-book couch game. With no command it opens the comic book.",
                 "oddjobs"};
    Arguments arguments;
    Command command = open_game;

private:
    CLI::App& add_command(CLI::App& to, const std::string& name, const std::string& help,
                          const Command& chosen) {
        CLI::App& added = *to.add_subcommand(name, help);
        added.callback([this, chosen] { command = chosen; });
        add_profile(added);
        return added;
    }

    CLI::App& add_job_command(const std::string& name, const std::string& help,
                              const Command& chosen) {
        CLI::App& added = add_command(app, name, help, chosen);
        added.add_option("JOB", arguments.subject, fmt::format("{}", fmt::join(job_names(), ", ")))
            ->required();
        add_level(added);
        add_picture(added);
        return added;
    }

    CLI::App& add_group(const std::string& name, const std::string& help) {
        CLI::App& added = *app.add_subcommand(name, help);
        added.require_subcommand(1);
        add_profile(added);
        return added;
    }

    void add_own_commands(const CommandGroup& group) {
        CLI::App& parent = add_group(group.name, group.help);
        for (const JobCommand& own : group.commands) {
            CLI::App& added = add_command(parent, own.name, own.help, own.run);
            if (own.input_help) {
                added.add_option("FILE", arguments.subject, *own.input_help)->required();
            }
            for (const JobCommand::Option& option : own.options) {
                add_text(added, "--" + option.key, arguments.options[option.key], option.kind,
                         option.help);
            }
            if (const std::optional<std::string>& help = own.output_help) {
                add_output(added, *help)->required();
                add_force(added);
            }
        }
    }

    void add_show_commands() {
        CLI::App& watching = add_command(app, "watch", "Watch a recording in a window", watch);
        watching.add_option("FILE", arguments.subject, "The recording")->required();
        add_picture(watching);
        add_page_shot(watching);

        CLI::App& partying =
            add_command(app, "party", "Let bots play a party night, and report", party);
        add_text(partying, "--seed", arguments.options["seed"], "TEXT",
                 "Any text; it makes the night");
        add_text(partying, "--rounds", arguments.rounds, "N", "How many, before any play-off (5)");
        add_text(partying, "--difficulty", arguments.options["difficulty"], "1..6",
                 "How hard the rounds are");
        add_text(partying, "--without", arguments.without, "JOBS",
                 "Jobs to leave out, with commas");
        add_bots(partying);
    }

    void add_bots(CLI::App& to) {
        add_text(to, "--bots", arguments.bots, "SKILL",
                 "clumsy, fair or sharp; or one a seat, with commas");
    }

    void add_workshop_commands() {
        CLI::App& editors = add_group("edit", "Open an editor in a window");
        const auto add_editor = [&](const std::string& name, const std::string& help,
                                    const Command& chosen) {
            CLI::App& added = add_command(editors, name, help, chosen);
            add_picture(added);
            add_page_shot(added);
            return &added;
        };
        for (const Editor* editor : all_editors()) {
            add_editor(std::string(editor->name), std::string(editor->help),
                       [editor](const Arguments& given) { return edit(given, *editor); })
                ->add_option("FILE", arguments.subject, std::string(editor->file_help));
        }
        add_editor("save", "Change the saved progress", edit_save);
        add_editor("tuning", "Change the jobs' numbers and the looks", edit_tuning);

        CLI::App& exporting =
            add_command(app, "export", "List the built-in models, or write one", export_model);
        CLI::Option* name = exporting.add_option("NAME", arguments.subject, "Such as lorry");
        CLI::Option* file = add_output(exporting, "The GLB file to write");
        name->needs(file);
        file->needs(name);
        add_force(exporting);
        add_text(exporting, "--seed", arguments.options["seed"], "TEXT",
                 "It picks shape and colours");

        CLI::App& filming = add_command(app, "film", "Render a film from a script", make_film);
        filming.add_option("SCRIPT", arguments.subject, "The TOML file")->required();
        add_output(filming, "An MP4 or GIF file, or a PNG name to number")->required();
        add_text(filming, "--fps", arguments.fps, "N", "Frames a second, in place of the script's");
        add_picture(filming);
    }

    CLI::Option* add_output(CLI::App& to, const std::string& help) {
        return to.add_option("-o,--output", arguments.output, help)->type_name("FILE");
    }

    void add_force(CLI::App& to) {
        to.add_flag("--force", arguments.force, "Replace the file if it exists");
    }

    void add_page_shot(CLI::App& to) {
        add_text(to, "--shot", arguments.shot, "FILE",
                 "Open no window, and save the page as a PNG file");
    }

    void add_profile(CLI::App& to) {
        add_text(to, "--profile", arguments.profile, "DIR", "The folder of the player's own files");
        add_text(to, "--lang", arguments.language, "CODE",
                 "The language, such as en, de, es or ja");
    }

    void add_level(CLI::App& to) {
        auto& options = arguments.options;
        CLI::Option* seed =
            add_text(to, "--seed", options["seed"], "TEXT", "Any text; it makes the level");
        CLI::Option* seats =
            add_text(to, "--seats", options["seats"], "N", "How many play, bots included");
        CLI::Option* difficulty =
            add_text(to, "--difficulty", options["difficulty"], "1..6", "How hard the level is");
        CLI::Option* place =
            add_text(to, "--place", options["place"], "NAME", "The map or puzzle, or its file");
        CLI::Option* mode = add_text(to, "--mode", options["mode"], "NAME", "The form of the job");
        CLI::Option* twist =
            add_text(to, "--twist", options["twist"], "NAME", "A change to the rules (none)");
        add_text(to, "--code", arguments.code, "CODE", "A level's share code")
            ->excludes(seed, seats, difficulty, place, mode, twist);
        add_text(to, "--season", options["season"], "NAME", "summer or winter");
        add_bots(to);
    }

    void add_picture(CLI::App& to) {
        add_text(to, "--size", arguments.size, "WxH", "The picture's size (1280x720)");
        add_text(to, "--quality", arguments.quality, "NAME", "low, medium or high");
        to.add_flag("--no-hud", arguments.no_hud, "Leave out the HUD and the labels");
    }

    void add_ending(CLI::App& to) {
        add_text(to, "--ticks", arguments.ticks, "N", "Stop after N ticks");
        add_text(to, "--shot", arguments.shot, "FILE", "Save the last frame as a PNG file");
    }
};

} // namespace

int run_command_line(std::vector<JobModule> jobs, int count, char** words) {
    keep_heap_small();
    register_jobs(std::move(jobs));
    CommandLine line;
    return command_line::run(line.app, count, words, [&] {
        line.arguments.check();
        return line.command(line.arguments);
    });
}

} // namespace oddjobs::cli
