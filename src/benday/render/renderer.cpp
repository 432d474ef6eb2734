#include "benday/render/renderer.hpp"

#include "benday/render/internal/governor.hpp"
#include "benday/render/passes/frame_pass.hpp"
#include "benday/render/passes/rehearsal.hpp"

#include <utility>

namespace benday {

struct Renderer::Parts {
    explicit Parts(std::optional<Quality> given) : quality(given), governor(governor_for(size)) {}

    Governor governor_for(ivec2 picture_size) const {
        if (quality) {
            return {ladder_from(*quality), {}};
        }
        const bool is_software = gpu.device.capabilities().is_software;
        return {automatic_ladder(picture_size, is_software), Governor::Settings::of(is_software)};
    }

    void follow_size(ivec2 picture_size) {
        if (std::exchange(size, picture_size) != picture_size) {
            governor = governor_for(size);
        }
    }

    void draw(const Scene& scene, Governor& chooser,
              const std::optional<Rehearsal>& rehearsal = {}) {
        gpu.device.begin_frame();
        Target& target = keep_target(output, gpu.device, {scene.size});
        for (;;) {
            try {
                frame.draw(scene, chooser.detail(), target, rehearsal);
                return;
            } catch (const TargetRefused&) {
                if (!chooser.fall_back()) {
                    throw;
                }
            }
        }
    }

    Gpu gpu;
    FramePass frame{gpu};
    std::optional<Target> output;
    std::optional<Quality> quality;
    ivec2 size{1280, 720}; ///< That which the governor is for.
    Governor governor;
    bool has_drawn_world = false; ///< Since the last call of `pace`.
};

Renderer::Renderer(std::optional<Quality> quality) : parts_(std::make_unique<Parts>(quality)) {}

Renderer::~Renderer() = default;

void Renderer::set_quality(std::optional<Quality> quality) {
    if (std::exchange(parts_->quality, quality) != quality) {
        parts_->governor = parts_->governor_for(parts_->size);
    }
}

void Renderer::prepare(const Scene& scene) {
    parts_->follow_size(scene.size);
    parts_->has_drawn_world = false;
    parts_->gpu.programs.set_loading(true);
    const Ladder& ladder = parts_->governor.ladder();
    for_each_rehearsal(scene, [&](const Scene& rehearsed, const Rehearsal& rehearsal) {
        Governor finest(ladder, {});
        parts_->draw(rehearsed, finest, rehearsal);
        if (!parts_->quality && !rehearsal.is_in_shadow) {
            Governor coarsest({ladder.back()}, {});
            parts_->draw(rehearsed, coarsest, rehearsal);
        }
    });
    parts_->gpu.programs.set_loading(false);
}

DrawCounts Renderer::draw(const Scene& scene) {
    parts_->follow_size(scene.size);
    parts_->gpu.programs.set_loading(false);
    parts_->draw(scene, parts_->governor);
    parts_->has_drawn_world = !scene.viewports.empty();
    return parts_->gpu.device.counts();
}

void Renderer::pace(double seconds) {
    if (std::exchange(parts_->has_drawn_world, false) && !parts_->quality) {
        parts_->governor.note_frame(seconds);
    }
}

float Renderer::world_scale() const {
    return parts_->governor.detail().world_scale;
}

Image Renderer::photograph(const Scene& scene) {
    Governor finest = parts_->governor_for(scene.size);
    parts_->draw(scene, finest);
    return picture();
}

std::vector<PassTime> Renderer::time_passes(const Scene& scene) {
    parts_->gpu.timer.start();
    draw(scene);
    return parts_->gpu.timer.stop();
}

void Renderer::set_shader_files(const ShaderFiles& files) {
    parts_->gpu.programs.set_shader_files(files);
}

void Renderer::present() {
    if (parts_->output) {
        parts_->gpu.device.state() = {};
        parts_->output->copy_to_window();
    }
}

Image Renderer::picture() {
    finish();
    parts_->gpu.device.state() = {};
    return parts_->output ? parts_->output->read() : Image{};
}

void Renderer::finish() {
    Device::finish();
}

Quality suitable_quality() {
    return query_capabilities().is_software ? Quality::medium : Quality::high;
}

} // namespace benday
