// The sky is a gradient by height alone, so its light has a closed form.

float Square(float x)
{
    return x * x;
}

// The horizon's share falls as (1 - height)^4 upwards and (1 + height)^16 downwards.
vec3 SkyColor(float height)
{
    const float share = Square(Square(1 - abs(height)));
    return height > 0 ? mix(frame.zenith, frame.horizon, share)
                      : mix(frame.ground, frame.horizon, Square(Square(share)));
}

// The cosine-weighted mean of SkyColor: integrated for normals up, level and down, with a parabola through the three.
vec3 SkyIrradiance(float height)
{
    const vec3 up = mix(frame.zenith, frame.horizon, 0.067);
    const vec3 down = mix(frame.ground, frame.horizon, 0.007);
    const vec3 level = 0.5 * (mix(frame.zenith, frame.horizon, 0.25) + mix(frame.ground, frame.horizon, 0.075));
    return level + height * (0.5 * (up - down) + height * (0.5 * (up + down) - level));
}

// Some of the light in a real shadow has bounced off the scene, and so is less blue than the sky.
vec3 AmbientLight(float height)
{
    const vec3 sky = SkyIrradiance(height);
    return mix(sky, vec3(dot(sky, vec3(0.21, 0.72, 0.07))), 0.4);
}

vec3 SkyReflection(float height, float roughness)
{
    return mix(SkyColor(height), AmbientLight(height), smoothstep(0.05, 0.75, roughness));
}
