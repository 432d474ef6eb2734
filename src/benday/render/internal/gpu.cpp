#include "benday/render/internal/gpu.hpp"

#include "benday/core/assert.hpp"
#include "benday/geometry/atlas.hpp"
#include "benday/render/internal/patches.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>

namespace benday {
namespace {

Indices in_both_orders(const Indices& corners) {
    BENDAY_ASSERT(corners.size() % 3 == 0);
    Indices both = corners;
    both.reserve(2 * corners.size());
    for (auto end = corners.end(); end != corners.begin(); end -= 3) {
        both.insert(both.end(), end - 3, end);
    }
    return both;
}

void fill_bound_texture(const Image& image) {
    BENDAY_ASSERT(image.pixels.size() >= static_cast<std::size_t>(image.size.x) * image.size.y);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
}

GLint to_gl(Wrap wrap) {
    constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    return wraps.at(static_cast<std::size_t>(wrap));
}

GLint to_gl(Minify minify) {
    constexpr std::array filters{GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, GL_NEAREST};
    return filters.at(static_cast<std::size_t>(minify));
}

void sample_bound_texture(std::array<Wrap, 2> wrap, bool is_smooth) {
    set_sampling(is_smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, to_gl(wrap[0]));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, to_gl(wrap[1]));
}

/// The buffer stays bound.
template <typename Item>
GlObject<GlKind::buffer> upload_attribute(const std::vector<Item>& items) {
    GlObject<GlKind::buffer> buffer;
    const std::span bytes = std::as_bytes(std::span(items));
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    return buffer;
}

void enable_influences(std::size_t set) {
    const auto location = static_cast<GLuint>(6 + 2 * set);
    enable({location, 4, GL_UNSIGNED_SHORT, offsetof(Influence, joints)}, sizeof(Influence));
    enable({location + 1, 4, GL_FLOAT, offsetof(Influence, weights)}, sizeof(Influence));
}

} // namespace

void Gpu::Triangles::upload(std::span<const std::byte> vertex_bytes, const Indices& corners) {
    const Indices both = in_both_orders(corners);
    const std::span index_bytes = std::as_bytes(std::span(both));
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices.name());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertex_bytes), vertex_bytes.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(index_bytes), index_bytes.data(),
                 GL_STATIC_DRAW);
    index_count = static_cast<int>(corners.size());
}

void Gpu::begin_frame() {
    const auto is_abandoned = [](const auto& entry) {
        return entry.second.source.use_count() == 1;
    };
    std::erase_if(meshes_, is_abandoned);
    std::erase_if(images_, is_abandoned);
    std::erase_if(live_images_, is_abandoned);
    std::erase_if(textures_, is_abandoned);
    counts_ = {};
}

DrawCounts Gpu::counts() const {
    return counts_;
}

Program& Gpu::use(const ShaderVariant& variant) {
    if (const auto found = programs_.find(variant); found != programs_.end()) {
        found->second.use();
        return found->second;
    }
    ShaderVariant general = variant;
    general.constants.clear();
    int& specialisations = specialisations_[general];
    const bool is_specialised = specialisations < most_specialisations_;
    const ShaderVariant& chosen = is_specialised ? variant : general;
    Program& program = programs_.try_emplace(chosen, files_, chosen).first->second;
    program.use();
    if (is_specialised) {
        ++specialisations;
    } else {
        for (const Constant& constant : variant.constants) {
            program.set(constant);
        }
    }
    return program;
}

void Gpu::set_shader_files(const ShaderFiles& own) {
    ShaderFiles files = own;
    files.merge(built_in_shaders());
    const auto exists = [&](const std::string& file) {
        return files.contains(file);
    };
    std::map<ShaderVariant, Program> programs;
    for (const auto& [variant, program] : programs_) {
        if (std::ranges::all_of(variant.hook_files(), exists)) {
            programs.try_emplace(variant, files, variant);
        }
    }
    files_ = std::move(files);
    programs_ = std::move(programs);
}

GLuint Gpu::texture_of(const std::shared_ptr<const Texture>& texture) {
    BENDAY_ASSERT(texture != nullptr && texture->image != nullptr);
    const auto [entry, is_new] = textures_.try_emplace(texture.get());
    const GLuint name = entry->second.texture.name();
    if (is_new) {
        const TextureBinding binding(name);
        entry->second.source = texture;
        fill_bound_texture(*texture->image);
        glGenerateMipmap(GL_TEXTURE_2D);
        sample_bound_texture(texture->wrap, texture->is_smooth);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, to_gl(texture->minify));
    }
    return name;
}

GLuint Gpu::texture_of(const ImageRef& image, std::array<Wrap, 2> wrap, bool is_smooth) {
    const GLuint name = texture_of(image);
    const TextureBinding binding(name);
    sample_bound_texture(wrap, is_smooth);
    return name;
}

void Gpu::set_joints(const Skin& skin) {
    BENDAY_ASSERT(skin.joints.size() <= Skin::most_joints);
    // The last row of a joint is always the same, and is left out.
    std::array<glm::mat3x4, Skin::most_joints> rows{};
    std::ranges::transform(skin.joints, rows.begin(),
                           [](const mat4& joint) { return glm::mat3x4{glm::transpose(joint)}; });
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, joints_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof rows, rows.data(), GL_STREAM_DRAW);
}

GLuint Gpu::texture_of(const ImageRef& image) {
    BENDAY_ASSERT(image != nullptr);
    const auto [entry, is_new] = images_.try_emplace(image.get());
    const GLuint texture = entry->second.texture.name();
    if (is_new) {
        const TextureBinding binding(texture);
        entry->second.source = image;
        fill_bound_texture(*image);
        set_sampling(GL_LINEAR);
    }
    return texture;
}

const MeshRef& Gpu::patches(const ImageRef& image) {
    texture_of(image);
    std::optional<MeshRef>& kept = images_.at(image.get()).patches;
    if (!kept) {
        kept = patches_of(*image);
    }
    return *kept;
}

GLuint Gpu::texture_of(const LiveImageRef& image) {
    const auto [entry, is_new] = live_images_.try_emplace(image.get());
    const GLuint texture = entry->second.texture.name();
    const Image& whole = image->image();
    const TextureBinding binding(texture);
    if (is_new) {
        entry->second.source = image;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, whole.size.x, whole.size.y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        set_sampling(GL_LINEAR);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, whole.size.x);
    for (const auto& [corner, size] : image->revisions().catch_up(entry->second.seen)) {
        const Colour& first = whole.pixels[texel_number(corner, whole.size)];
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA,
                        GL_UNSIGNED_BYTE, &first);
        counts_.live_texels += size.x * size.y;
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return texture;
}

void Gpu::draw_surface(const MeshRef& mesh, const mat4& transform, Order order) {
    const Triangles& surface = uploaded(mesh).surface;
    const std::size_t count = surface.index_count;
    draw(surface, transform, order == Order::last_first ? count : 0, count);
}

void Gpu::draw_hull(const MeshRef& mesh, const mat4& transform) {
    draw(uploaded(mesh).hull, transform, 0, mesh->hull.indices.size());
}

void Gpu::draw_sheets(const MeshRef& mesh, const mat4& transform) {
    draw(uploaded(mesh).hull, transform, mesh->hull.indices.size(), mesh->hull.sheets.size());
}

void Gpu::draw_points(const MeshRef& mesh, int count) {
    glBindVertexArray(uploaded(mesh).surface.array.name());
    glDrawArrays(GL_POINTS, 0, count);
    count_draw(3 * count);
}

void Gpu::draw_quads(int count) {
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 6 * count);
    count_draw(2 * count);
}

void Gpu::count_draw(int triangles) {
    counts_.triangles += triangles;
    counts_.draws += 1;

    // A software renderer fills pixels on other threads, but only those of work that was flushed.
    constexpr int triangles_per_flush = 4000;
    unflushed_triangles_ += triangles;
    if (unflushed_triangles_ > triangles_per_flush) {
        unflushed_triangles_ = 0;
        glFlush();
    }
}

const Gpu::UploadedMesh& Gpu::uploaded(const MeshRef& mesh) {
    const auto [entry, is_new] = meshes_.try_emplace(mesh.get());
    UploadedMesh& made = entry->second;
    if (is_new) {
        made.source = mesh;
        if (mesh->is_two_sided) {
            upload(with_back_faces(*mesh), made);
        } else {
            upload(*mesh, made);
        }
    }
    return made;
}

void Gpu::upload(const Mesh& mesh, UploadedMesh& made) {
    made.surface.upload(std::as_bytes(std::span(mesh.vertices)), mesh.indices);
    enable({.location = 0, .offset = offsetof(Vertex, position)}, sizeof(Vertex));
    enable({.location = 1, .offset = offsetof(Vertex, normal)}, sizeof(Vertex));
    enable(
        {.location = 2, .count = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(Vertex, colour)},
        sizeof(Vertex));
    const auto upload_uvs = [&](const std::vector<vec2>& uvs, GLuint location) {
        if (!uvs.empty()) {
            BENDAY_ASSERT(uvs.size() >= mesh.vertices.size());
            made.attributes.push_back(upload_attribute(uvs));
            enable({.location = location, .count = 2}, sizeof(vec2));
        }
    };
    upload_uvs(mesh.uvs, 3);
    upload_uvs(mesh.texture_uvs, 4);
    upload_uvs(mesh.glow_uvs, 5);

    Indices corners = mesh.hull.indices;
    corners.insert(corners.end(), mesh.hull.sheets.begin(), mesh.hull.sheets.end());
    made.hull.upload(std::as_bytes(std::span(mesh.hull.vertices)), corners);
    enable({.location = 0, .offset = offsetof(HullVertex, position)}, sizeof(HullVertex));
    enable({.location = 1, .offset = offsetof(HullVertex, push)}, sizeof(HullVertex));

    for (std::size_t set = 0; set < std::min(mesh.influences.size(), Skin::most_influence_sets);
         ++set) {
        BENDAY_ASSERT(mesh.influences[set].size() >= mesh.vertices.size());
        made.attributes.push_back(upload_attribute(mesh.influences[set]));
        for (const Triangles* triangles : {&made.surface, &made.hull}) {
            glBindVertexArray(triangles->array.name());
            enable_influences(set);
        }
    }
}

void Gpu::draw(const Triangles& triangles, const mat4& transform, std::size_t first,
               std::size_t count) {
    if (count == 0) {
        return;
    }
    const bool mirrored = glm::determinant(glm::mat3{transform}) < 0;
    glFrontFace(mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(triangles.array.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   std::bit_cast<const void*>(first * sizeof(Indices::value_type)));
    count_draw(static_cast<int>(count / 3));
}

} // namespace benday
