#pragma once

#include "oddjobs/shell/book/book.hpp"

namespace oddjobs {

/// An editor of values: rows that step on the right page, and the one in focus explained on the
/// left.
class RowsSpread : public Spread {
public:
    using Spread::Spread;

    void draw_right(Pen& pen) override;

protected:
    /// Its functions may throw `benday::Error`, which is shown.
    struct Row {
        std::string id;
        std::string label;
        std::string value;
        std::string note;
        bool is_changed = false;
        std::function<void(int)> step; ///< If empty, a step asks for the value to be typed.
        std::function<void(const std::string&)> take; ///< May be empty.
        std::function<void()> reset;                  ///< May be empty.
    };

    /// Asked for again after every change, and after `relist`.
    virtual std::vector<Row> list_rows() = 0;

    void relist();
    void attempt(const std::function<void()>& change);

    /// The foot of the left page: the note, and buttons for the row that was last in focus.
    void draw_explanation(Pen& pen, const std::string& otherwise);

private:
    void ask_for(const Row& row);
    const Row* chosen() const;

    std::optional<std::vector<Row>> rows_;
    std::string chosen_;
    int page_ = 0;
};

} // namespace oddjobs
