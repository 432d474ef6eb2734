#include "benday/bake/model_bake.hpp"
#include "benday/core/scratch_folder.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "measuring.hpp"

#include <benchmark/benchmark.h>

#include <cmath>

namespace {

using namespace benday;

enum class Skinning { none, shader, processor };

void add_figures(Scene& scene, const Model& figure, const std::vector<ModelPart>& statue,
                 Skinning skinning) {
    constexpr int figures = 50;
    for (int index = 0; index < figures; ++index) {
        const ivec2 cell{index % 10, index / 10};
        const Thing style{
            .transform = Placement{.at = raised(1.3f * (vec2{cell} - vec2{4.5f, 2}))}.matrix()};
        if (skinning == Skinning::none) {
            scene.add(statue, style);
            continue;
        }
        std::vector<ModelPart> parts =
            figure.parts(figure.pose("Walk", scene.seconds + 0.1f * index));
        for (ModelPart& part : parts) {
            if (skinning == Skinning::processor) {
                part = {part.name, posed_mesh(part), part.transform};
            }
        }
        scene.add(parts, style);
    }
}

/// Fifty walking figures with ink and shadow, drawn by turns as statues, skinned in the vertex
/// shader and skinned on the processor. A frame's time includes making the poses.
void fifty_skinned_figures(benchmark::State& state) {
    const Model figure(EXAMPLE_DATA "/coins/hero.glb");
    std::vector<ModelPart> statue = figure.parts();
    for (ModelPart& part : statue) {
        part = {part.name, posed_mesh(part), part.transform};
    }
    MeshBuilder lawn;
    lawn.patch(circle_points({}, 12, 24), 0, rgb(0x8fd05a));
    const Thing ground{.mesh = lawn.build(), .surface = Surface::ground};

    const Window window({.offscreen = true});
    Renderer renderer(Quality::medium);
    std::array<std::vector<double>, 3> frames;
    std::vector<double> posing;
    float seconds = 0;
    while (state.KeepRunning()) {
        seconds += 0.05f;
        for (const Skinning skinning : {Skinning::none, Skinning::shader, Skinning::processor}) {
            Scene scene{.seconds = seconds, .things = {ground}};
            scene.viewports.push_back({.camera = {.eye = {0, 10, 15}}, .area = scene.whole()});
            const double making =
                seconds_for([&] { add_figures(scene, figure, statue, skinning); });
            frames.at(static_cast<std::size_t>(skinning)).push_back(making + seconds_for([&] {
                                                                        renderer.draw(scene);
                                                                        Renderer::finish();
                                                                    }));
            if (skinning == Skinning::shader) {
                posing.push_back(making);
            }
        }
    }
    const auto& [statues, in_shader, on_processor] = frames;
    state.counters["triangles_each"] = figure.triangles();
    state.counters["frame_ms"] = 1000 * median(in_shader);
    state.counters["posing_ms"] = 1000 * median(posing);
    state.counters["against_statues"] = median(in_shader) / median(statues);
    state.counters["against_processor"] = median(in_shader) / median(on_processor);
}

/// Reading, baking and writing a field of boxes, each a node with a mesh and a material of its own.
double seconds_to_bake(int count) {
    MeshBuilder box;
    box.box({.colour = rgb(0xffc757)});
    std::vector<ModelPart> parts(count, {"box", box.build()});
    const int side = static_cast<int>(std::sqrt(count));
    for (int index = 0; index < count; ++index) {
        const ivec2 cell{index % side, index / side};
        parts[index].transform = Placement{.at = raised(1.5f * vec2{cell})}.matrix();
    }
    const ScratchFolder folder;
    write_file(folder.path() / "boxes.glb", encode_glb(parts));
    return seconds_for([&] {
        const Model model(folder.path() / "boxes.glb");
        BakeWatch watch;
        benchmark::DoNotOptimize(
            bake_model(model, model.rest(), {.texels_per_metre = 1, .reach = 2}, watch));
    });
}

void bake_of_many_parts(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double few = seconds_to_bake(4'000);
        const double many = seconds_to_bake(40'000);
        state.counters["seconds_for_4000"] = few;
        state.counters["seconds_for_40000"] = many;
        state.counters["time_ratio"] = many / few;
    }
}

BENCHMARK(fifty_skinned_figures)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(bake_of_many_parts)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
