#include "oddjobs/jobs/bin_day/level/pieces.hpp"

namespace oddjobs::bin_day {
namespace {

/// The stage at which each piece comes in. In the town, the stage is the difficulty.
constexpr std::array<int, all_pieces.size()> first_stages{2, 2, 3, 3, 4, 5, 6};

std::size_t bit_of(Piece piece) {
    return static_cast<std::size_t>(piece);
}

} // namespace

std::string_view name_of(Piece piece) {
    constexpr std::array<std::string_view, all_pieces.size()> names{
        "pests", "fires", "crusher", "skips", "ticking", "sorting", "sofas"};
    return names.at(bit_of(piece));
}

std::optional<Piece> piece_for(Work work) {
    constexpr ByWork<std::optional<Piece>> pieces{
        {std::nullopt, Piece::skips, Piece::fires, Piece::pests, Piece::sofas}};
    return pieces[work];
}

Pieces::Pieces(std::initializer_list<Piece> pieces) {
    for (const Piece piece : pieces) {
        present_.set(bit_of(piece));
    }
}

Pieces Pieces::for_day(Place place, int difficulty, benday::Random random) {
    constexpr int village_lead = 3;
    // The most demanding pieces take turns, so that late days differ and are not swamped.
    constexpr int percent_for_demanding = 55;
    const int stage = difficulty + (place == Place::village && difficulty > 1 ? village_lead : 0);
    Pieces pieces;
    for (const Piece piece : all_pieces) {
        const int first = first_stages.at(bit_of(piece));
        const bool has_turn = piece < Piece::skips || random.percent(percent_for_demanding);
        pieces.new_[bit_of(piece)] = stage == first;
        pieces.present_[bit_of(piece)] = stage == first || (stage > first && has_turn);
    }
    return pieces;
}

void Pieces::add(Piece piece) {
    present_.set(static_cast<std::size_t>(piece));
}

bool Pieces::has(Piece piece) const {
    return present_[bit_of(piece)];
}

bool Pieces::is_new(Piece piece) const {
    return new_[bit_of(piece)];
}

bool Pieces::comes_late(Piece piece) const {
    return is_new(piece) && bit_of(piece) > 0 && new_[bit_of(piece) - 1];
}

} // namespace oddjobs::bin_day
