#include "oddjobs/book/book.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/book/paper.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs {
namespace {

using benday::Canvas;

constexpr float turning_seconds = 0.5f;

/// Null if the area is empty, or not wholly in the picture.
benday::ImageRef cut_out(const benday::Image& picture, const Rect& area) {
    const benday::ivec2 corner{glm::ceil(area.corner)};
    const benday::ivec2 size{area.size - 1.0f};
    const benday::ivec2 beyond = picture.size - corner - size;
    if (std::min({corner.x, corner.y, size.x - 1, size.y - 1, beyond.x, beyond.y}) < 0) {
        return nullptr;
    }
    benday::Image part{.size = size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            part.pixels.push_back(with_opacity(picture.at(corner.x + x, corner.y + y), 1));
        }
    }
    return std::make_shared<const benday::Image>(std::move(part));
}

DrawSide sides_of(Page& page, Pen& pen) {
    return [&page, &pen](bool is_left) {
        if (is_left) {
            page.draw_left(pen);
        } else {
            page.draw_right(pen);
        }
    };
}

} // namespace

Book::Book(Context& context, Kind kind, const MakePage& first) : context_(context), kind_(kind) {
    opened_.push_back({first(*this)});
}

void Book::update(const benday::Signals& given, double seconds) {
    benday::Signals signals = given;
    context_.sounds.music = "menu";
    for (int due = clock_.advance(seconds); due > 0; --due) {
        advance();
    }
    messages_.age(seconds);
    if (!first_pointed_) {
        first_pointed_ = signals.pointed;
    } else if (signals.pointed && (pointer_ || signals.pointed != first_pointed_)) {
        pointer_ = signals.pointed;
    }
    if (!has_message()) {
        opened_.back().page->hear(signals);
    }
    Menu& menu = has_message() ? messages_.menu() : menu_;
    menu.hear(signals);
    for (const benday::Press& press : signals.presses) {
        menu.hear(press);
        if (press.device != benday::mouse) {
            pointer_.reset();
        }
    }
    // Nobody has to wait for a page to turn.
    if (menu.has_heard()) {
        turning_from_ = nullptr;
    }
    menu.act(context_.sounds);
    context_.devices.set_typing(opened_.back().page->takes_typing());
}

void Book::idle(double seconds) {
    update({}, seconds);
}

void Book::closed() {
    context_.devices.set_typing(false);
}

void Book::advance() {
    ++ticks_;
    if (since(turned_at_) >= turning_seconds) {
        turning_from_ = nullptr;
    }
    opened_.back().page->advance();
}

void Book::draw(const benday::Frame& frame) {
    // The camera is a little too close to see all, so that it has somewhere to pan.
    constexpr float closeness = 1.03f;
    const bool is_still =
        context_.profile.preferences->less_motion || opened_.back().page->holds_still();
    Canvas& canvas = frame.canvas;
    frame.scene.background = desk_colour;
    const float fit = std::min(canvas.size().x / book_size.x, 1.0f);
    canvas.magnify(fit * context_.profile.preferences->magnification() *
                   (is_still ? 1 : closeness));
    move_camera(frame);
    {
        const Canvas::Scope panned = canvas.place({.at = canvas.size() / 2.0f - camera_});
        draw_desk(canvas);
        draw_cover(canvas);
        draw_pages(frame);
    }
    draw_ways_to_pan(canvas, camera_);
    context_.profile.preferences->fit_text(canvas);
    messages_.draw(frame);
}

void Book::move_camera(const benday::Frame& frame) {
    const vec2 middle = book_size / 2.0f;
    const vec2 play = glm::max(book_size - frame.canvas.size(), 0.0f) / 2.0f;
    vec2 wanted = camera_;
    if (const std::optional<vec2> spotlight = opened_.back().page->spotlight()) {
        wanted = *spotlight;
    } else if (pointer_) {
        // The book's edge comes into view before the pointer reaches the window's.
        constexpr float eagerness = 2.6f;
        wanted = middle + play * (*pointer_ / vec2{frame.scene.size} - 0.5f) * eagerness;
    } else if (const std::optional<Rect> focus = menu_.focus_area()) {
        // Where the picture is narrower than the book, it shows one whole page.
        wanted = {(focus->centre().x < middle.x ? left_page : right_page).centre().x,
                  focus->centre().y};
    }
    wanted = glm::clamp(wanted, middle - play, middle + play);

    const float now = since(0);
    const float share = benday::closing_share(now - std::exchange(camera_moved_at_, now), 0.12f);
    camera_ = context_.profile.preferences->less_motion ? wanted : glm::mix(camera_, wanted, share);
}

void Book::draw_pages(const benday::Frame& frame) {
    constexpr float fading_seconds = 0.2f;
    Page& open = *opened_.back().page;
    const float seconds = since(turned_at_);
    if (!turning_from_) {
        const bool can_go_back = opened_.size() > 1 || kind_ == Kind::loose_leaf;
        menu_.begin(open.first_focus(), can_go_back ? [this] { turn_back(); } : std::function<void()>());
        const bool fades = !context_.profile.preferences->less_motion;
        Pen pen(frame, menu_,
                fades ? std::clamp((seconds - turning_seconds) / fading_seconds, 0.0f, 1.0f) : 1);
        draw_open_pages(frame.canvas, sides_of(open, pen));
        live_pixels_ = pen.live_pixels;
        draw_hidden_note(pen);
        return;
    }

    Menu unheard;
    Pen old_pen(frame, unheard, 0, still_);
    Pen pen(frame, unheard, 0);
    draw_turning_pages(frame.canvas, sides_of(*turning_from_, old_pen), sides_of(open, pen),
                       seconds / turning_seconds, turns_forward_);
}

/// It goes along the edge of the picture that is further from the focus.
void Book::draw_hidden_note(Pen& pen) const {
    constexpr vec2 size{640, 84};
    const std::optional<Rect> focus = menu_.pixels_of(menu_.focus());
    if (pen.hidden_note.empty() || !focus) {
        return;
    }
    const vec2 picture = pen.canvas.size();
    const bool is_focus_low = focus->centre().y > pen.frame.scene.whole().centre().y;
    const vec2 corner{camera_.x - size.x / 2, is_focus_low
                                                  ? camera_.y - picture.y / 2 + 8
                                                  : camera_.y + picture.y / 2 - size.y - 12};
    pen.note({corner, size}, std::string(pen.hidden_note), 20);
}

void Book::turn_to(const MakePage& make) {
    std::unique_ptr<Page> next = make(*this);
    opened_.back().focus = menu_.focus();
    start_turning(*opened_.back().page, true);
    opened_.push_back({std::move(next)});
    menu_.focus("");
}

void Book::turn_back() {
    opened_.back().page->close([this] { close_top_page(); });
}

void Book::replace_with(const MakePage& make) {
    closed_ = std::exchange(opened_.back().page, make(*this));
    start_turning(*closed_, true);
    menu_.focus("");
}

bool Book::has_changes() const {
    return std::ranges::any_of(opened_,
                               [](const Opened& each) { return each.page->has_changes(); });
}

void Book::ask_about_changes(const std::function<void()>& then) {
    const auto asking =
        std::ranges::find_if(opened_, [](const Opened& each) { return each.page->has_changes(); });
    if (asking == opened_.end()) {
        then();
    } else if (!has_message()) {
        asking->page->close(then);
    }
}

void Book::close_top_page() {
    if (opened_.size() == 1) {
        close();
        return;
    }
    closed_ = std::move(opened_.back().page);
    opened_.pop_back();
    start_turning(*closed_, false);
    menu_.focus(opened_.back().focus);
}

void Book::finish_turning() {
    turning_from_ = nullptr;
}

void Book::close_to(std::size_t depth) {
    turning_from_ = nullptr;
    live_pixels_ = {};
    opened_.resize(std::min(depth, opened_.size()));
    menu_.reset();
}

void Book::close_to_chapter() {
    close_to(2);
}

void Book::rest() {
    for (const Opened& each : opened_) {
        each.page->rest();
    }
    if (closed_) {
        closed_->rest();
    }
}

void Book::start_turning(Page& from, bool forward) {
    turning_from_ = context_.profile.preferences->less_motion ? nullptr : &from;
    const Rect live = std::exchange(live_pixels_, {});
    still_ = live.size.x > 0 ? cut_out(context_.stage.picture(), live) : nullptr;
    turns_forward_ = forward;
    turned_at_ = ticks_;
    context_.sounds.cues.push_back({"page_turn"});
}

void Book::tell(Message message) {
    messages_.tell(std::move(message), locale());
}

bool Book::has_message() const {
    return messages_.is_open();
}

Context& Book::context() const {
    return context_;
}

Book::Kind Book::kind() const {
    return kind_;
}

bool Book::is_open_at(const Page& page) const {
    return opened_.back().page.get() == &page;
}

const benday::Locale& Book::locale() const {
    return context_.stage.locale();
}

const Menu* Book::menu() const {
    return has_message() ? &messages_.menu() : &menu_;
}

const std::string& Book::focus() const {
    return menu()->focus();
}

void Book::move_focus(const std::string& id) {
    menu_.focus(id);
    pointer_.reset();
    turning_from_ = nullptr;
}

benday::DeviceId Book::last_device() const {
    return menu()->last_device();
}

float Book::since(int tick) const {
    return (static_cast<float>(ticks_ - tick) + clock_.blend()) * benday::seconds_per_tick;
}

Book* main_book(const Context& context) {
    const std::vector<Book*> books = context.screens.all<Book>();
    return books.empty() || books.back()->kind() != Book::Kind::whole ? nullptr : books.back();
}

} // namespace oddjobs
