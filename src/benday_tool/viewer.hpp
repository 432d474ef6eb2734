#pragma once

#include "benday_tool/stand.hpp"
#include "benday_tool/watch.hpp"

namespace benday::tool {

/// What `view` shows. It follows its files, and keeps the last good state of any that is at fault.
class Viewer {
public:
    /// The arguments must outlive it. Throws `Error` if the model or the look cannot be read.
    Viewer(const Arguments& arguments, float aspect);

    void reload_what_changed(Renderer& renderer);

    /// The model is shown in `area`, which is clear of the panel.
    void fill(Scene& scene, const Rect& area);

    /// If a shader of the user's is at fault, that joins the problems, and the usual ones serve.
    void render(Renderer& renderer, const Scene& scene);

    /// Frames the model afresh.
    void reframe();

    /// The look's own file keeps its comments, and gains only what has changed.
    void save_look(const std::filesystem::path& file);

    Look look;
    Model model;
    std::optional<std::size_t> clip;
    float seconds = 0;
    Stand stand;
    std::map<std::string, std::string> problems; ///< By what is at fault.

private:
    std::vector<ModelPart> parts() const;
    void attempt(const std::string& what, const std::function<void()>& work);
    void reload_model();
    void reload_shaders(Renderer& renderer);
    void use_shaders(Renderer& renderer, const ShaderFiles& files);

    const Arguments& arguments_;
    float aspect_;

    ShaderFiles shaders_;
    bool has_read_shaders_ = false;
    Watch model_watch_;
    Watch look_watch_;
    Watch shader_watch_;
};

} // namespace benday::tool
