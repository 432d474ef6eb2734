// What stirs water besides its noise. Each gives a slope, and splashes their foam too.

#ifdef RIPPLED
uniform float ripple;

// Sines of three lengths, which do not line up.
vec2 rippling(vec2 place, float seconds) {
    vec2 swell = sin(place.yx * vec2(1.3, 0.9) + seconds * vec2(1.1, 1.4));
    float chop = sin(dot(place, vec2(2.9, 4.1)) - 2.6 * seconds);
    return ripple * (swell + 0.5 * chop);
}
#else
vec2 rippling(vec2 place, float seconds) {
    return vec2(0.0);
}
#endif

#ifdef SPLASHED
uniform vec4 splashes[8]; // A place, and the share of its time that is left.
uniform float splash_count;
uniform float splash_reach;

// The slope, and in z the height of the crests.
vec3 splashing(vec3 place) {
    const float wave_length = 0.7;
    vec3 sum = vec3(0.0);
    for (int index = 0; index < int(splash_count); ++index) {
        float left = splashes[index].w;
        vec2 outward = place.xz - splashes[index].xz;
        float from_centre = length(outward) + 0.001;
        float waves_behind = (splash_reach * (1.05 - left * left) - from_centre) / wave_length;
        float strength = waves_behind > 0.0 ? left * max(1.0 - waves_behind / 3.5, 0.0) : 0.0;
        float crest = 1.0 - abs(4.0 * fract(waves_behind + 0.25) - 2.0);
        sum += vec3(outward / from_centre, 1.0) * crest * strength;
    }
    return sum;
}
#else
vec3 splashing(vec3 place) {
    return vec3(0.0);
}
#endif
