#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

constexpr Piece eastward{Kind::belt, {Heading::east}};

/// Lays lanes column by column.
class LaneLayer {
public:
    LaneLayer(const LanePlan& plan, benday::Random& random)
        : plan_(plan), random_(random), has_lane_(plan.rows) {
        waiting_.insert(waiting_.end(), plan.flips, Kind::flip_gate);
        waiting_.insert(waiting_.end(), plan.counts, Kind::count_gate);
        waiting_.insert(waiting_.end(), plan.teleports, Kind::teleport);
        random_.shuffle(waiting_);
        random_.shuffle(hues_);
    }

    std::optional<Sheet> lay() {
        const int first_row = random_.between(1, plan_.rows - 2);
        sheet_.pieces[tile_of(0, first_row)] = {Kind::feeder, {Heading::east}};
        has_lane_[first_row] = true;
        for (column_ = 1; column_ < plan_.columns - 1; ++column_) {
            extend_lanes();
            furnish_column();
        }
        extend_lanes();
        for (int row = 0; row < plan_.rows; ++row) {
            if (has_lane_[row]) {
                piece_in(row) = {.kind = Kind::flight, .hue = hues_.at(row)};
            }
        }
        // A lane in every row leaves no hole in the column of flights.
        const bool is_whole = waiting_.empty() && std::ranges::count(has_lane_, false) == 0;
        return is_whole ? std::optional(sheet_) : std::nullopt;
    }

private:
    static Tile tile_of(int column, int row) {
        return Tile{column, row} * 2;
    }

    Piece& piece_in(int row) {
        return sheet_.pieces[tile_of(column_, row)];
    }

    /// Whether nothing but a plain lane, if that, is in this column of the row.
    bool is_free(int row) const {
        const Piece piece = sheet_.at(tile_of(column_, row));
        return row >= 0 && row < plan_.rows && (piece == eastward || piece.kind == Kind::floor) &&
               std::ranges::count(joined_, row) == 0;
    }

    void extend_lanes() {
        joined_.clear();
        for (int row = 0; row < plan_.rows; ++row) {
            if (has_lane_[row]) {
                sheet_.pieces[tile_of(column_, row) - Tile{1, 0}] = eastward;
                piece_in(row) = eastward;
            }
        }
    }

    /// Spreads what is waiting evenly over the columns that are left.
    void furnish_column() {
        const int columns_left = plan_.columns - 1 - column_;
        const int spare = random_.below(columns_left);
        int wanted = std::max((static_cast<int>(waiting_.size()) + spare) / columns_left, 1);
        std::vector<int> rows;
        for (int row = 0; row < plan_.rows; ++row) {
            if (has_lane_[row]) {
                rows.push_back(row);
            }
        }
        random_.shuffle(rows);
        for (const int row : rows) {
            if (wanted == 0 || waiting_.empty() || !is_free(row)) {
                continue;
            }
            const Kind kind = waiting_.back();
            if (kind == Kind::teleport ? add_teleport(row) : add_gate(kind, row)) {
                waiting_.pop_back();
                --wanted;
            }
        }
    }

    /// Two of the ways north, east and south. A branch starts a lane or joins one.
    bool add_gate(Kind kind, int row) {
        std::vector<Heading> ways{Heading::east};
        for (const Heading side : {Heading::north, Heading::south}) {
            if (is_free(row + step(side).y)) {
                ways.push_back(side);
            }
        }
        if (ways.size() < 2) {
            return false;
        }
        random_.shuffle(ways);
        piece_in(row) = {kind, {ways[0], ways[1]}};
        has_lane_[row] = ways[0] == Heading::east || ways[1] == Heading::east;
        for (const Heading way : {ways[0], ways[1]}) {
            if (way != Heading::east) {
                sheet_.pieces[tile_of(column_, row) + step(way)] = {Kind::belt, {way}};
                join(row + step(way).y, eastward);
            }
        }
        return true;
    }

    /// Its pad starts a lane of its own, so that its colour gets where no belt would take it.
    bool add_teleport(int row) {
        const int pad_row = random_.below(plan_.rows);
        if (has_lane_[pad_row] || !is_free(pad_row)) {
            return false;
        }
        const Hue hue = hues_.at(pad_row);
        piece_in(row) = {Kind::teleport, {Heading::east}, hue};
        join(pad_row, {Kind::pad, {Heading::east}, hue});
        return true;
    }

    void join(int row, const Piece& piece) {
        piece_in(row) = piece;
        has_lane_[row] = true;
        joined_.push_back(row);
    }

    const LanePlan& plan_;
    benday::Random& random_;
    Sheet sheet_;
    std::vector<bool> has_lane_;
    std::vector<int> joined_; ///< The rows that a branch leads into, in this column.
    std::vector<Kind> waiting_;
    std::array<Hue, hue_count> hues_{Hue::red,    Hue::green,  Hue::blue,
                                     Hue::yellow, Hue::purple, Hue::orange}; ///< Of each row.
    int column_ = 0;
};

} // namespace

std::optional<Sheet> lay_lanes(const LanePlan& plan, benday::Random& random) {
    return LaneLayer(plan, random).lay();
}

} // namespace oddjobs::bag_drop
