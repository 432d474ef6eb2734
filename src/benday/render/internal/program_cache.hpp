#pragma once

#include "benday/render/device/device.hpp"

namespace benday {

/// Compiles each shader variant at its first use, and keeps it.
class ProgramCache {
public:
    explicit ProgramCache(Device& device);

    /// Applies the pipeline of a variant and a state. A software renderer reads each uniform anew
    /// for every few pixels, which is a quarter of their cost, so there a variant is specialised:
    /// its constants are compiled in. Once they have changed a few times in play, they are set as
    /// uniforms after all.
    Program& use(const ShaderVariant& variant, const DrawState& state);

    /// While a level loads, its constants do not count as a change.
    void set_loading(bool is_loading);

    /// As `Renderer::set_shader_files`.
    void set_shader_files(const ShaderFiles& own);

private:
    Program& compiled(const ShaderVariant& variant);

    Device& device_;
    ShaderFiles files_ = built_in_shaders();
    std::map<ShaderVariant, Program> programs_;
    std::map<ShaderVariant, int> changes_; ///< How many sets of constants each has met in play.
    bool is_loading_ = false;
};

} // namespace benday
