#pragma once

#include <lantern/assets/Model.h>

namespace lantern
{
/// One textured, skinned triangle, with something other than the default in most fields.
inline Model MakeSampleModel()
{
    Model model;
    Mesh& mesh = model.meshes.emplace_back();
    mesh.vertices = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 2, 0}, {0, 0, 1}, {0, 1, 0, -1}, {0.25F, 1}, {3, 4}, 0x80402010}};
    mesh.indices = {0, 1, 2};
    mesh.bounds = model.bounds = {{0, 0, 0}, {1, 2, 0}};
    model.textures.push_back({2, 1, 2, true, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}});
    Material& material = model.materials.emplace_back();
    material.metallic = 0.25F;
    material.alphaMode = AlphaMode::Mask;
    material.isDoubleSided = true;
    material.emissiveMap = {0, TextureWrap::Clamp, TextureWrap::Mirror, true};
    material.clearcoatNormalMap = {
        .texture = 0, .uvSet = 1, .usesMips = false, .offset = {1, 2}, .scale = {3, 4}, .rotation = 5};
    material.occlusionStrength = 0.5F;
    material.isUnlit = true;
    material.clearcoat = 0.75F;
    material.clearcoatRoughness = 0.125F;
    model.parts.push_back({0, Transform{.location = {1, 2, 3}}.ToMatrix()});
    mesh.weights.resize(3);
    model.rig.joints = {{"Hip"}, {"Knee", 0, {Up, RotationFromDegrees({10, 20, 30}), Vec3(2)}}};
    model.rig.bindings = {{1, Mat4(2), mesh.bounds}};
    model.rig.clips = {{"Kick", 2, {{1, Channel::Property::Scale, Channel::Curve::Step, {0, 2}, {Vec4(1), Vec4(3)}}}}};
    return model;
}
}
