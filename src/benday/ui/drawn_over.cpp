#include "benday/ui/drawn_over.hpp"

#include <utility>

namespace benday {
namespace {

class DrawnOverView : public View {
public:
    DrawnOverView(std::unique_ptr<View> view,
                  std::vector<std::function<void(const Frame&)>> drawings)
        : view_(std::move(view)), drawings_(std::move(drawings)) {}

    void draw(const Frame& frame) override {
        view_->draw(frame);
        for (const auto& drawing : drawings_) {
            drawing(frame);
        }
    }

    void foresee(Scene& scene) const override {
        view_->foresee(scene);
    }

    void set_audience(const Audience& audience) override {
        view_->set_audience(audience);
    }

    void advance() override {
        view_->advance();
    }

    void listen(Soundscape& soundscape) override {
        view_->listen(soundscape);
    }

    bool is_in_prologue() const override {
        return view_->is_in_prologue();
    }

    void skip_prologue() override {
        view_->skip_prologue();
    }

    vec2 spare_spot() const override {
        return view_->spare_spot();
    }

    vec2 banner_spot(vec2 canvas) const override {
        return view_->banner_spot(canvas);
    }

    vec2 place_of(int seat) const override {
        return view_->place_of(seat);
    }

    Rect rest_zone(int seat) const override {
        return view_->rest_zone(seat);
    }

    Buttons tapped_buttons(int seat) const override {
        return view_->tapped_buttons(seat);
    }

    bool takes_pointer() const override {
        return view_->takes_pointer();
    }

    std::vector<Command> point(const PointerEvent& event) override {
        return view_->point(event);
    }

    Staging staging() const override {
        return view_->staging();
    }

    void finish_loading() override {
        view_->finish_loading();
    }

    std::optional<Colour> colour_of(int seat) const override {
        return view_->colour_of(seat);
    }

    std::vector<std::string_view> overlays() const override {
        return view_->overlays();
    }

    Notice briefing(const Locale& locale) const override {
        return view_->briefing(locale);
    }

    void draw_overview(const Frame& frame, const Rect& room) const override {
        view_->draw_overview(frame, room);
    }

    Notice summary(const Locale& locale) const override {
        return view_->summary(locale);
    }

    std::vector<LabelPart> controls(const Locale& locale, const ButtonNames& names,
                                    int seat) const override {
        return view_->controls(locale, names, seat);
    }

private:
    std::unique_ptr<View> view_;
    std::vector<std::function<void(const Frame&)>> drawings_;
};

} // namespace

std::unique_ptr<View> with_drawings(std::unique_ptr<View> view,
                                    std::vector<std::function<void(const Frame&)>> drawings) {
    if (drawings.empty()) {
        return view;
    }
    return std::make_unique<DrawnOverView>(std::move(view), std::move(drawings));
}

} // namespace benday
