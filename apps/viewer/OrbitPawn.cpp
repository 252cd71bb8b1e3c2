#include "OrbitPawn.h"

#include <lantern/assets/detail/Pose.h>
#include <lantern/client/GameViewportClient.h>
#include <lantern/gameplay/PlayerController.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr float FieldOfViewDegrees = 32;
const float ViewSlope = std::tan(glm::radians(FieldOfViewDegrees / 2));
}

OrbitPawn::OrbitPawn()
{
    AddComponent<CameraComponent>("Camera").fieldOfView = FieldOfViewDegrees;
}

Vec2 OrbitPawn::GetPictureSize() const
{
    return GetServices().Get<GameViewportClient>().GetSize();
}

void OrbitPawn::Show(std::shared_ptr<const Model> model, SkeletalMeshComponent& mesh)
{
    model_ = std::move(model);
    mesh_ = mesh;
    Frame();
}

void OrbitPawn::Frame()
{
    const Transform placement = mesh_->GetWorldTransform();
    const Vec3 size = model_->bounds.GetSize() * placement.scale;
    pivot_ = Vec3(0);
    // A card is best seen from the front, a long beast from the side, and a floor from above.
    const float deepness = std::min(size.z / std::max({size.x, size.y, 1e-6F}), 2.0F);
    yaw_ = 8 + 22 * deepness;
    pitch_ = -6 - 40 * size.z / std::max(size.z + 2 * size.y, 1e-6F);

    const Vec2 slopes = 0.88F * ViewSlope * GetPictureSize() / GetPictureSize().y;
    distance_ = 0;
    const Mat4 toView = glm::mat4_cast(glm::conjugate(GetAim())) * placement.ToMatrix();
    for (const ModelPart& part : model_->parts)
    {
        for (const Vec3& vertex : PlaceVertices(*model_, part, mesh_->GetPose()))
        {
            const Vec4 point = toView * Vec4(vertex, 1);
            distance_ =
                std::max(distance_, point.z + std::max(std::abs(point.x) / slopes.x, std::abs(point.y) / slopes.y));
        }
    }
    Place();
}

void OrbitPawn::Tick(float /*dt*/)
{
    const auto* player = Cast<PlayerController>(GetController());
    if (!player || !model_)
        return;
    const InputState& input = player->GetInput();
    const Vec2 drag = input.GetMouseDelta() / GetPictureSize().y;
    if (input.IsDown(Key::MouseLeft))
    {
        yaw_ -= 240 * drag.x;
        pitch_ = std::clamp(pitch_ - 240 * drag.y, -89.0F, 89.0F);
    }
    if (input.IsDown(Key::MouseRight) || input.IsDown(Key::MouseMiddle))
        pivot_ += GetAim() * Vec3(-drag.x, drag.y, 0) * (2 * ViewSlope * distance_);
    distance_ = std::clamp(distance_ * std::pow(0.88F, input.GetWheelDelta()), 0.01F, 1000.0F);
    if (input.WasPressed(Key::F))
        Frame();
    if (input.WasPressed(Key::Escape))
        GetGameInstance(*this)->RequestExitGame();
    Place();
}

void OrbitPawn::Place()
{
    const Vec3 eye = pivot_ - GetAim() * Forward * distance_;
    SetTransform({eye, GetAim()});
    if (!sun_)
    {
        sun_ = GetWorld().SpawnActor<Sun>();
        sun_->color = {1, 0.98F, 0.95F};
        sun_->skyColor = {0.45F, 0.58F, 0.85F};
        sun_->horizonColor = {0.62F, 0.66F, 0.72F};
        sun_->groundColor = {0.13F, 0.135F, 0.15F};
    }
    sun_->SetRotation(RotationFromDegrees({-38, yaw_ - 35, 0}));

    // The shadow's cascades are spent on the model, and not on the air before it.
    const float depth = glm::dot(-eye, GetAim() * Forward);
    FindComponent<CameraComponent>()->nearDistance = std::max(depth - 1.05F, distance_ / 100);
    sun_->shadowDistance = depth + 1;
}
}
