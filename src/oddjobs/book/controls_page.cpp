#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Binding;
using benday::Layout;

constexpr int listening_ticks = benday::to_ticks(5);

/// Every key and button: the keyboard on the left page, and the mouse and gamepads on the right.
class ControlsPage : public Page {
public:
    /// With a seat, it changes only that player's own.
    ControlsPage(Book& book, std::optional<int> seat) : Page(book), seat_(seat) {}

    std::string first_focus() const override {
        return id_of({});
    }

    void advance() override {
        if (awaited_ && --ticks_left_ <= 0) {
            listen_for(std::nullopt);
        }
    }

    void hear(benday::Signals& signals) override {
        if (!awaited_) {
            return;
        }
        if (signals.rebound) {
            take(*awaited_, devices().bindings().name(*awaited_));
            listen_for(std::nullopt);
        }
        signals = {};
    }

    void draw_left(Pen& pen) override {
        const std::string name = seat_ ? profile().save->crew.at(*seat_).name : "";
        pen.heading({left_page.corner, {204, 0}},
                    name.empty() ? pen.text("CONTROLS_HEADING") : name);
        draw_table(pen, left_page, {Layout::left_keys, Layout::right_keys});
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        draw_table(pen, right_page, {Layout::mouse, Layout::gamepad});
        pen.button(on_page(right_page, {212, 572}, {320, 42}), pen.text("CONTROLS_RESET"),
                   palette::walls[1], {.id = "reset", .press = [this] {
                                           put_all_back();
                                       }});
    }

private:
    static std::string id_of(Binding binding) {
        return std::string(benday::layout_names.at(static_cast<std::size_t>(binding.layout))) +
               " " + std::string(benday::key_names.at(static_cast<std::size_t>(binding.key)));
    }

    void draw_table(Pen& pen, const Rect& page, std::array<Layout, 2> layouts) {
        constexpr float row_height = 43;
        constexpr vec2 cell{152, 32};
        for (std::size_t key = 0; key < benday::key_names.size(); ++key) {
            const float top = 46 + row_height * static_cast<float>(key);
            pen.canvas.text(pen.text(key_for("KEY_", benday::key_names.at(key))),
                            page.corner + vec2{0, top + cell.y / 2}, Align::left,
                            {.size = 20, .room = 200});
        }
        float left = 212;
        for (const Layout layout : layouts) {
            const std::string title = pen.text(
                key_for("LAYOUT_", benday::layout_names.at(static_cast<std::size_t>(layout))));
            pen.canvas.text(title, page.corner + vec2{left + cell.x / 2, 18}, Align::centre,
                            {.size = 23, .colour = palette::red, .room = 164});
            for (std::size_t key = 0; key < benday::key_names.size(); ++key) {
                const float top = 46 + row_height * static_cast<float>(key);
                draw_cell(pen, on_page(page, {left, top}, cell),
                          {layout, static_cast<benday::Key>(key)});
            }
            left += 168;
        }
    }

    void draw_cell(Pen& pen, const Rect& area, Binding binding) {
        if (!binding.exists()) {
            return;
        }
        const bool is_awaited = awaited_ == binding;
        const int seconds = 1 + (ticks_left_ - 1) / benday::ticks_per_second;
        pen.button(area,
                   is_awaited ? pen.text("CONTROLS_PRESS", {{"SECONDS", seconds}})
                              : devices().cap(binding, bindings_for(binding.layout)),
                   is_awaited ? palette::mint : palette::white,
                   {.id = id_of(binding), .press = [this, binding] {
                        listen_for(binding);
                    }});
    }

    void listen_for(std::optional<Binding> binding) {
        awaited_ = binding;
        ticks_left_ = listening_ticks;
        devices().listen_for(binding);
    }

    benday::Bindings bindings_for(Layout layout) const {
        const benday::Bindings& shared = profile().preferences->bindings;
        return seat_ ? with_own_bindings(shared, profile().save->crew.at(*seat_), layout) : shared;
    }

    void take(Binding binding, const std::string& name) {
        benday::Bindings wanted = bindings_for(binding.layout);
        wanted.bind(binding, name);
        if (seat_) {
            profile().save.change([seat = *seat_, wanted, layout = binding.layout,
                                   shared = profile().preferences->bindings](Save& save) {
                keep_own_bindings(save.crew.at(seat), shared, wanted, layout);
            });
        } else {
            share(wanted);
        }
    }

    void put_all_back() {
        if (seat_) {
            profile().save.change(
                [seat = *seat_](Save& save) { save.crew.at(seat).bindings.clear(); });
        } else {
            share({});
        }
    }

    /// Another copy of the game may have changed other bindings meanwhile.
    void share(const benday::Bindings& bindings) {
        profile().preferences.change([bindings, before = profile().preferences->bindings](
                                         Preferences& kept) { kept.rebind(before, bindings); });
    }

    std::optional<int> seat_;
    std::optional<Binding> awaited_;
    int ticks_left_ = 0;
};

} // namespace

std::unique_ptr<Page> make_controls_page(Book& book) {
    return std::make_unique<ControlsPage>(book, std::nullopt);
}

MakePage controls_page_of(int seat) {
    return [seat](Book& book) {
        return std::make_unique<ControlsPage>(book, seat);
    };
}

} // namespace oddjobs
