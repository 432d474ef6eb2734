#include "benday/core/tasks.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/gallery.hpp"
#include "oddjobs/screens/sheets.hpp"

namespace oddjobs {
namespace {

/// The look's effects, each live and with its switch.
class GalleryPage : public Page {
public:
    using Page::Page;

    std::string first_focus() const override {
        return std::string(names_.front());
    }

    void advance() override {
        if (loading_.is_ready()) {
            exhibit_ = loading_.take();
            shown_ = loaded_;
        }
        if (!loading_.is_pending() && loaded_ != wanted_) {
            loaded_ = wanted_;
            loading_ = benday::task_queue().run([folders = profile().folders, effect = wanted_] {
                return std::make_unique<Exhibit>(folders, effect);
            });
        }
        if (exhibit_) {
            exhibit_->advance();
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("GALLERY_TITLE"));
        constexpr float spacing = 56;
        for (const int effect : sheets_.shown(names_.size())) {
            const std::string id(names_[effect]);
            const Rect row =
                on_page(left_page, {0, 56 + spacing * static_cast<float>(sheets_.place_of(effect))},
                        {532, spacing - 13});
            pen.stepper(row, pen.text(key_for("EFFECT_", id)),
                        pen.text(is_off_[effect] ? "CHOICE_OFF" : "CHOICE_ON"),
                        {.id = id, .step = [this, effect](int /*step*/) {
                             is_off_[effect].flip();
                         }});
            if (pen.is_in_focus(id)) {
                wanted_ = effect;
            }
        }
        sheets_.draw(pen, on_page(left_page, {176, 572}, {356, 42}),
                     [this] { wanted_ = sheets_.shown(names_.size()).front(); });
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 490});
        const std::string key = key_for("EFFECT_", names_[wanted_]);
        pen.live_panel(panel, palette::glass, [this](const benday::Frame& frame) {
            if (exhibit_) {
                exhibit_->draw(frame, !is_off_[shown_]);
            }
        });
        pen.caption(panel, pen.text(shown_ == wanted_ ? key : "LOADING"));
        pen.note(on_page(right_page, {0, 520}, {532, 92}), pen.text(key + "_NOTE"));
    }

private:
    std::vector<std::string_view> names_ = effect_names();
    std::vector<bool> is_off_ = std::vector<bool>(names_.size());
    Sheets sheets_{9};
    int wanted_ = 0;
    int loaded_ = -1; ///< The last that was set loading.
    int shown_ = -1;
    std::unique_ptr<Exhibit> exhibit_;
    benday::Task<std::unique_ptr<Exhibit>> loading_;
};

} // namespace

std::unique_ptr<Page> make_gallery_page(Book& book) {
    return std::make_unique<GalleryPage>(book);
}

} // namespace oddjobs
