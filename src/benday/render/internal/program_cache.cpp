#include "benday/render/internal/program_cache.hpp"

#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace benday {
namespace {

ShaderVariant without_constants(ShaderVariant variant) {
    variant.constants.clear();
    return variant;
}

/// Writes both stages in both dialects into the folder that BENDAY_SHADER_DUMP names, if it is set.
void dump_sources(const ShaderFiles& files, const ShaderVariant& variant) {
    const char* folder = std::getenv("BENDAY_SHADER_DUMP");
    if (folder == nullptr || *folder == '\0') {
        return;
    }
    std::filesystem::create_directories(folder);
    for (const Dialect dialect : {Dialect::desktop, Dialect::es}) {
        const auto source = [&](const char* stage) {
            return expand_shader(files, variant.name + stage, variant, dialect).text;
        };
        Hasher both;
        both.add(source(".vert"), source(".frag"));
        for (const char* stage : {".vert", ".frag"}) {
            const std::filesystem::path file =
                std::filesystem::path(folder) /
                fmt::format("{}-{}-{:016x}{}", variant.name,
                            dialect == Dialect::es ? "es" : "desktop", both.result(), stage);
            if (!exists(file)) {
                write_file(file, source(stage));
            }
        }
    }
}

} // namespace

ProgramCache::ProgramCache(Device& device) : device_(device) {}

Program& ProgramCache::use(const ShaderVariant& variant, const DrawState& state) {
    constexpr int most_changes = 3;
    bool is_specialised = device_.capabilities().is_software;
    if (is_specialised && !is_loading_ && !programs_.contains(variant)) {
        int& changes = changes_[without_constants(variant)];
        is_specialised = changes < most_changes;
        changes += is_specialised ? 1 : 0;
    }
    Program& program = is_specialised ? compiled(variant) : compiled(without_constants(variant));
    device_.apply({program, state});
    if (!is_specialised) {
        for (const Constant& constant : variant.constants) {
            program.set(constant);
        }
    }
    return program;
}

void ProgramCache::set_loading(bool is_loading) {
    is_loading_ = is_loading;
}

Program& ProgramCache::compiled(const ShaderVariant& variant) {
    const auto [entry, is_new] =
        programs_.try_emplace(variant, files_, variant, device_.capabilities().dialect);
    if (is_new) {
        ++device_.counts().compiles;
        dump_sources(files_, without_constants(variant));
    }
    return entry->second;
}

void ProgramCache::set_shader_files(const ShaderFiles& own) {
    ShaderFiles files = own;
    files.merge(built_in_shaders());
    const auto exists = [&](const std::string& file) {
        return files.contains(file);
    };
    std::map<ShaderVariant, Program> programs;
    for (const auto& [variant, program] : programs_) {
        if (std::ranges::all_of(variant.hook_files(), exists)) {
            programs.try_emplace(variant, files, variant, device_.capabilities().dialect);
        }
    }
    files_ = std::move(files);
    programs_ = std::move(programs);
}

} // namespace benday
