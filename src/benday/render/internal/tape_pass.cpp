#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_tape(Gpu& gpu, const Look& look, Target& target, const Rect& area) {
    const Tape& tape = look.tape;
    if (!look.rewind || tape.strength <= 0) {
        return;
    }
    const FramebufferCopy& clean = target.copy_out(area, Copied::colour);
    target.bind(area);

    Program& program = gpu.use({.name = "tape"});
    const PixelRect pixels = target.pixels_of(area);
    program.set_texture("picture", 0, clean.colour.name());
    program.set("corner", vec2{pixels.corner});
    program.set("size", vec2{pixels.size});
    program.set("strength", tape.strength);
    program.set("wildness", tape.wildness);
    program.set("wobble", tape.wobble);
    program.set("seconds", tape.seconds);
    program.set("ink", look.ink);
    apply({.depth = Depth::ignore, .cull = Cull::none});
    gpu.draw_quads(1);
}

} // namespace benday
