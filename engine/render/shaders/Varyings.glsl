// What Surface.vert hands Surface.frag. Each defines VARYING first.
layout(constant_id = 0) const bool IsTextured = false;

layout(location = 0) VARYING vec3 worldLocation;
layout(location = 1) VARYING vec3 worldNormal;
layout(location = 2) VARYING vec4 tint;
layout(location = 3) flat VARYING uvec3 look; // Object's emissive, surface and batchAndFlags.
layout(location = 4) VARYING vec4 worldTangent;
layout(location = 5) VARYING vec2 mapUv;
