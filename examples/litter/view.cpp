#include "benday/ui/view.hpp"

#include "benday/core/clock.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "yard.hpp"

using namespace benday;

namespace {

MeshRef make_ball(vec3 radii, Colour colour) {
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0.8f * radii.y, 0}, .radii = radii, .colour = colour, .sides = 12});
    return mesh.build();
}

MeshRef make_lawn() {
    MeshBuilder mesh;
    mesh.patch(rectangle_points(-half_yard - 2.0f, half_yard + 2.0f), 0, rgb(0x8fd05a));
    return mesh.build();
}

class YardView : public View {
public:
    YardView(const Yard& yard, int level) : yard_(yard), level_(level) {}

    void draw(const Frame& frame) override {
        Scene& scene = frame.scene;
        scene.viewports.push_back(
            {.camera = {.eye = {0, 34, 28}}, .area = scene.whole(), .background = rgb(0xead9bd)});
        scene.things.push_back({.mesh = lawn_, .surface = Surface::ground});
        put(scene, player_, std::array{yard_.player});
        put(scene, bush_, yard_.bushes);
        put(scene, piece_, yard_.litter);
        draw_hud(frame.canvas, frame.locale);
    }

private:
    static void put(Scene& scene, const MeshRef& mesh, std::span<const vec2> places) {
        for (const vec2 place : places) {
            scene.things.push_back({mesh, Placement{.at = raised(place)}.matrix()});
        }
    }

    void draw_hud(Canvas& canvas, const Locale& locale) const {
        const std::string status =
            locale.text("STATUS", {{"LEVEL", level_},
                                   {"LEFT", static_cast<int>(yard_.litter.size())},
                                   {"SECONDS", yard_.ticks_left / ticks_per_second}});
        canvas.card({{20, 20}, {400, 54}});
        canvas.text(status, {220, 47}, Align::centre, {.size = 28});
        if (yard_.litter.empty() || yard_.ticks_left == 0) {
            const Canvas::Scope placed = canvas.place({.at = canvas.size() / 2.0f, .tilt = -5});
            draw_burst(canvas, locale.text(yard_.litter.empty() ? "WON" : "LOST"), rgb(0xffd23f),
                       72);
        }
    }

    const Yard& yard_;
    int level_;
    MeshRef lawn_ = make_lawn();
    MeshRef player_ = make_ball({0.6f, 1, 0.6f}, rgb(0xff5a3c));
    MeshRef bush_ = make_ball(vec3{1.1f}, rgb(0x2fb86b));
    MeshRef piece_ = make_ball(vec3{0.35f}, paper_colour);
};

} // namespace

std::unique_ptr<View> make_yard_view(const Yard& yard, int level) {
    return std::make_unique<YardView>(yard, level);
}
