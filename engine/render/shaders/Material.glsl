layout(push_constant) uniform Material
{
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    uint baseColorMap;
    uint metalRoughMap;
    uint normalMap;
    uint occlusionMap;
    uint emissiveMap;
    uint cascade;
    uint isSkinned;
    Weights weights;
} material;
