#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/sheets.hpp"

namespace oddjobs {

/// One value in an editor. Its functions may throw `benday::Error`, which is shown.
struct EditorRow {
    std::string id;
    std::string label;
    std::string value;
    std::string note;
    bool is_changed = false;
    std::function<void(int)> step; ///< If empty, a step asks for the value to be typed.
    std::function<void(const std::string&)> take; ///< May be empty.
    std::function<void()> reset;                  ///< May be empty, and is if `take` is.
};

/// An editor of values: rows that step on the right page, and the one in focus explained on the
/// left.
class RowsPage : public Page {
public:
    using Page::Page;

    bool holds_still() const override {
        return true;
    }

    /// `attack` asks for the value in focus to be typed, and `special` resets it.
    void hear(benday::Signals& signals) override;
    void draw_right(Pen& pen) override;

protected:
    /// Asked for again after every change, and after `relist`.
    virtual std::vector<EditorRow> list_rows() = 0;

    void relist();
    void attempt(const std::function<void()>& change);

    /// The foot of the left page: the note and the keys for the row in focus.
    void draw_explanation(Pen& pen, const std::string& otherwise);

private:
    void draw_row(Pen& pen, const EditorRow& row, const Rect& area);
    void ask_for(const EditorRow& row);
    const EditorRow* row_in_focus() const;

    std::optional<std::vector<EditorRow>> rows_;
    Sheets sheets_{11};
};

} // namespace oddjobs
