#pragma once

#include "benday/geometry/skin.hpp"
#include "benday/render/internal/program.hpp"
#include "benday/render/renderer.hpp"

#include <optional>
#include <unordered_map>

namespace benday {

/// Details are modelled after what they lie on. Drawing them first lets the depth test skip the
/// pixels under them.
enum class Order { as_built, last_first };

/// What lives in the driver: programs, meshes and images. Each is made at its first use, and a mesh
/// or an image is dropped once nothing else holds it.
class Gpu {
public:
    void begin_frame();
    DrawCounts counts() const;

    /// A software renderer reads each uniform anew for every few pixels, which is a quarter of
    /// their cost, so there a variant is specialised: its constants are compiled in. Once they have
    /// changed a few times, they are set as uniforms after all.
    Program& use(const ShaderVariant& variant);

    /// As `Renderer::set_shader_files`.
    void set_shader_files(const ShaderFiles& own);

    /// Leaves the bound texture as it was.
    GLuint texture_of(const ImageRef& image);
    GLuint texture_of(const LiveImageRef& image);
    GLuint texture_of(const std::shared_ptr<const Texture>& texture);

    /// Changes how an image is sampled, which is otherwise clamped and smooth.
    GLuint texture_of(const ImageRef& image, std::array<Wrap, 2> wrap, bool is_smooth);

    /// For the shaders with SKINNED, until the next call.
    void set_joints(const Skin& skin);

    /// Its `patches_of`.
    const MeshRef& patches(const ImageRef& image);

    /// The transform is only looked at for mirroring, which turns faces inside out.
    void draw_surface(const MeshRef& mesh, const mat4& transform, Order order = Order::as_built);
    void draw_hull(const MeshRef& mesh, const mat4& transform);
    void draw_sheets(const MeshRef& mesh, const mat4& transform);

    /// The first so many of its vertices, each of which a geometry shader makes into three
    /// triangles.
    void draw_points(const MeshRef& mesh, int count);

    /// For shaders that make their own corners, by quad.glsl.
    void draw_quads(int count);

private:
    struct Triangles {
        GlObject<GlKind::vertex_array> array;
        GlObject<GlKind::buffer> vertices;
        GlObject<GlKind::buffer> indices; ///< Holds the triangles once in each `Order`.
        int index_count = 0;

        void upload(std::span<const std::byte> vertex_bytes, const Indices& corners);
    };

    struct UploadedMesh {
        MeshRef source;
        Triangles surface;
        Triangles hull; ///< Its sheets follow the rest.
        std::vector<GlObject<GlKind::buffer>> attributes;
    };

    struct UploadedImage {
        ImageRef source;
        GlObject<GlKind::texture> texture;
        std::optional<MeshRef> patches;
    };

    struct UploadedTexture {
        std::shared_ptr<const Texture> source;
        GlObject<GlKind::texture> texture;
    };

    struct UploadedLiveImage {
        LiveImageRef source;
        GlObject<GlKind::texture> texture;
        TileRevisions seen;
    };

    const UploadedMesh& uploaded(const MeshRef& mesh);
    static void upload(const Mesh& mesh, UploadedMesh& made);
    void draw(const Triangles& triangles, const mat4& transform, std::size_t first,
              std::size_t count);
    void count_draw(int triangles);

    /// Core OpenGL draws nothing without an array bound.
    GlObject<GlKind::vertex_array> no_vertices_;
    GlObject<GlKind::buffer> joints_;
    ShaderFiles files_ = built_in_shaders();
    std::map<ShaderVariant, Program> programs_;
    std::map<ShaderVariant, int> specialisations_; ///< How many sets of constants each has had.
    int most_specialisations_ = is_software_renderer() ? 12 : 0;
    std::unordered_map<const Mesh*, UploadedMesh> meshes_;
    std::unordered_map<const Image*, UploadedImage> images_;
    std::unordered_map<const LiveImage*, UploadedLiveImage> live_images_;
    std::unordered_map<const Texture*, UploadedTexture> textures_;
    DrawCounts counts_;
    int unflushed_triangles_ = 0;
};

} // namespace benday
