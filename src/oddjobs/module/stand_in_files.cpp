#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/module/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::art {
namespace {

namespace fs = std::filesystem;
using benday::Bounds;
using benday::ModelPart;

/// A prop is copied into the scenery wherever it stands.
constexpr int most_triangles = 20'000;

float longest_side(const Bounds& bounds) {
    const vec3 size = bounds.size();
    return std::max({size.x, size.y, size.z, 1e-6f});
}

/// One that is within half and twice the original's size is taken to be in metres, and left be.
void fit(std::span<ModelPart> parts, const Bounds& original) {
    const Bounds own = bounds_of(parts);
    const float scale = longest_side(original) / longest_side(own);
    if (scale >= 0.5f && scale <= 2) {
        return;
    }
    const vec3 foot = benday::raised(benday::on_ground(own.centre()), own.low.y);
    for (ModelPart& part : parts) {
        part.transform =
            Placement{.at = -foot * scale, .scale = vec3{scale}}.matrix() * part.transform;
    }
}

/// Parts of one node, which stand in one place, turn together.
std::vector<StandIn::Wheel> take_wheels(std::vector<ModelPart>& parts) {
    std::vector<StandIn::Wheel> wheels;
    const auto is_wheel = [](const ModelPart& part) {
        return benday::lower_case(part.name).find("wheel") != std::string::npos;
    };
    for (auto first = std::ranges::find_if(parts, is_wheel); first != parts.end();
         first = std::ranges::find_if(parts, is_wheel)) {
        const auto end = std::find_if(first, parts.end(), [&](const ModelPart& part) {
            return part.name != first->name || part.transform != first->transform;
        });
        const MeshRef whole = benday::flatten({first, end});
        const vec3 hub = whole->bounds.centre();
        const mat4 to_hub = Placement{.at = -hub}.matrix();
        wheels.push_back({std::make_shared<const benday::Mesh>(transformed(*whole, to_hub)), hub});
        parts.erase(first, end);
    }
    return wheels;
}

StandIn read_stand_in(const fs::path& file, std::string_view name) {
    const benday::Model model(file);
    for (const std::string& note : model.notes()) {
        warn(fmt::format("{}: {}", file.string(), note));
    }
    if (model.triangles() > most_triangles) {
        throw benday::Error(file.string(),
                            fmt::format("it has {} triangles, and the limit for a prop is {}",
                                        model.triangles(), most_triangles));
    }
    Random random("0", "model");
    std::vector<ModelPart> parts = model.parts();
    fit(parts, bounds_of(make_model(name, random)));
    StandIn stand_in;
    if (is_driven(name)) {
        stand_in.wheels = take_wheels(parts);
    }
    stand_in.body = flatten(parts);
    return stand_in;
}

} // namespace

std::vector<std::string> load_stand_ins(std::span<const fs::path> files,
                                        const FaultHandler& on_fault) {
    use_stand_ins({});
    const std::vector<std::string_view> names = model_names();
    StandIns stand_ins;
    std::vector<std::string> warnings;
    for (const fs::path& file : files) {
        std::string name = benday::lower_case(file.stem().string());
        std::ranges::replace(name, '_', '-');
        if (!benday::find_name(names, name)) {
            warnings.push_back(fmt::format("{} replaces nothing (`oddjobs export` lists the names)",
                                           file.string()));
            continue;
        }
        unless_at_fault(on_fault, [&] {
            if (!stand_ins.try_emplace(name, read_stand_in(file, name)).second) {
                throw benday::Error(file.string(),
                                    fmt::format("another file there replaces {} too", name));
            }
        });
    }
    use_stand_ins(std::move(stand_ins));
    return warnings;
}

} // namespace oddjobs::art
