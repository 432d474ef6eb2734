#pragma once

#include "oddjobs/screens/notice_card.hpp"

namespace oddjobs {

using benday::Menu;

/// A box over the screen, which waits for an answer.
struct Message {
    struct Answer {
        std::string text;
        std::function<void()> then; ///< May be empty.
    };

    std::string title;
    std::string text;
    std::vector<Answer> answers;   ///< With none it has "OK". Going back gives the last.
    bool is_risky = false;         ///< If so, the focus starts on the last too.
    std::optional<double> seconds; ///< After which it gives its last answer by itself.
};

/// Shows messages one after another.
class MessageBox {
public:
    void tell(Message message, const benday::Locale& locale);
    bool is_open() const;

    /// Call it once a frame.
    void age(double seconds);

    /// While it is open, this should get all presses.
    Menu& menu();
    const Menu& menu() const;

    /// Draws nothing unless it is open.
    void draw(const benday::Frame& frame);

private:
    void answer(std::size_t index);

    std::deque<Message> messages_;
    Menu menu_;
    double seconds_shown_ = 0;
};

} // namespace oddjobs
