#pragma once

#include "benday/platform/devices.hpp"
#include "benday/ui/canvas.hpp"
#include "oddjobs/book/workshop/undoable.hpp"
#include "oddjobs/jobs/bin_day/editor/map_survey.hpp"

namespace oddjobs::bin_day {

/// A whole map in a square, as large as its streets allow.
void draw_thumbnail(benday::Canvas& canvas, const StreetMap& map, const benday::Rect& area);

/// The grid on which streets are painted, with its cursor and its tool.
class RoadBoard {
public:
    /// Those from the finish on are the marks, in their order.
    enum class Tool { street, depot, eraser, finish, bins, skip, fire, raccoon };
    static constexpr std::array<std::string_view, 8> tool_names{
        "street", "depot", "eraser", "finish", "bins", "skip", "fire", "raccoon"};

    static constexpr std::array<std::string_view, 8> tool_icons{
        "street", "truck", "eraser", "flag", "bins", "skips", "fires", "pests"};

    explicit RoadBoard(StreetMap first);

    /// The left button uses the tool, and the right one erases.
    void hear(const benday::PointerEvent& event);

    /// Directions move the cursor, and paint while the tool's button is held.
    void hear(benday::Key key, benday::Buttons held);

    /// Ends a stroke, so that it is undone as one.
    void lift();

    /// `track` is in the town's metres.
    void draw(benday::Canvas& canvas, const benday::Rect& area, const MapSurvey& survey,
              std::span<const vec2> track);

    /// In the picture's pixels, as it was last drawn.
    vec2 pixel_of(Tile tile) const;

    Undoable<StreetMap> draft;
    Tool tool = Tool::street;
    Tile cursor;

private:
    void apply(Tool used);
    void paint_to(Tile tile, Tool used);

    std::optional<Tool> dragged_;
    benday::Rect pixels_;
};

} // namespace oddjobs::bin_day
