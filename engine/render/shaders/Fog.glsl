// The sun's light that the air turns towards the eye.
vec3 Haze(vec3 ray)
{
    const float towards = Square(Square(dot(ray, frame.toSun) * 0.5 + 0.5));
    return frame.sunLight * (frame.haze * Square(towards));
}

// The share of light that comes through to the camera from so far along a ray. Fog thins with height.
float SeeThroughFog(vec3 ray, float reach)
{
    const float fall = max(frame.fogFalloff * ray.y * reach, -30.0);
    const float mean = abs(fall) < 1e-3 ? 1 : (1 - exp(-fall)) / fall;
    const float atCamera = exp(min(frame.fogFalloff * (frame.fogHeight - frame.cameraLocation.y), 30.0));
    return exp(-frame.fogDensity * atCamera * mean * reach);
}

vec3 FogLight(vec3 ray)
{
    return frame.fogColor + Haze(ray);
}
