#include "Props.h"

#include "Layers.h"

#include <lantern/assets/Primitives.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/MeshComponent.h>
#include <lantern/world/World.h>

using namespace lantern;

Block::Block()
{
    AddComponent<BodyComponent>("Body").SetLayer(layer::Scenery);
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Cube);
    mesh.SetColor({0.5F, 0.48F, 0.44F});
}

Stairs::Stairs()
{
    AddComponent<SceneComponent>("Root");
}

void Stairs::OnConstruction()
{
    for (int step = 0; step < steps; ++step)
    {
        const Vec3 size(1.0 / steps, (step + 1.0) / steps, 1);
        const Transform place{.location = Vec3((step + 0.5) / steps - 0.5, (size.y - 1) / 2, 0), .scale = size};
        AddComponent<BodyComponent>(Format("Body{}", step),
                                    [&](BodyComponent& body) { body.SetRelativeTransform(place); });
        auto& mesh = AddComponent<MeshComponent>(Format("Mesh{}", step));
        mesh.SetModel(shapes::Cube);
        mesh.SetRelativeTransform(place);
        mesh.SetColor(color);
    }
}

Water::Water()
{
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Cube);
    mesh.SetColor({0.02F, 0.3F, 0.55F});
    mesh.SetRoughness(0.12F);
    mesh.SetCastsShadow(false);
}

Lava::Lava()
{
    damagePerSecond = 60;
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Cube);
    mesh.SetColor({1, 0.16F, 0.01F});
    mesh.SetGlow(1.5F);
    mesh.SetCastsShadow(false);

    auto& fence = AddComponent<BodyComponent>("Fence");
    fence.SetBox({1, 20, 1});
    fence.SetLayer(layer::Navigation);
    fence.SetMask(layer::Bit(layer::Navigation));
}

Crate::Crate()
{
    auto& body = AddComponent<BodyComponent>("Body");
    body.SetBox(Vec3(Side));
    body.SetMotion(BodyMotion::Dynamic);
    body.SetLayer(layer::Crates);
    body.SetMass(6);
    SetNet({.relevancy = Relevancy::Nearby});

    const auto addBoard = [&](Name name, const Vec3& size, Color color) {
        auto& mesh = AddComponent<MeshComponent>(name);
        mesh.SetModel(shapes::Cube);
        mesh.SetRelativeScale(size * Side);
        mesh.SetColor(color);
    };
    addBoard("Wood", Vec3(0.95F), {0.55F, 0.29F, 0.1F});
    addBoard("Strap", {1, 0.16F, 1}, {0.16F, 0.08F, 0.04F});
    addBoard("CrossStrap", {0.16F, 0.99F, 0.99F}, {0.16F, 0.08F, 0.04F});
}

CrateStack::CrateStack()
{
    AddComponent<SceneComponent>("Root");
}

void CrateStack::BeginPlay()
{
    if (!HasAuthority())
        return;
    for (int row = 0; row < rows; ++row)
    {
        const int count = rows - row;
        for (int place = 0; place < count; ++place)
        {
            const Vec3 offset((place - (count - 1) / 2.0) * 1.08, row + 0.5, 0);
            GetWorld().SpawnActor<Crate>(GetTransform() * Transform{offset * Crate::Side});
        }
    }
}
