// A small game from a folder of ordinary files: models, sounds, a picture and a font. WASD walks
// and Space jumps. Until a key is pressed, the hero wanders about.

#include "benday/app/app.hpp"
#include "benday/assets/model.hpp"
#include "benday/core/clock.hpp"
#include "benday/physics/character.hpp"
#include "benday/platform/speaker.hpp"
#include "benday/ui/picture.hpp"

#include <cmath>

using namespace benday;

namespace {

std::filesystem::path asset(const char* name) {
    return std::filesystem::path(DATA_FOLDER) / "coins" / name;
}

constexpr float walking_speed = 4;
constexpr vec3 start{0, 0, 2};
constexpr std::array coin_places{vec3{1.2f, 0.6f, 0.6f},  vec3{4, 1.4f, -4.2f},
                                 vec3{0.5f, 2.8f, -4.8f}, vec3{-4.4f, 1.3f, -4.2f},
                                 vec3{-4.7f, 1.4f, 1.7f}, vec3{3.4f, 0.6f, 1.2f}};

/// The figure that shows where the character is, and what it is doing.
class Hero {
public:
    void follow(const Character& body) {
        const vec2 velocity = on_ground(body.velocity());
        facing_ = direction_of(facing_ + 0.08f * velocity, facing_);
        walking_ = glm::mix(walking_, glm::length(velocity) / walking_speed, 0.2f);
        flying_ = glm::mix(flying_, body.is_on_ground() ? 0.0f : 1.0f, 0.3f);
        air_seconds_ = body.is_on_ground() ? 0 : air_seconds_ + seconds_per_tick;
        // Eased, so that stairs do not jolt it.
        feet_ = glm::mix(feet_, body.feet(), 0.5f);
    }

    vec3 feet() const {
        return feet_;
    }

    void draw(Scene& scene) const {
        const ModelPose grounded =
            mix(figure_.pose("Idle", scene.seconds), figure_.pose("Walk", scene.seconds), walking_);
        const ModelPose pose =
            mix(grounded, figure_.pose("Jump", air_seconds_, PlayMode::once), flying_);
        const mat4 placed = Placement{.at = feet_, .yaw = yaw_toward(facing_)}.matrix();
        scene.add(figure_.parts(pose), {.transform = placed, .silhouette = rgb(0xff5a3c)});
        scene.add(hat_.parts(), {.transform = placed * figure_.socket(pose, "crown"),
                                 .silhouette = rgb(0xff5a3c)});
    }

private:
    Model figure_{asset("hero.glb")};
    Model hat_{asset("hat.glb")};
    vec3 feet_ = start;
    vec2 facing_{0, 1};
    float walking_ = 0;
    float flying_ = 0;
    float air_seconds_ = 0;
};

class CoinHunt {
public:
    CoinHunt() {
        world_.add({.terrain = flatten(yard_.parts())});
        for (const vec3 place : coin_places) {
            coins_.push_back(world_.add({.stance = {place}, .radius = 0.3f, .is_trigger = true}));
        }
    }

    /// Returns what is to be heard.
    Soundscape tick(vec2 stick, bool jumps) {
        Soundscape heard{.music = "theme"};
        if (jumps && body_.is_on_ground()) {
            heard.cues.push_back({"jump"});
        }
        body_.tick(limited(stick, 1) * walking_speed, jumps);
        for (const Rigids::Body coin : body_.entered()) {
            world_.remove(coin);
            std::erase(coins_, coin);
            heard.cues.push_back({"coin"});
        }
        if (body_.feet().y < -6) {
            body_.put(start + vec3{0, 3, 0});
        }
        hero_.follow(body_);
        watched_ = glm::mix(watched_, hero_.feet(), 0.1f);
        return heard;
    }

    void draw(Scene& scene) const {
        const Orbit orbit{.target = watched_ + vec3{0, 0.9f, 0}, .distance = 8, .pitch = 26};
        scene.viewports.push_back(
            {.camera = {.eye = orbit.eye(), .target = orbit.target, .field_of_view = 45},
             .area = scene.whole(),
             .background = rgb(0x8fdcf0)});
        scene.add(yard_.parts());
        scene.add(ferns_.parts());
        for (const Rigids::Body coin : coins_) {
            const Placement spinning{.at = world_.stance(coin).at, .yaw = 140 * scene.seconds};
            scene.add(coin_.parts(), {.transform = spinning.matrix()});
        }
        hero_.draw(scene);
    }

    void draw_hud(Canvas& canvas) const {
        const Lettering large{.size = 52, .colour = paper_colour, .outline = 4};
        canvas.picture(coin_picture_, {60, 60}, 72);
        canvas.text(coins_.empty() ? "All found!" : std::to_string(coins_.size()) + " to go",
                    {110, 60}, Align::left, large);
        canvas.text("WASD walks. Space jumps.", {30, canvas.size().y - 36}, Align::left,
                    {.size = 28, .colour = paper_colour, .outline = 3});
    }

private:
    Model yard_{asset("yard.glb"), {.is_crisp = true}};
    Model ferns_{asset("ferns.glb")};
    Model coin_{asset("coin.glb")};
    ImageRef coin_picture_ = load_picture(asset("coin.png"));
    Rigids world_;
    Character body_{world_, {.feet = start, .height = 1.5f}};
    std::vector<Rigids::Body> coins_;
    Hero hero_;
    vec3 watched_ = start;
};

void hunt_coins(App& app, const Words& /*words*/) {
    CoinHunt game;
    Speaker speaker(asset("sounds"));
    bool is_played = false;
    float seconds = 0;
    const auto tick = [&] {
        const Controls controls = app.devices().take_controls(left_keys);
        is_played = is_played || controls != Controls{};
        seconds += seconds_per_tick;
        const vec2 wandering = 0.4f * vec2{-std::cos(seconds), -std::sin(seconds)};
        const vec2 stick =
            is_played ? vec2{controls.x, -controls.y} / float{full_stick} : wandering;
        const Soundscape heard = game.tick(stick, controls.buttons.has(Button::use));
        if (app.has_window()) {
            speaker.play(heard);
        }
    };
    app.run(tick, [&](const Frame& frame) {
        game.draw(frame.scene);
        game.draw_hud(frame.canvas);
    });
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "Coins", .font = asset("marker.ttf")}, argc, argv, hunt_coins);
}
