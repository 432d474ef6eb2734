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

/// A bit mask. A viewport draws the things whose layers share a bit with its `sees`.
using Layers = std::uint32_t;
constexpr Layers world_layer = 1U << 0U;
constexpr Layers marker_layer = 1U << 1U;
constexpr Layers reflected_layer = 1U << 2U; ///< What a `Probe` sees.

enum class Surface {
    solid,    ///< Lit, and casts a shadow.
    ground,   ///< Lit. Its depth bias lets outlines show where things stand on it.
    glowing,  ///< Unlit, and casts no shadow.
    water,    ///< Level and transparent, with waves and foam.
    backdrop, ///< Part of the sky: unlit, without fog, and behind everything else.
    glass,    ///< The front pane of an aquarium, which refracts and fogs what is behind it.
};

/// Textures that are projected onto a mesh from straight above, across its bounds. Their rows run
/// south.
struct Maps {
    ImageRef colour; ///< Blended over the mesh's own colours, by its alpha.
    ImageRef normal; ///< Red tilts the mesh's normal toward +x and green toward +z. 128 is no tilt.
};

/// A bulge. It pushes a mesh's vertices away from a vertical axis through `centre`, most of all at
/// that height. Lengths are in the mesh's own units.
struct Belly {
    float swell = 0; ///< The fraction by which the mesh widens at the height of `centre`.
    vec3 centre{};
    float reach = 1; ///< The distance above and below `centre` at which the bulge ends.
};

/// Skins an upright mesh to a chain of joints. Joint k carries the mesh at the height
/// k * `spacing`, and a vertex between two such heights blends both joints.
struct Bend {
    static constexpr std::size_t most_joints = 8;

    std::vector<mat4> joints; ///< Two or more. They may translate and rotate, but not scale.
    float spacing = 1;
};

/// A motion smear. It drags the vertices on a mesh's trailing side backward, each by a random
/// amount.
struct Smear {
    vec3 drag{};   ///< The largest offset of a vertex, in world space.
    vec3 centre{}; ///< In the mesh's space. Vertices ahead of this point stay where they are.
};

/// Flattens the vertices that pass a plane onto it, as against glass. They spread and turn paler.
struct Smush {
    vec3 centre{};       ///< The point of the plane, in world space, from which vertices spread.
    vec3 normal{};       ///< A unit vector toward the forbidden side. Zero switches the effect off.
    float spread = 0.5f; ///< Metres that a vertex spreads, for each metre past the plane.
};

/// A GLSL function of your own, by its file's name, and the values of its uniforms.
/// `Renderer::set_shader_files` supplies the file's text.
struct Shader {
    using Value = std::variant<float, vec2, vec3, Colour>; ///< A colour is a vec4.

    std::string file;
    std::map<std::string, Value> values;
};

/// One instance of a mesh.
struct Thing {
    MeshRef mesh;
    mat4 transform{1};
    Surface surface = Surface::solid;
    Colour flash; ///< Mixed into the mesh's colours by its alpha.

    /// Unless transparent, the thing shows as an outline of this colour where scenery hides it.
    Colour silhouette;
    Layers layers = world_layer;
    bool gathers_snow = false; ///< For static things only: snow patches are fixed in world space.
    std::shared_ptr<const Maps> maps;
    Belly belly;

    /// A thing with a bend or a smear ignores its `belly`.
    std::shared_ptr<const Bend> bend;
    Smear smear;

    /// These are mapped by the mesh's `uvs`. `bake` makes the first two, and a `WetCoat` the third.
    ImageRef lightmap;
    ImageRef occlusion; ///< Ignored if there is a lightmap, which includes occlusion.
    LiveImageRef paint;

    bool is_shadow_baked = false; ///< Leaves it out of the shadow map, if lightmaps are on.
    bool has_gradient = false;    ///< Whether `Look::gradient` tints it.

    /// A smushed or pliant thing ignores its `belly`, and must be scaled uniformly.
    Smush smush;
    bool is_pliant = false; ///< Whether `Scene::trodden` bends it, like a plant.

    std::shared_ptr<const Texture> texture;

    /// Changes the thing's colours before they are lit. The file defines
    /// `vec3 material(vec3 colour, vec3 place, vec3 facing)`.
    std::shared_ptr<const Shader> material;

    /// `Scene::add` sets these from a model's parts. Water, glass and the backdrop ignore them.
    std::shared_ptr<const Optics> optics;
    std::shared_ptr<const Skin> skin; ///< The mesh must have influences.

    /// Moves the mesh's vertices in every pass, after any skin. The file defines
    /// `vec3 vertex(vec3 place)`, in the mesh's space. Water, glass and the backdrop ignore it.
    std::shared_ptr<const Shader> vertex_shader;

    /// Widens the bounds that culling and shadows use, on every side and in the mesh's units. Set
    /// it to the farthest that `vertex_shader` moves a vertex.
    float bounds_margin = 0;

    bool has_dots =
        true; ///< If false, its shade is an even tone with no halftone, as suits a face.
    bool has_rim = false; ///< Whether `Look::rim` lights its edge, as suits a character.

    /// Whether a see-through sprite fades while it covers this thing, if that has a silhouette.
    bool fades_cards = true;

    /// Lets the renderer leave out faces while they cover only a few pixels. That suits scenery
    /// whose small faces are details on large ones, and would put holes in a finely faceted model.
    bool is_coarse_afar = false;
};

/// A point light, or with a `beam` a spot light. It falls off in dotted bands, and casts no shadow.
struct Light {
    /// Of the lights that reach into a view, only so many shine: those nearest to its target.
    static constexpr std::size_t most_in_view = 32;

    vec3 at{};
    Colour colour = rgb(0xffd98a); ///< Its alpha is the light's strength.
    float reach = 8;               ///< Metres at which the light is gone.
    vec3 beam{};               ///< The direction of a spot light. With zero it shines every way.
    float cone = 30;           ///< Degrees from the beam at which a spot light is gone.
    bool is_nocturnal = false; ///< If true, it comes on as night falls.
};

/// Makes rings spread through water.
struct Splash {
    vec3 at{};
    float seconds_left = 0; ///< Counts down from `Water::splash_seconds`.
};

/// A reflection probe for water. Its cube map is drawn again only when one of these fields changes.
struct Probe {
    vec3 at{};
    float reach = 12; ///< Roughly the distance to its surroundings, for parallax correction.
    Colour sky = rgb(0xbfe9ff);
    int revision = 0;

    bool operator==(const Probe&) const = default;
};

/// A square of the ground, with a texture of how plants are pushed there: red to the east and green
/// to the south, with 128 for no push. `MotionMap::draw` sets it.
struct Trodden {
    LiveImageRef picture;
    vec2 corner{};
    float side = 1;
};

/// A billboard: a square, alpha-tested image that faces the camera.
struct Card {
    ImageRef image;
    vec3 centre{};
    float side = 1;
};

/// An interior. Only the pixels that the mask's hull covers show, and the rest are `outside`.
struct Room {
    MeshRef mask; ///< In world space. With no mask, everything shows.
    Colour outside = rgb(0x000000);
};

/// A shock wave: a ring that refracts the picture behind it.
struct Ripple {
    vec3 centre{};
    float radius = 1;
    float strength = 0.2f; ///< The largest offset of the picture, in radii.
};

/// A blob shadow, which replaces the shadow map on low quality.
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

/// An outline round the opaque parts of a sprite, drawn behind it.
struct Outline {
    Colour colour = rgb(0xffffff);
    float width = 0; ///< A feature much thinner than the width shows as eight copies.
};

/// A 2D image over the world. The image has premultiplied alpha.
struct Sprite {
    ImageRef image;
    vec2 corner{}; ///< Where the image's top left lies, in pixels.
    vec2 across{}; ///< From `corner` to the top right.
    vec2 down{};   ///< From `corner` to the bottom left.
    Colour tint = rgb(0xffffff);
    bool see_through = false; ///< Whether it fades over a player, with what is drawn on it.
    Outline outline;          ///< Its width is in pixels.
    std::optional<Rect> clip; ///< If set, a scissor rectangle in pixels.
};

/// A viewport that is drawn among the sprites, such as a minimap.
struct Inset {
    Viewport viewport;
    std::size_t sprites_below = 0;
    bool is_lit = false; ///< If false, things are unlit and drawn in order, with no depth test.
};

/// One frame, as plain data.
struct Scene {
    ivec2 size{1280, 720};
    Look look;
    float seconds = 0; ///< The time that waves, weather and shaders read. It may run backward.
    Colour background = rgb(0x221a35); ///< Fills a scene that has no viewports.
    std::vector<Viewport> viewports;
    std::vector<Thing> things;
    std::vector<Blob> blobs;
    std::vector<Sprite> sprites; ///< From back to front.
    std::vector<Inset> insets;   ///< From back to front.
    std::vector<Ripple> ripples;
    std::vector<Splash> splashes; ///< Only the last eight show.
    std::vector<MeshRef> lawns;   ///< From `sow`.
    std::vector<Card> cards;      ///< Keep cards with the same image together, for batching.
    std::optional<Probe> probe;
    Trodden trodden;
    Room room;

    /// Post-processes, which run in order on every viewport, under the sprites. Each file defines
    /// `vec4 screen_pass(vec2 place)`.
    std::vector<Shader> screen_passes;

    std::vector<Light> lights;

    /// Adds a thing for each part of a model. The things take their other fields from `style`,
    /// whose transform places the whole model.
    void add(std::span<const ModelPart> parts, const Thing& style = {});

    /// Empties the lists but keeps their memory, the size and the look.
    void clear();

    Rect whole() const;
};

} // namespace benday
