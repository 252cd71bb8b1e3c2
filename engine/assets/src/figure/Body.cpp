#include "src/figure/Figure.h"
#include "src/figure/Sculptor.h"

namespace lantern::figure
{
namespace
{
constexpr Vec3 Suit(0.85F);
constexpr Vec3 Trim(0.32F, 0.33F, 0.36F);
constexpr Vec3 Dark(0.045F, 0.05F, 0.06F);

/// A mesh for each material.
struct Meshes
{
    Mesh& cloth;
    Mesh& glass;
    Mesh& light;
};

Transform Place(const Vec3& center, const Vec3& halfSize, const Vec3& degrees = Vec3(0))
{
    return {center, RotationFromDegrees(degrees), halfSize};
}

void AddHead(const Meshes& meshes)
{
    Sculptor{meshes.cloth, Suit, {Head}}.AddBlob(Place({0, 1.605F, 0}, {0.165F, 0.155F, 0.165F}), 0.85F, 24);
    Sculptor{meshes.glass, Dark, {Head}}.AddBlob(Place({0, 1.595F, -0.075F}, {0.135F, 0.09F, 0.105F}), 0.7F, 24);
    for (const Side side : Sides)
    {
        Sculptor{meshes.light, Suit, {Head}}.AddBlob(
            Place({side.x * 0.05F, 1.6F, -0.174F}, {0.016F, 0.032F, 0.008F}, {0, side.x * -10, 0}), 0.8F, 9);
        Sculptor{meshes.cloth, Trim, {Head}}.AddBlob(
            Place({side.x * 0.158F, 1.595F, 0.01F}, {0.055F, 0.028F, 0.055F}, {0, 0, 90}), 0.85F);
    }
}

void AddTrunk(const Meshes& meshes)
{
    Sculptor{meshes.cloth, Suit, {Hips, Spine, Chest}, 0.09F}.AddLoft({{1.425F, 0, 0},
                                                                       {1.41F, 0.11F, 0.075F},
                                                                       {1.35F, 0.19F, 0.115F},
                                                                       {1.24F, 0.185F, 0.135F, 0, -0.008F},
                                                                       {1.12F, 0.155F, 0.115F},
                                                                       {1.01F, 0.14F, 0.105F},
                                                                       {0.96F, 0.135F, 0.1F},
                                                                       {0.94F, 0, 0}},
                                                                      16);
    Sculptor{meshes.cloth, Trim, {Hips}}.AddBlob(Place({0, 0.9F, 0.005F}, {0.168F, 0.11F, 0.116F}), 0.9F, 16);
    const Sculptor belt{meshes.cloth, Dark, {Hips}};
    belt.AddLoft(
        {{1.005F, 0, 0}, {1.002F, 0.145F, 0.112F}, {0.975F, 0.162F, 0.122F}, {0.945F, 0.16F, 0.118F}, {0.94F, 0, 0}},
        16);
    Sculptor{meshes.light, Suit, {Hips}}.AddBlob(Place({0, 0.972F, -0.12F}, {0.028F, 0.018F, 0.01F}), 0.6F, 9);
    Sculptor{meshes.cloth, Dark, {Chest}}.AddBlob(Place({0, 1.425F, 0}, {0.105F, 0.045F, 0.1F}));

    // The lantern on its back, which is what a player mostly sees.
    Sculptor{meshes.cloth, Trim, {Chest}}.AddBlob(Place({0, 1.235F, 0.125F}, {0.125F, 0.14F, 0.05F}), 0.5F, 16);
    Sculptor{meshes.light, Suit, {Chest}}.AddBlob(Place({0, 1.235F, 0.195F}, {0.052F, 0.085F, 0.05F}), 0.8F);
    for (const float y : {1.15F, 1.32F})
        Sculptor{meshes.cloth, Dark, {Chest}}.AddBlob(Place({0, y, 0.188F}, {0.066F, 0.025F, 0.066F}), 0.8F);
}

void AddArm(Mesh& mesh, Side side)
{
    const int shoulder = Shoulder + side.index;
    const int elbow = Elbow + side.index;
    const float x = side.x;
    Sculptor{mesh, Suit, {shoulder}}.AddBlob(Place({x * 0.225F, 1.325F, 0}, {0.078F, 0.08F, 0.082F}));
    Sculptor{mesh, Trim, {shoulder, elbow}, 0.05F}.AddLoft({{1.34F, 0, 0, x * 0.225F},
                                                            {1.31F, 0.052F, 0.056F, x * 0.228F},
                                                            {1.2F, 0.054F, 0.058F, x * 0.237F},
                                                            {1.12F, 0.047F, 0.05F, x * 0.243F},
                                                            {1.05F, 0.046F, 0.048F, x * 0.246F},
                                                            {1.0F, 0, 0, x * 0.248F}});
    Sculptor{mesh, Suit, {elbow}}.AddLoft({{1.075F, 0, 0, x * 0.245F},
                                           {1.05F, 0.052F, 0.054F, x * 0.246F},
                                           {0.97F, 0.061F, 0.063F, x * 0.25F},
                                           {0.88F, 0.052F, 0.054F, x * 0.254F},
                                           {0.862F, 0, 0, x * 0.255F}});
    const Sculptor glove{mesh, Dark, {Wrist + side.index}};
    glove.AddBlob(Place({x * 0.253F, 0.805F, 0}, {0.044F, 0.07F, 0.056F}), 0.8F);
    glove.AddBlob(Place({x * 0.255F, 0.865F, 0}, Vec3(0.04F)), 1, 9);
    glove.AddBlob(Place({x * 0.232F, 0.81F, -0.052F}, {0.021F, 0.04F, 0.021F}, {30, 0, 0}), 1, 9);
}

void AddLeg(Mesh& mesh, Side side)
{
    const int knee = Knee + side.index;
    const float x = side.x * 0.1F;
    Sculptor{mesh, Trim, {Thigh + side.index, knee}}.AddLoft({{0.95F, 0, 0, x * 0.85F},
                                                              {0.9F, 0.072F, 0.085F, x * 0.9F},
                                                              {0.77F, 0.087F, 0.095F, x},
                                                              {0.6F, 0.072F, 0.078F, x},
                                                              {0.52F, 0.064F, 0.068F, x},
                                                              {0.44F, 0.06F, 0.064F, x},
                                                              {0.36F, 0, 0, x}});
    const Sculptor shin{mesh, Suit, {knee}};
    shin.AddLoft({{0.46F, 0, 0, x},
                  {0.435F, 0.068F, 0.072F, x},
                  {0.33F, 0.076F, 0.084F, x, 0.008F},
                  {0.19F, 0.062F, 0.066F, x},
                  {0.12F, 0.062F, 0.066F, x},
                  {0.09F, 0, 0, x}});
    shin.AddBlob(Place({x, 0.48F, -0.045F}, {0.052F, 0.062F, 0.04F}), 1, 9);
    Sculptor{mesh, Dark, {Foot + side.index}}.AddBlob(Place({x, 0.06F, -0.048F}, {0.072F, 0.06F, 0.14F}), 0.6F, 16);
}
}

void AddBody(Model& model)
{
    model.materials = {
        {.roughness = 0.55F}, {.roughness = 0.15F}, {.baseColor = {0, 0, 0}, .emissive = {1.6F, 0.95F, 0.3F}}};
    for (std::uint32_t index = 0; index < model.materials.size(); ++index)
    {
        model.meshes.push_back({.material = index});
        model.parts.push_back({index});
    }
    const Meshes meshes{model.meshes[0], model.meshes[1], model.meshes[2]};
    AddHead(meshes);
    AddTrunk(meshes);
    for (const Side side : Sides)
    {
        AddArm(meshes.cloth, side);
        AddLeg(meshes.cloth, side);
    }
}
}
