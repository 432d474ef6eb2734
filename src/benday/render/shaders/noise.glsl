// Noise from multiplications alone, which a software renderer does faster than sines or textures.

const vec2 noise_steps = vec2(0.75487767, 0.56984029);

// From 0 to 1, for a point with whole coordinates. Even steps alone would show as a weave, so a
// product of two of them scrambles the result.
float noise_hash(vec2 point) {
    vec2 phase = fract(point * noise_steps) + 1.0;
    return fract(phase.x * phase.y * 97.0);
}

// From 0 to 1, with hills about 1 apart.
float smooth_noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 share = point - cell;
    share = share * share * (3.0 - 2.0 * share);
    vec4 phases = fract(vec4(cell, cell + 1.0) * noise_steps.xyxy) + 1.0;
    vec4 corners = fract(phases.xzxz * phases.yyww * 97.0);
    vec2 sides = mix(corners.xy, corners.zw, share.y);
    return mix(sides.x, sides.y, share.x);
}

// The same hills, and in y and z their slope.
vec3 sloping_noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 offset = point - cell;
    vec2 share = offset * offset * (3.0 - 2.0 * offset);
    vec4 phases = fract(vec4(cell, cell + 1.0) * noise_steps.xyxy) + 1.0;
    vec4 corners = fract(phases.xzxz * phases.yyww * 97.0);
    vec2 sides = mix(corners.xy, corners.zw, share.y);
    vec2 ends = mix(corners.xz, corners.yw, share.x);
    vec2 rise = vec2(sides.y - sides.x, ends.y - ends.x);
    return vec3(mix(sides.x, sides.y, share.x), rise * 6.0 * offset * (1.0 - offset));
}

// A turn that keeps one layer of noise from lining up with another, or with the streets.
const mat2 noise_turn = mat2(0.8, 0.6, -0.6, 0.8);
