#pragma once

#include "benday/assets/live_image.hpp"
#include "benday/assets/optics.hpp"
#include "benday/geometry/skin.hpp"
#include "benday/scene/camera.hpp"
#include "benday/scene/look.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace benday {

struct ModelPart;

/// A set of bits. A camera sees the things that share one with it.
using Layers = std::uint32_t;
constexpr Layers world_layer = 1U << 0U;
constexpr Layers marker_layer = 1U << 1U;
constexpr Layers reflected_layer = 1U << 2U; ///< What a `Probe` sees.

enum class Surface {
    solid,    ///< Lit, and casts a shadow.
    ground,   ///< Lit. It yields to outlines, which draws a line where things stand on it.
    glowing,  ///< Shows its own colours whatever the light, and casts no shadow.
    water,    ///< Level and see-through, with waves and foam.
    backdrop, ///< Part of the sky: unlit, behind all else, and out of the haze's reach.
    glass,    ///< The pane of a tank, seen from its front.
};

/// Pictures that are laid on a mesh from straight above, across its bounds. Their rows run south.
struct Maps {
    ImageRef colour; ///< Covers the mesh's own colours, by its alpha.
    ImageRef normal; ///< Red leans the mesh's normal to +x and green to +z. 128 leaves it be.
};

/// Pushes a mesh's vertices away from an upright line, most of all at one height. Lengths are the
/// mesh's own.
struct Belly {
    float swell = 0; ///< The share by which it widens there.
    vec3 centre{};
    float reach = 1; ///< How far up and down it fades to nothing.
};

/// Makes an upright mesh the skin of a chain. Joint k stands for its height k * `spacing`, and a
/// vertex between two heights follows both joints.
struct Bend {
    static constexpr std::size_t most_joints = 8;

    std::vector<mat4> joints; ///< Two or more. They only move and turn.
    float spacing = 1;
};

/// Drags the vertices on a mesh's trailing side after it, each by a share that noise picks.
struct Smear {
    vec3 drag{};   ///< In the world: the farthest that any goes.
    vec3 centre{}; ///< In the mesh: what lies ahead of it stays.
};

/// Flattens whatever gets past a plane against it, as against glass: it spreads, and turns paler.
struct Smush {
    vec3 centre{}; ///< In the world: the point of the plane from which it spreads.
    vec3 normal{}; ///< A unit vector, toward the side that nothing may reach. With none, no plane.
    float spread = 0.5f; ///< Metres, for each metre past the plane.
};

/// A function of your own in GLSL, and the values of its uniforms. `Renderer::set_shader_files`
/// brings its text.
struct Shader {
    using Value = std::variant<float, vec2, vec3, Colour>; ///< A colour is a vec4.

    std::string file;
    std::map<std::string, Value> values;
};

/// One mesh in one place.
struct Thing {
    MeshRef mesh;
    mat4 transform{1};
    Surface surface = Surface::solid;
    Colour flash;      ///< Mixed into the mesh's colours by its alpha.
    Colour silhouette; ///< Unless clear, the thing shows in this colour through what hides it.
    Layers layers = world_layer;
    bool gathers_snow = false; ///< Patches keep their place in the world, so it should stand still.
    std::shared_ptr<const Maps> maps;
    Belly belly;

    /// With either of these it has no belly.
    std::shared_ptr<const Bend> bend;
    Smear smear;

    /// These go by the mesh's UVs. `bake` makes the first two, and a `WetCoat` the third.
    ImageRef lightmap;
    ImageRef occlusion; ///< Unused beside a lightmap, which holds it too.
    LiveImageRef paint;

    bool is_shadow_baked = false; ///< Lightmaps hold its shadow, so it need not be drawn.
    bool has_gradient = false;    ///< Whether `Look::gradient` tints it.

    /// With either of these it has no belly, and it must be scaled evenly.
    Smush smush;
    bool is_pliant = false; ///< Whether it bends by `Scene::trodden`, the more the higher up it is.

    std::shared_ptr<const Texture> texture;

    /// Changes its colours before they are lit. The file defines
    /// `vec3 material(vec3 colour, vec3 place, vec3 facing)`.
    std::shared_ptr<const Shader> material;

    /// A model's parts bring these. Water, glass and the backdrop take no notice of them.
    std::shared_ptr<const Optics> optics;
    std::shared_ptr<const Skin> skin; ///< The mesh must have influences.

    /// Moves the mesh's vertices in every pass, after any skin. The file defines
    /// `vec3 vertex(vec3 place)`, in the mesh's space. Water, glass and the backdrop ignore it.
    std::shared_ptr<const Shader> vertex_shader;

    /// Widens the bounds that culling and shadows use, on every side and in the mesh's units. Set
    /// it to the farthest that `vertex_shader` moves a vertex.
    float bounds_margin = 0;
};

/// Pushes rings through water.
struct Splash {
    vec3 at{};
    float seconds_left = 0; ///< Of `Water::splash_seconds`.
};

/// The point whose view water reflects. That is drawn again only when something here changes.
struct Probe {
    vec3 at{};
    float reach = 12; ///< Roughly how far off its surroundings are.
    Colour sky = rgb(0xbfe9ff);
    int revision = 0;

    bool operator==(const Probe&) const = default;
};

/// A square of the ground, and how plants are pushed in it: red to the east and green to the south,
/// with 128 for not at all. A `MotionMap` keeps one.
struct Trodden {
    LiveImageRef picture;
    vec2 corner{};
    float side = 1;
};

/// A square picture that faces the camera, cut out by its alpha.
struct Card {
    ImageRef image;
    vec3 centre{};
    float side = 1;
};

/// An interior. Only what lies within the outline of the mask's hull shows.
struct Room {
    MeshRef mask; ///< In the world. With none, all shows.
    Colour outside = rgb(0x000000);
};

/// A ring that bends the picture behind it.
struct Ripple {
    vec3 centre{};
    float radius = 1;
    float strength = 0.2f; ///< How far the picture moves at most, in radii.
};

/// A round shadow that stands in for cast ones on low quality.
struct Blob {
    vec3 centre{};
    float radius = 1;
};

/// A camera and the pixels that it fills.
struct Viewport {
    Camera camera;
    Rect area;
    Layers sees = world_layer;
    Colour background = rgb(0xffffff);
};

/// A line round all that a sprite covers, and behind it.
struct Outline {
    Colour colour = rgb(0xffffff);
    float width = 0; ///< A part of the sprite that is much thinner than this shows as eight copies.
};

/// A flat picture over the world. Its image has premultiplied alpha.
struct Sprite {
    ImageRef image;
    vec2 corner{}; ///< Where the image's top left lies, in pixels.
    vec2 across{}; ///< From there to its top right.
    vec2 down{};   ///< From there to its bottom left.
    Colour tint = rgb(0xffffff);
    bool see_through = false; ///< Whether silhouettes show through it.
    Outline outline;          ///< Its width is in pixels.
    std::optional<Rect> clip; ///< If set, it shows only in these pixels.
};

/// A camera's picture among the sprites, such as a minimap.
struct Inset {
    Viewport viewport;
    std::size_t sprites_below = 0;
    bool is_lit = false; ///< If not, things show in their own colours, each over those before it.
};

/// One frame, as plain data.
struct Scene {
    ivec2 size{1280, 720};
    Look look;
    float seconds = 0; ///< Waves, flakes and drops are functions of it, so it may run backward.
    Colour background = rgb(0x221a35); ///< Of a picture with no viewports.
    std::vector<Viewport> viewports;
    std::vector<Thing> things;
    std::vector<Blob> blobs;
    std::vector<Sprite> sprites; ///< From back to front.
    std::vector<Inset> insets;   ///< From back to front.
    std::vector<Ripple> ripples;
    std::vector<Splash> splashes; ///< The last eight show.
    std::vector<MeshRef> lawns;   ///< From `sow`.
    std::vector<Card> cards;      ///< Those with one image should follow each other.
    std::optional<Probe> probe;
    Trodden trodden;
    Room room;

    /// Each in turn redraws every viewport, under the sprites. Its file defines
    /// `vec4 screen_pass(vec2 place)`.
    std::vector<Shader> screen_passes;

    /// Adds a thing for each part of a model. In all else they are like `style`, whose transform
    /// places the whole.
    void add(std::span<const ModelPart> parts, const Thing& style = {});

    /// Empties the lists but keeps their memory, the size and the look.
    void clear();

    Rect whole() const;
};

} // namespace benday
