#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

Piece eastward(Kind kind = Kind::belt, Hue hue = Hue::red) {
    return {kind, {Heading::east}, hue};
}

/// Lays lanes column by column.
class LaneLayer {
public:
    LaneLayer(const LanePlan& plan, benday::Random& random)
        : plan_(plan), random_(random), has_lane_(plan.rows), waiting_(plan.parts) {
        random_.shuffle(waiting_);
        random_.shuffle(hues_);
    }

    std::optional<Sheet> lay() {
        start_lane(Kind::feeder);
        if (std::erase(waiting_, Kind::second_feeder) > 0) {
            start_lane(Kind::second_feeder);
        }
        const bool has_order = std::erase(waiting_, Kind::ordered_flight) > 0;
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
        if (has_order) {
            piece_in(random_.below(plan_.rows)).kind = Kind::ordered_flight;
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

    void start_lane(Kind feeder) {
        int row = random_.between(1, plan_.rows - 2);
        while (has_lane_[row]) {
            row = random_.below(plan_.rows);
        }
        piece_in(row) = eastward(feeder);
        has_lane_[row] = true;
    }

    /// Whether nothing but a plain lane, if that, is in this column of the row.
    bool is_free(int row) const {
        const Piece piece = sheet_.at(tile_of(column_, row));
        return row >= 0 && row < plan_.rows && (piece == eastward() || piece.kind == Kind::floor) &&
               std::ranges::count(joined_, row) == 0;
    }

    void extend_lanes() {
        joined_.clear();
        for (int row = 0; row < plan_.rows; ++row) {
            if (has_lane_[row]) {
                sheet_.pieces[tile_of(column_, row) - Tile{1, 0}] = eastward();
                piece_in(row) = eastward();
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
            if (add(waiting_.back(), row)) {
                waiting_.pop_back();
                --wanted;
            }
        }
    }

    /// Returns whether the part fits there.
    bool add(Kind kind, int row) {
        if (kind == Kind::teleport || kind == Kind::aimed_teleport) {
            return add_teleport(kind, row);
        }
        if (kind == Kind::crossing) {
            return add_leap(row);
        }
        Piece piece = eastward(kind, hues_.at(random_.below(plan_.rows)));
        if (piece.is_fork()) {
            return add_fork(piece, row);
        }
        while (piece.new_hue == piece.hue) {
            piece.new_hue = hues_.at(random_.below(plan_.rows));
        }
        piece_in(row) = piece;
        return true;
    }

    /// Two of the ways north, east and south. A branch starts a lane or joins one.
    bool add_fork(Piece fork, int row) {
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
        fork.ways = {ways[0], ways[1]};
        piece_in(row) = fork;
        has_lane_[row] = ways[0] == Heading::east || ways[1] == Heading::east;
        for (const Heading way : {ways[0], ways[1]}) {
            if (way != Heading::east) {
                sheet_.pieces[tile_of(column_, row) + step(way)] = {Kind::belt, {way}};
                join(row + step(way).y, eastward());
            }
        }
        return true;
    }

    /// A branch that crosses the lane beside it, to the row beyond.
    bool add_leap(int row) {
        const Heading side = random_.pick(std::array{Heading::north, Heading::south});
        const int crossed = row + step(side).y;
        const int beyond = crossed + step(side).y;
        if (!is_free(crossed) || !is_free(beyond) || !has_lane_[crossed]) {
            return false;
        }
        piece_in(row) = {Kind::flip_gate, {Heading::east, side}};
        for (const int from : {row, crossed}) {
            sheet_.pieces[tile_of(column_, from) + step(side)] = {Kind::belt, {side}};
        }
        join(crossed, {Kind::crossing});
        join(beyond, eastward());
        return true;
    }

    /// A pad starts a lane of its own, so that its colour gets where no belt would take it. Docks
    /// stand on any two rows.
    bool add_teleport(Kind kind, int row) {
        const int first = random_.below(plan_.rows);
        const int second = random_.below(plan_.rows);
        const Hue hue = hues_.at(first);
        if (first == row || !is_free(first)) {
            return false;
        }
        if (kind == Kind::teleport && !has_lane_[first]) {
            join(first, eastward(Kind::pad, hue));
        } else if (kind == Kind::aimed_teleport && second != first && second != row &&
                   is_free(second)) {
            join(first, eastward(Kind::dock));
            join(second, eastward(Kind::dock));
        } else {
            return false;
        }
        piece_in(row) = eastward(kind, hue);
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
    std::array<Hue, hue_count> hues_ = all_hues; ///< Of each row.
    int column_ = 0;
};

} // namespace

std::optional<Sheet> lay_lanes(const LanePlan& plan, benday::Random& random) {
    return LaneLayer(plan, random).lay();
}

} // namespace oddjobs::bag_drop
