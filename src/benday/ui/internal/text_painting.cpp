// The part of the painter that lays text out and paints it.

#include "benday/ui/internal/font_file.hpp"
#include "benday/ui/internal/paint_surface.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <span>

namespace benday {
namespace {

/// `own_font` may be null.
GObjectPtr<PangoLayout> lay_out(std::string_view text, const Lettering& lettering,
                                const FontFile* own_font) {
    // Without hinting, a text has the same measure at every resolution.
    const GObjectPtr<PangoContext> context(
        pango_font_map_create_context(own_font ? own_font->map()
                                               : pango_cairo_font_map_get_default()),
        g_object_unref);
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);

    // The Japanese font comes last, since it has Greek and Cyrillic too, at full width.
    const std::string fonts = fmt::format("{}{}Comic Neue,DejaVu Sans,MotoyaLMaru Bold",
                                          own_font ? FontFile::family : "", own_font ? "," : "");
    const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
        pango_font_description_from_string(fonts.c_str()), pango_font_description_free);
    pango_font_description_set_absolute_size(font.get(), lettering.size * PANGO_SCALE);

    GObjectPtr<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_text(layout.get(), std::string(text).c_str(), -1);

    // Even a text with no room given is cut somewhere, so that no image grows without limit.
    constexpr float widest_line = 1200;
    const float width = lettering.room > 0 ? lettering.room : widest_line;
    pango_layout_set_width(layout.get(), pango_units_from_double(width));
    pango_layout_set_height(layout.get(), -lettering.lines);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    return layout;
}

/// Shrinks the lettering until the text is whole, or as small as can be read.
GObjectPtr<PangoLayout> lay_out_to_fit(std::string_view text, Lettering& lettering,
                                       const FontFile* own_font) {
    constexpr float smallest = 18;
    constexpr float step = 0.93f;
    GObjectPtr<PangoLayout> layout = lay_out(text, lettering, own_font);
    while (pango_layout_is_ellipsized(layout.get()) != FALSE && lettering.size > smallest) {
        lettering.size = std::max(lettering.size * step, smallest);
        layout = lay_out(text, lettering, own_font);
    }
    return layout;
}

Rect to_rect(const PangoRectangle& rectangle) {
    return {.corner = vec2{rectangle.x, rectangle.y} / float{PANGO_SCALE},
            .size = vec2{rectangle.width, rectangle.height} / float{PANGO_SCALE}};
}

/// Even the font's bold is thin for a comic, so letters are swollen, and large ones the most. A
/// font from a file keeps its own weight.
float swell_of(const Lettering& lettering, const FontFile* own_font) {
    return own_font ? 0 : lettering.size * (lettering.outline > 0 ? 0.022f : 0.012f);
}

bool lacks_glyphs(PangoLayout* layout) {
    return pango_layout_get_unknown_glyphs_count(layout) > 0;
}

/// `origin` is where the run starts, on its baseline.
void add_run(std::vector<Glyph>& glyphs, const PangoLayoutRun& run, vec2 origin) {
    PangoFont* font = run.item->analysis.font;
    g_object_ref(font);
    const std::shared_ptr<PangoFont> shared(font, g_object_unref);
    const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> description(
        pango_font_describe_with_absolute_size(font), pango_font_description_free);
    const std::unique_ptr<char, decltype(&g_free)> name(
        pango_font_description_to_string(description.get()), g_free);
    for (const PangoGlyphInfo& info : std::span(run.glyphs->glyphs, run.glyphs->num_glyphs)) {
        const PangoGlyphGeometry& shape = info.geometry;
        PangoRectangle inked{};
        pango_font_get_glyph_extents(font, info.glyph, &inked, nullptr);
        if (inked.width > 0) {
            glyphs.push_back(
                {.font = shared,
                 .font_name = name.get(),
                 .index = info.glyph,
                 .at = origin + vec2{shape.x_offset, shape.y_offset} / float{PANGO_SCALE}});
        }
        origin.x += static_cast<float>(shape.width) / PANGO_SCALE;
    }
}

} // namespace

Print Painter::text(std::string_view text, Lettering lettering) const {
    const GObjectPtr<PangoLayout> layout = lay_out_to_fit(text, lettering, font_.get());
    PangoRectangle inked{};
    PangoRectangle logical{};
    pango_layout_get_extents(layout.get(), &inked, &logical);

    const float swell = swell_of(lettering, font_.get());
    const PaintSurface sheet(padded(to_rect(inked), lettering.outline + swell + 2), density_);
    pango_cairo_layout_path(sheet.pen(), layout.get());
    if (lettering.outline > 0) {
        sheet.stroke(2 * (lettering.outline + swell));
    }
    sheet.stroke(2 * swell, lettering.colour);
    sheet.fill(lettering.colour);

    Print print = sheet.finish();
    print.extent.corner -= to_rect(logical).corner;
    print.size = to_rect(logical).size;
    print.is_faulty =
        pango_layout_is_ellipsized(layout.get()) != FALSE || lacks_glyphs(layout.get());
    return print;
}

std::optional<Typeset> Painter::typeset(std::string_view text, Lettering lettering) const {
    const GObjectPtr<PangoLayout> layout = lay_out_to_fit(text, lettering, font_.get());
    if (lacks_glyphs(layout.get())) {
        return std::nullopt;
    }
    PangoRectangle logical{};
    pango_layout_get_extents(layout.get(), nullptr, &logical);
    Typeset set{.lettering = lettering,
                .size = to_rect(logical).size,
                .is_cut = pango_layout_is_ellipsized(layout.get()) != FALSE};
    const std::unique_ptr<PangoLayoutIter, decltype(&pango_layout_iter_free)> runs(
        pango_layout_get_iter(layout.get()), pango_layout_iter_free);
    do {
        if (const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(runs.get())) {
            PangoRectangle place{};
            pango_layout_iter_get_run_extents(runs.get(), nullptr, &place);
            place.y = pango_layout_iter_get_baseline(runs.get());
            add_run(set.glyphs, *run, to_rect(place).corner - to_rect(logical).corner);
        }
    } while (pango_layout_iter_next_run(runs.get()) != FALSE);
    return set;
}

Print Painter::glyph(const Glyph& glyph, const Lettering& lettering, GlyphLayer layer) const {
    auto* font = static_cast<PangoFont*>(glyph.font.get());
    PangoRectangle inked{};
    pango_font_get_glyph_extents(font, glyph.index, &inked, nullptr);
    const float swell = swell_of(lettering, font_.get());
    const float line = swell + (layer == GlyphLayer::outline ? lettering.outline : 0);
    const PaintSurface sheet(padded(to_rect(inked), line + 1), density_);

    PangoGlyphInfo info{.glyph = glyph.index};
    int cluster = 0;
    PangoGlyphString alone{.num_glyphs = 1, .glyphs = &info, .log_clusters = &cluster};
    cairo_move_to(sheet.pen(), 0, 0);
    pango_cairo_glyph_string_path(sheet.pen(), font, &alone);
    if (layer == GlyphLayer::outline) {
        // Ink under the letter would darken it as the two fade.
        sheet.stroke(2 * line);
        cairo_set_operator(sheet.pen(), CAIRO_OPERATOR_CLEAR);
    } else {
        sheet.stroke(2 * line, lettering.colour);
    }
    sheet.fill(lettering.colour);
    return sheet.finish();
}

bool has_glyphs_for(std::string_view text) {
    return !lacks_glyphs(lay_out(text, {}, nullptr).get());
}

} // namespace benday
