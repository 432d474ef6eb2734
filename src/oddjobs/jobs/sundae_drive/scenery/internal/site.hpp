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
    enum class Kind { prop, lot, frontage, garland, ground };

    Kind kind = Kind::ground;
    int index = 0;  ///< Of its prop, lot or arm.
    float side = 1; ///< Of its arm.
    vec2 along{};   ///< From and to, on its arm.

    benday::Placement placement; ///< From its model to its block.
    vec2 centre{};
    float radius = 1; ///< It lies within so many metres of its centre, even when it has fallen.
    float height = 1;
    float gone_at = std::numeric_limits<float>::max(); ///< Metres from the eye.
    std::optional<Model> model;
};

/// A block, cut into pieces. Each is a pure function of the seed, whenever it is built.
class Site {
public:
    Site(const benday::EndlessRoads& roads, Chunk chunk);

    const Block& block() const;
    std::span<Piece> pieces();

    /// Builds it if need be. The piece must be one of this site's.
    const Model& model_of(Piece& piece);

private:
    void plan_props();
    void plan_lots();
    void plan_frontages(int arm, float side);
    void plan_garlands(int arm);

    void sketch_piece(art::city::Sketch& sketch, const Piece& piece, benday::Random& random) const;
    void sketch_lot(art::city::Sketch& sketch, const Lot& lot, benday::Random& random) const;

    Block block_;
    art::city::Style style_;
    std::string seed_; ///< Of this block's looks.
    std::vector<Piece> pieces_;
};

} // namespace oddjobs::sundae_drive
