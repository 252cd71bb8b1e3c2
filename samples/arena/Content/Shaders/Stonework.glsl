// What walls and floors share: stones that are laid in courses.

// The stone that a point lies on.
struct Stone
{
    float chance; // From 0 to 1, and its own.
    vec2 offset;  // From its middle, in metres.
    vec2 margin;  // To its nearest joint each way.
};

// Courses run along X. Each has stones of a length of its own, about `size.x`.
Stone FindStone(vec2 place, vec2 size)
{
    const int course = int(floor(place.y / size.y));
    const float shift = Hash(ivec2(course, 77));
    size.x *= 0.75 + 0.6 * shift;
    const vec2 cell = place / size + vec2(shift * 9, 0);
    const vec2 offset = (fract(cell) - 0.5) * size;
    return Stone(Hash(ivec2(floor(cell.x), course)), offset, size / 2 - abs(offset));
}

// Rounds the stone's edges and tilts it a little. `grain`, from 0 to 1, wears the edges. The relief is worked out
// rather than taken from derivatives, and fades where a pixel is wider than a joint, so it does not shimmer.
// Gives the share of the pixel that is joint.
float CarveStone(inout Surface surface, Stone stone, vec3 across, vec3 up, vec2 pixel, float grain)
{
    const vec2 margin = stone.margin - 0.022 * grain;
    const vec2 sharpness = 0.03 / (0.03 + pixel);
    const vec2 edge = clamp(1 - margin / (0.045 + pixel), 0, 1);
    const vec2 tilt = fract(stone.chance * vec2(17, 59)) - 0.5;
    const vec2 slope = sign(stone.offset) * edge * edge * sharpness * 1.1 + tilt * 0.09;
    surface.normal = normalize(surface.normal + across * slope.x + up * slope.y);

    const vec2 gap = clamp((0.004 - margin) / (0.008 + pixel) + 0.5, 0, 1) * sqrt(sharpness);
    const float joint = max(gap.x, gap.y);
    const vec3 hue = mix(vec3(0.9, 0.97, 1.08), vec3(1.1, 1, 0.86), fract(stone.chance * 7));
    surface.color *= hue * (0.68 + 0.44 * stone.chance) * (0.82 + 0.36 * grain) * (1 - 0.8 * joint);
    return joint;
}
