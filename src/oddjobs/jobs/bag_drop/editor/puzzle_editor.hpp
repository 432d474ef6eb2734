#pragma once

#include "oddjobs/jobs/bag_drop/board/brush.hpp"
#include "oddjobs/jobs/bag_drop/editor/brush_panel.hpp"
#include "oddjobs/jobs/bag_drop/editor/checker.hpp"
#include "oddjobs/jobs/bag_drop/editor/order_panel.hpp"
#include "oddjobs/jobs/bag_drop/editor/sheet_file.hpp"
#include "oddjobs/jobs/bag_drop/view/board/board_camera.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/game_screen.hpp"
#include "oddjobs/screens/message_box.hpp"
#include "oddjobs/screens/stage.hpp"

namespace oddjobs::bag_drop {

/// The screen on which a Bag Drop sheet is drawn, checked and saved.
class PuzzleEditor : public GameScreen {
public:
    /// With no file, the sheet is saved among the player's own. Throws `benday::Error` if the file
    /// exists and is no sheet. The context must outlive it.
    PuzzleEditor(Context& context, const std::optional<std::filesystem::path>& file);

    void update(const benday::Signals& given, double seconds) override;
    void draw(const benday::Frame& frame) override;
    void closed() override;
    bool has_changes() const override;
    void ask_about_changes(const std::function<void()>& then) override;

    const Sheet& sheet() const;
    const std::optional<Finding>& finding() const;
    benday::vec2 pixel_of(Tile tile) const;

    /// The message's while there is one.
    const Menu* menu() const override;

private:
    // The file, in puzzle_editor.cpp
    void leave();
    void ask_name();
    void save(const std::function<void()>& then = {});
    void write(const std::function<void()>& then);
    void watch_file(double seconds);
    void reload();
    void test();
    void adopt_answer(const Sheet& built);
    void share();
    void say(std::string words);
    std::string text(std::string_view key) const;

    // The board, in puzzle_editor_input.cpp
    void hear(benday::Signals& signals, benday::Soundscape& sounds);
    void hear(const benday::PointerEvent& event);
    void hear_on_board(benday::Key key);
    void take_shortcut(char letter);
    void edit(const std::function<void(Sheet&)>& change);
    void lift_brush();
    void rotate_here();

    // In puzzle_editor_pictures.cpp
    void draw_board(const benday::Frame& frame, const Rect& room);
    void draw_top_bar(const benday::Frame& frame);
    void draw_help(const benday::Frame& frame, const Rect& area) const;

    Context& context_;

    std::optional<SheetFile> file_;
    Draft draft_;
    Sheet saved_;
    double seconds_changed_ = 0; ///< For which the file has differed.
    Checker checker_;

    Brush brush_;
    BrushPanel brushes_{brush_};
    OrderPanel order_{draft_};
    bool is_on_board_ = false; ///< Keys move the brush, and not the focus.
    bool is_pointing_ = true;  ///< The mouse was the last thing used.
    benday::DeviceId keys_ = benday::left_keys;
    BoardCamera camera_{22};
    bool has_tray_ = false;
    Rect extent_;
    Rect board_pixels_;

    Menu menu_;
    MessageBox messages_;
    double seconds_ = 0;
    std::string news_;
    double news_until_ = 0;
};

} // namespace oddjobs::bag_drop
