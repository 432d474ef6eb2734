#pragma once

#include "benday/ui/internal/painter.hpp"

#include <cairo.h>
#include <glib-object.h>

namespace benday {

template <typename Object>
using GObjectPtr = std::unique_ptr<Object, decltype(&g_object_unref)>;

/// A Cairo picture that covers `extent`, and is drawn on in the canvas's units.
class PaintSurface {
public:
    PaintSurface(const Rect& extent, float density);

    cairo_t* pen() const {
        return pen_.get();
    }

    /// These keep the path.
    void fill(Colour colour) const;
    void stroke(float width, Colour colour = ink_colour) const;

    Print finish() const;

private:
    void use(Colour colour) const;

    ivec2 pixels_;
    Rect extent_;
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

Rect padded(const Rect& rect, float margin);

} // namespace benday
