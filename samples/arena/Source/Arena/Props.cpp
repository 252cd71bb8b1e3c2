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
    mesh.SetMaterial("/Game/Materials/Ashlar.lmaterial");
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
        mesh.SetMaterial("/Game/Materials/Ashlar.lmaterial");
        mesh.SetColor(color);
    }
}

Water::Water()
{
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Plane);
    mesh.SetRelativeLocation(Up * 0.5F);
    mesh.SetMaterial("/Game/Materials/Pool.lmaterial");
    mesh.SetCastsShadow(false);
}

Lava::Lava()
{
    damagePerSecond = 60;
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Cube);
    mesh.SetMaterial("/Game/Materials/Lava.lmaterial");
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

    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel("/Game/Models/Crate.glb");
    mesh.SetRelativeScale(Vec3(Side));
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
