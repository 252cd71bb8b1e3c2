// From 0 to 1, and unrelated from one cell to the next.
float Hash(ivec2 cell)
{
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
    return float(bits >> 8) / 16777216.0;
}

// From 0 to 1, and smooth, with about one feature in each unit.
float Noise(vec2 place)
{
    const ivec2 cell = ivec2(floor(place));
    const vec2 share = smoothstep(0.0, 1.0, fract(place));
    return mix(mix(Hash(cell), Hash(cell + ivec2(1, 0)), share.x),
               mix(Hash(cell + ivec2(0, 1)), Hash(cell + 1), share.x), share.y);
}

// Noise with finer and fainter copies of itself.
float FractalNoise(vec2 place, int octaves)
{
    float sum = 0;
    float weight = 1;
    [[unroll]] for (int octave = 0; octave < octaves; ++octave)
    {
        weight /= 2;
        sum += weight * Noise(place);
        place = mat2(1.6, 1.2, -1.2, 1.6) * place + 7.3;
    }
    return sum / (1 - weight);
}
