#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {

/// What a piece of scenery is drawn with. A mesh that it has no use for is null.
struct Model {
    benday::MeshRef solid;
    benday::MeshRef lit;
    benday::MeshRef rotor;
    benday::vec3 axle{};
    float eaves = 0; ///< Of a house or shop.
};

/// As much of a block as is built at one go, and is left out of a picture as one.
struct Piece {
    enum class Kind { prop, lot, frontage, fence, garland, festoon, washing, jump, gate, ground };

    Kind kind = Kind::ground;
    int index = 0;  ///< Of its prop, lot or arm.
    float side = 1; ///< Of its arm.
    vec2 along{};   ///< From and to, on its arm.
    vec2 from{};    ///< The ends of a straight fence.
    vec2 to{};

    benday::Placement placement; ///< From its model to its block, on level ground.
    benday::mat4 lift{1}; ///< From there onto the terrain. A piece that is draped needs none.
    float foot = 0;       ///< The terrain's height under it.
    vec2 centre{};
    float radius = 1; ///< It lies within so many metres of its centre, even when it has fallen.
    float height = 1;
    float gone_at = std::numeric_limits<float>::max(); ///< Metres from the eye.
    std::optional<Model> model;
};

/// A block, cut into pieces. Each is a pure function of the seed, whenever it is built.
class BlockModel {
public:
    BlockModel(const benday::EndlessRoads& roads, Chunk chunk);

    const Block& block() const;
    std::span<Piece> pieces();

    /// Builds it if need be. The piece must be one of this block's.
    const Model& model_of(Piece& piece);

private:
    void add_standing(Piece piece);
    void plan_props();
    void plan_lots();
    void plan_frontages(int arm, float side);
    void plan_fence(vec2 from, vec2 to);
    void plan_garlands(int arm);
    void plan_short_cuts();

    void sketch_piece(art::city::Sketch& sketch, const Piece& piece, benday::Random& random) const;
    void sketch_lot(art::city::Sketch& sketch, const Lot& lot, benday::Random& random) const;

    Block block_;
    art::city::Style style_;
    std::string seed_; ///< Of this block's looks.
    std::vector<Piece> pieces_;
};

} // namespace oddjobs::sundae_drive
