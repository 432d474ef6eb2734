// 0 and 1 by turns, once in each whole number.
float my_stripe(float along) {
    return step(0.5, fract(along));
}
