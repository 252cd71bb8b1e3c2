#include "Spinner.h"

#include <lantern/assets/Primitives.h>
#include <lantern/scene/MeshComponent.h>

using namespace lantern;

Spinner::Spinner()
{
    auto& mesh = AddComponent<MeshComponent>("Mesh");
    mesh.SetModel(shapes::Cube);
    mesh.SetColor({1, 0.45F, 0.08F});
}

void Spinner::Tick(float dt)
{
    SetRotation(glm::normalize(RotationFromDegrees({0, degreesPerSecond * dt, 0}) * GetRotation()));
}

void Spinner::Reverse()
{
    degreesPerSecond = -degreesPerSecond;
}
