#include "oddjobs/screens/seat_strip.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::LabelPart;
using benday::vec2;

constexpr float strip_margin = 12;
constexpr vec2 strip_padding{12, 5};
constexpr float strip_line = 27;
constexpr float column_gap = 18;
constexpr vec2 seat_tag{short_tag_room, 24};
constexpr float heading_size = 18;

/// The controls of one person, or of several who have the same.
struct ControlsRow {
    std::vector<int> seats;
    LabelPart role; ///< A team, a side or an animal, or nothing.
    std::vector<LabelPart> controls;
};

bool reads_alike(const LabelPart& one, const LabelPart& other) {
    return one.key == other.key && one.icon == other.icon && one.text == other.text;
}

std::vector<ControlsRow> controls_rows(const benday::Frame& frame, const benday::View& view,
                                       int seats) {
    std::vector<ControlsRow> rows;
    for (int seat = 0; seat < seats; ++seat) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (!names) {
            continue;
        }
        ControlsRow row{.seats = {seat}, .controls = view.controls(frame.locale, *names, seat)};
        if (!row.controls.empty() && row.controls[0].key.empty() && !row.controls[0].icon.empty()) {
            row.role = row.controls[0];
            row.controls.erase(row.controls.begin());
        }
        if (!names->taunt.empty()) {
            row.controls.push_back({.key = names->taunt, .text = frame.locale.text("KEY_TAUNT")});
        }
        const auto twin = std::ranges::find_if(rows, [&](const ControlsRow& other) {
            return reads_alike(row.role, other.role) &&
                   std::ranges::equal(row.controls, other.controls, reads_alike);
        });
        if (twin == rows.end()) {
            rows.push_back(std::move(row));
        } else {
            twin->seats.push_back(seat);
        }
    }
    return rows;
}

float part_width(Canvas& canvas, const LabelPart& part) {
    return row_width(canvas, std::span(&part, 1));
}

/// A table with a column for each control and a row for each set of keys.
class ControlsTable {
public:
    ControlsTable(const benday::Frame& frame, const benday::View& view, int seats, float room)
        : frame_(frame), view_(view), rows_(controls_rows(frame, view, seats)) {
        for (const ControlsRow& row : rows_) {
            const float tags = seat_tag.x * static_cast<float>(row.seats.size());
            names_width_ = std::max(names_width_, tags + strip_padding.x / 2 +
                                                      part_width(frame.canvas, row.role));
            for (const LabelPart& control : row.controls) {
                add_column(control);
            }
        }
        wrap_headings(room);
    }

    vec2 size() const {
        vec2 size{names_width_, headings_height() + strip_line * static_cast<float>(rows_.size())};
        for (const Column& column : columns_) {
            size.x += column_gap + column.width;
        }
        return size;
    }

    /// About its top left corner.
    void draw() const {
        const float top = headings_height();
        float y = top + strip_line / 2;
        for (const ControlsRow& row : rows_) {
            draw_names(row, y);
            y += strip_line;
        }
        float left = names_width_ + column_gap;
        for (const Column& column : columns_) {
            draw_column(column, {left + column.width / 2, top});
            left += column.width + column_gap;
        }
    }

private:
    struct Column {
        std::string heading;
        float width = 0;
        float narrowest = 0; ///< With its heading on two lines.
    };

    static LabelPart key_of(const LabelPart& control) {
        return {.key = control.key, .icon = control.icon};
    }

    static benday::Lettering lettering_of(const Column& column) {
        return {.size = heading_size, .room = column.width, .lines = 2};
    }

    /// The least width at which a heading fits on two lines.
    float halved_width(std::string_view heading) const {
        const auto width_of = [&](std::string_view text) {
            return frame_.canvas.measure(text, {.size = heading_size}).x;
        };
        float least = width_of(heading);
        for (std::size_t space = heading.find(' '); space != std::string_view::npos;
             space = heading.find(' ', space + 1)) {
            least = std::min(least, std::max(width_of(heading.substr(0, space)),
                                             width_of(heading.substr(space + 1))));
        }
        return least;
    }

    void add_column(const LabelPart& control) {
        constexpr float slack = 2;
        auto column = std::ranges::find(columns_, control.text, &Column::heading);
        if (column == columns_.end()) {
            const float whole = frame_.canvas.measure(control.text, {.size = heading_size}).x;
            column = columns_.insert(column, {control.text, std::ceil(whole) + slack,
                                              std::ceil(halved_width(control.text)) + slack});
        }
        column->narrowest = std::max(column->narrowest, part_width(frame_.canvas, key_of(control)));
        column->width = std::max(column->width, column->narrowest);
    }

    /// Those that gain most by it go first, until the table fits.
    void wrap_headings(float room) {
        const auto gain = [](const Column& column) {
            return column.width - column.narrowest;
        };
        for (std::size_t wrapped = 0; wrapped < columns_.size() && size().x > room; ++wrapped) {
            Column& widest = *std::ranges::max_element(columns_, {}, gain);
            widest.width = widest.narrowest;
        }
    }

    float headings_height() const {
        float height = 0;
        for (const Column& column : columns_) {
            height =
                std::max(height, frame_.canvas.measure(column.heading, lettering_of(column)).y);
        }
        return height;
    }

    void draw_names(const ControlsRow& row, float y) const {
        Canvas& canvas = frame_.canvas;
        float left = 0;
        for (const int seat : row.seats) {
            draw_seat_tag(frame_, {seat, view_.colour_of(seat), seat_tag.x, seat_tag.y},
                          {left + seat_tag.x / 2, y});
            left += seat_tag.x;
        }
        draw_part(canvas, row.role, {left + strip_padding.x / 2, y});
    }

    /// `foot` is the middle of the foot of its heading.
    void draw_column(const Column& column, vec2 foot) const {
        Canvas& canvas = frame_.canvas;
        const float height = canvas.measure(column.heading, lettering_of(column)).y;
        canvas.text(column.heading, foot - vec2{0, height / 2}, Align::centre,
                    lettering_of(column));
        float y = foot.y + strip_line / 2;
        for (const ControlsRow& row : rows_) {
            const auto control = std::ranges::find(row.controls, column.heading, &LabelPart::text);
            if (control != row.controls.end()) {
                const LabelPart key = key_of(*control);
                draw_part(canvas, key, {foot.x - part_width(canvas, key) / 2, y});
            }
            y += strip_line;
        }
    }

    const benday::Frame& frame_;
    const benday::View& view_;
    std::vector<ControlsRow> rows_;
    std::vector<Column> columns_;
    float names_width_ = 0;
};

/// Empty if every seat is taken.
std::vector<LabelPart> invitation_to_join(const benday::Frame& frame, int seats,
                                          std::span<const LabelPart> joining) {
    const auto is_taken = [](const auto& names) {
        return names.has_value();
    };
    if (std::ranges::all_of(std::span(frame.people).first(seats), is_taken)) {
        return {};
    }
    std::vector<LabelPart> line{{.text = frame.locale.text("SEAT_JOIN")}};
    line.insert(line.end(), joining.begin(), joining.end());
    return line;
}

} // namespace

void draw_seat_strip(const benday::Frame& frame, const benday::View& view, int seats,
                     std::span<const LabelPart> joining, float shown,
                     std::optional<float> from_top) {
    Canvas& canvas = frame.canvas;
    const float room = canvas.size().x - 2 * (strip_margin + strip_padding.x);
    const ControlsTable table(frame, view, seats, room);
    const std::vector<LabelPart> invitation = invitation_to_join(frame, seats, joining);
    const vec2 foot{row_width(canvas, invitation),
                    invitation.empty() ? 0 : strip_line + strip_padding.y};
    const vec2 inside{std::max(table.size().x, foot.x), table.size().y + foot.y};
    const vec2 size = glm::round(inside + 2.0f * strip_padding);

    const float scale = std::min(room / inside.x, 1.0f);
    const float top = from_top.value_or(canvas.size().y - (size.y * scale + strip_margin) * shown);
    const Canvas::Scope placed =
        canvas.place({.at = {canvas.size().x / 2, top}, .tilt = -0.3f, .scale = scale});
    canvas.card({{-size.x / 2, 0}, size});
    if (!invitation.empty()) {
        const float band = foot.y + strip_padding.y / 2;
        canvas.card({{-size.x / 2, size.y - band}, {size.x, band}},
                    {.fill = palette::yellow, .shadow = 0});
        draw_row(canvas, invitation, {-foot.x / 2, size.y - band / 2});
    }
    const Canvas::Scope padded = canvas.place({.at = {-table.size().x / 2, strip_padding.y}});
    table.draw();
}

} // namespace oddjobs
