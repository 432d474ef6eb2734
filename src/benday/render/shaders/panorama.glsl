// The sky's picture goes twice round the horizon, and half way up to the zenith. It holds no
// colours, only shares from 0 to 1:
//   r  from the horizon's colour to the zenith's
//   g  how much of the sky a cloud hides
//   b  how brightly that cloud is lit
//   a  how much of the sunset it catches

const vec2 panorama_degrees = vec2(180.0, 45.0);
