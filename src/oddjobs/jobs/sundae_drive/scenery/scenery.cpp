#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/skyline.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/block_model.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/roofline.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::mat4;
using benday::Placement;
using benday::raised;
using benday::Scene;
using benday::Surface;
using benday::vec3;

/// How far roofs, branches and sails may reach beyond their chunk, in metres.
constexpr float overhang = 8;

// Metres from the eye. Dropping comes well after building, so that a wobble does neither.
constexpr float built_within = sight_metres + 20;
constexpr float dropped_beyond = built_within + 30;

/// At top speed about one piece a tick comes within reach.
constexpr int pieces_a_tick = 3;

/// Building ahead stops when nothing has been drawn for so many ticks.
constexpr int patience = 30;

/// The share of its height that a prop keeps when it is in the way.
constexpr float ducked = 0.12f;

constexpr float rotor_degrees_a_second = 12;

/// From the edge of a chunk to a point that is measured from its middle.
float gap_to_chunk(vec2 point) {
    return glm::length(glm::max(glm::abs(point) - chunk_metres / 2, 0.0f));
}

/// The chunks that come within so many metres of the eye, row by row.
std::vector<Chunk> chunks_within(float metres, Chunk origin, vec2 eye) {
    const Chunk first = chunk_at(origin, eye - metres);
    const Chunk last = chunk_at(origin, eye + metres);
    std::vector<Chunk> chunks;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (gap_to_chunk(eye - offset_between(origin, {x, y})) < metres) {
                chunks.emplace_back(x, y);
            }
        }
    }
    return chunks;
}

/// A prop tips over about its foot, slowly at first, and bounces once.
mat4 toppled(const Placement& standing, const Scenery::Fall& fall) {
    constexpr float lands_at = 0.7f;
    constexpr float lying_degrees = 86;
    const float tipping = std::min(fall.share / lands_at, 1.0f);
    const float bounce = benday::hop((fall.share - lands_at) / (1 - lands_at));
    const float yaw = benday::yaw_toward(fall.toward);
    const Placement tipped{.at = standing.at + vec3{0, 0.12f * tipping, 0},
                           .yaw = yaw,
                           .pitch = lying_degrees * tipping * tipping - 9 * bounce};
    return tipped.matrix() * Placement{.yaw = standing.yaw - yaw}.matrix();
}

mat4 pose_of(const Piece& piece, Chunk chunk, std::span<const Scenery::Fall> falls) {
    if (piece.kind == Piece::Kind::prop) {
        for (const Scenery::Fall& fall : falls) {
            if (fall.chunk == chunk && fall.index == piece.index) {
                return toppled(piece.placement, fall);
            }
        }
    }
    return piece.placement.matrix();
}

/// From 1 to 0. Small things shrink away while they are a few pixels tall, so that none pops.
float size_at(const Piece& piece, float metres) {
    constexpr float shrinks_over = 20;
    return std::clamp((piece.gone_at - metres) / shrinks_over, 0.0f, 1.0f);
}

/// A tall prop's scale, as it comes near the line from the eye to what that looks at. A building is
/// squashed, and anything slimmer shrinks.
vec3 size_by_sight_line(const Prop& prop, vec2 eye, vec2 subject) {
    constexpr float seen_over = 3.2f;
    constexpr float crown = 2.4f;
    constexpr float run_up = 1.2f;
    const PropFacts facts = facts_of(prop.kind);
    if (facts.height < seen_over ||
        !benday::within(prop.ground.centre, eye, 2 * glm::distance(eye, subject) + facts.width)) {
        return vec3{1};
    }
    float gap = run_up + crown;
    for (const float share : {0.0f, 0.15f, 0.3f, 0.45f, 0.6f, 0.75f}) {
        gap = std::min(gap, prop.ground.distance_to(glm::mix(eye, subject, share)));
    }
    const float reach = facts.build == PropFacts::Build::tree ? crown - 0.8f : 0.5f;
    const float share = std::max(glm::smoothstep(reach, reach + run_up, gap), ducked);
    return facts.build == PropFacts::Build::stands ? vec3{1, share, 1} : vec3{share};
}

/// What one viewport can see.
struct Sight {
    benday::Frustum frustum;
    vec2 eye{};
    float metres = sight_metres; ///< At which the haze is whole.
    vec2 shadow_a_metre{};       ///< How far, and which way, a metre of height throws its shadow.

    /// Whether it or its shadow may show.
    bool takes_in(const Piece& piece, vec2 offset) const {
        constexpr float tallest_caster = 18;
        constexpr float lowest_foot = 8;
        const vec2 centre = piece.centre + offset;
        const vec2 shadow = shadow_a_metre * std::min(piece.height, tallest_caster);
        return benday::within(centre, eye, metres + piece.radius) &&
               frustum.touches({.low = raised(centre - piece.radius + glm::min(shadow, 0.0f),
                                              piece.foot - lowest_foot),
                                .high = raised(centre + piece.radius + glm::max(shadow, 0.0f),
                                               piece.foot + piece.height)});
    }

    /// Whether any of it is nearer than the haze is whole.
    bool reaches(const benday::Mesh& mesh, const mat4& transform) const {
        const benday::Bounds bounds = transform_bounds(transform, mesh.bounds);
        const vec2 nearest =
            glm::clamp(eye, benday::on_ground(bounds.low), benday::on_ground(bounds.high));
        return benday::within(nearest, eye, metres);
    }
};

void add_model(Scene& scene, const Sight& sight, const Model& model, const mat4& transform,
               Surface surface) {
    const auto add = [&](const benday::MeshRef& mesh, const mat4& matrix, Surface kind) {
        if (mesh != nullptr && sight.reaches(*mesh, matrix)) {
            scene.things.push_back({.mesh = mesh,
                                    .transform = matrix,
                                    .surface = kind,
                                    .is_coarse_afar = kind != Surface::ground});
        }
    };
    add(model.solid, transform, surface);
    add(model.lit, transform, Surface::glowing);
    if (model.rotor != nullptr) {
        const Placement turned{.at = model.axle, .roll = scene.seconds * rotor_degrees_a_second};
        add(model.rotor, transform * turned.matrix(), surface);
    }
}

/// The part of a house's lot that every floor of it fills.
Footprint core_of(const Lot& house, vec2 offset) {
    constexpr vec2 inset{1, 0.7f};
    const Footprint& ground = house.ground;
    return {ground.to_world({-0.3f, 0}) + offset, ground.forward, ground.half_size - inset};
}

/// Of the things from `first` on, drops those that are behind houses and cast no shadow in sight.
void drop_hidden(Scene& scene, std::ptrdiff_t first, const Roofline& roofline, vec2 eye) {
    const auto is_hidden = [&](const benday::Thing& thing) {
        const benday::Bounds bounds = transform_bounds(thing.transform, thing.mesh->bounds);
        const vec2 middle = benday::on_ground(bounds.low + bounds.high) / 2.0f;
        const bool casts =
            thing.surface == Surface::solid && benday::within(middle, eye, scene.look.shadow_reach);
        return !casts && roofline.hides(bounds);
    };
    std::vector<benday::Thing>& things = scene.things;
    things.erase(std::remove_if(things.begin() + first, things.end(), is_hidden), things.end());
}

} // namespace

class Scenery::Built {
public:
    explicit Built(const benday::EndlessRoads& roads) : roads_(roads) {
        benday::Random random = roads.random({}, "skyline");
        skyline_ = art::city::make_skyline(benday::Haze{}.colour, random);
    }

    /// Lays out one block or builds one piece, the nearest first. False if there was none to do.
    bool build_next(Chunk origin, vec2 eye) {
        BlockModel* owner = nullptr;
        Piece* nearest = nullptr;
        float least_gap = built_within;
        for (const Chunk chunk : chunks_within(built_within + overhang, origin, eye)) {
            BlockModel* built = find(chunk);
            if (built == nullptr) {
                block_at(chunk);
                return true;
            }
            const vec2 from = eye - offset_between(origin, chunk);
            for (Piece& piece : built->pieces()) {
                const float gap = glm::distance(piece.centre, from) - piece.radius;
                if (!piece.model && gap < least_gap) {
                    least_gap = gap;
                    owner = built;
                    nearest = &piece;
                }
            }
        }
        if (owner != nullptr) {
            owner->model_of(*nearest);
        }
        return owner != nullptr;
    }

    void advance(Chunk origin, vec2 eye) {
        drop_far_blocks(origin, eye);
        if (ticks_unseen_ >= patience) {
            return;
        }
        ++ticks_unseen_;
        int built = 0;
        while (built < pieces_a_tick && build_next(origin, eye)) {
            ++built;
        }
    }

    void draw(Scene& scene, const benday::Viewport& viewport, Chunk origin,
              std::span<const Fall> falls, vec2 subject) {
        const benday::Camera& camera = viewport.camera;
        const vec3 sun = scene.look.toward_sun;
        const Sight sight{
            benday::Frustum(camera.view_projection(viewport.area.size.x / viewport.area.size.y)),
            benday::on_ground(camera.eye),
            scene.look.air.whole_at > 0 ? std::min(scene.look.air.whole_at, sight_metres)
                                        : sight_metres,
            -benday::on_ground(sun) / std::max(sun.y, 0.1f)};
        const std::ptrdiff_t first = std::ssize(scene.things);
        Roofline roofline(camera.eye);
        ticks_unseen_ = 0;
        for (const Chunk chunk : chunks_within(sight_metres + overhang, origin, sight.eye)) {
            BlockModel& built = block_at(chunk);
            const vec2 offset = offset_between(origin, chunk);
            const mat4 shift = Placement{.at = raised(offset)}.matrix();
            for (Piece& piece : built.pieces()) {
                const float size = size_at(piece, glm::distance(piece.centre + offset, sight.eye));
                if (size == 0 || !sight.takes_in(piece, offset)) {
                    continue;
                }
                const Model& model = built.model_of(piece);
                const vec3 upright = piece.kind == Piece::Kind::prop
                                         ? size_by_sight_line(built.block().props[piece.index],
                                                              sight.eye - offset, subject - offset)
                                         : vec3{1};
                const mat4 shrunk = Placement{.scale = size * upright}.matrix();
                add_model(scene, sight, model,
                          shift * piece.lift * pose_of(piece, chunk, falls) * shrunk,
                          piece.kind == Piece::Kind::ground ? Surface::ground : Surface::solid);
                if (model.eaves > 0) {
                    roofline.add_wall(core_of(built.block().lots[piece.index], offset),
                                      piece.foot - 1 + model.eaves);
                }
            }
        }
        drop_hidden(scene, first, roofline, sight.eye);
        add_skyline(scene, camera.eye);
    }

    int block_count() const {
        return static_cast<int>(blocks_.size());
    }

private:
    BlockModel* find(Chunk chunk) {
        const auto found = std::ranges::find(
            blocks_, chunk, [](const auto& built) { return built->block().chunk; });
        return found == blocks_.end() ? nullptr : found->get();
    }

    BlockModel& block_at(Chunk chunk) {
        if (BlockModel* built = find(chunk)) {
            return *built;
        }
        return *blocks_.emplace_back(std::make_unique<BlockModel>(roads_, chunk));
    }

    void drop_far_blocks(Chunk origin, vec2 eye) {
        std::erase_if(blocks_, [&](const auto& built) {
            // In doubles, since the gap between two far chunks may not fit an int.
            const glm::dvec2 chunks = glm::dvec2{built->block().chunk} - glm::dvec2{origin};
            return gap_to_chunk(eye - vec2{chunks} * chunk_metres) > dropped_beyond;
        });
    }

    void add_skyline(Scene& scene, vec3 eye) const {
        float radius = sight_metres;
        for (const benday::MeshRef& ring : skyline_) {
            radius -= 2;
            scene.things.push_back(
                {.mesh = ring,
                 .transform = Placement{.at = eye, .scale = vec3{radius}}.matrix(),
                 .surface = Surface::backdrop});
        }
    }

    benday::EndlessRoads roads_;
    std::vector<std::unique_ptr<BlockModel>> blocks_;
    std::vector<benday::MeshRef> skyline_;
    int ticks_unseen_ = 0;
};

Scenery::Scenery(const benday::EndlessRoads& roads, Chunk origin, vec2 eye)
    : built_(std::make_unique<Built>(roads)) {
    while (built_->build_next(origin, eye)) {
    }
}

Scenery::~Scenery() = default;

void Scenery::advance(Chunk origin, vec2 eye) {
    built_->advance(origin, eye);
}

void Scenery::draw(Scene& scene, const benday::Viewport& viewport, Chunk origin,
                   std::span<const Fall> falls, vec2 subject) {
    built_->draw(scene, viewport, origin, falls, subject);
}

int Scenery::block_count() const {
    return built_->block_count();
}

} // namespace oddjobs::sundae_drive
