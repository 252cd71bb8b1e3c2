#include <lantern/editor/EditorEngine.h>
#include <lantern/modules/ModuleInterface.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/PhysicsScene.h>

#include <imgui.h>

namespace lantern
{
namespace
{
/// From its origin down to the underside of its own solid bodies, or 0 if it has none there.
float MeasureHeightOfOrigin(const Actor& actor)
{
    float height = 0;
    for (const BodyComponent* body : actor.FindComponents<BodyComponent>())
    {
        if (body->IsTrigger() || body->GetShape() == BodyShape::TriangleMesh)
            continue;
        const Transform place = body->GetWorldTransform();
        const Vec3 half = body->GetSize() * place.scale / 2.0F;
        const float reach = body->GetShape() == BodyShape::Sphere
                                ? half.y
                                : glm::dot(glm::abs(glm::conjugate(place.rotation) * Up), glm::abs(half));
        height = std::max(height, actor.GetLocation().y - place.location.y + reach);
    }
    return height;
}

Result<> DropToFloor(EditorEngine& editor)
{
    constexpr float Farthest = 1000;
    std::vector<std::pair<Name, Transform>> places;
    for (const Actor* actor : editor.GetSelection())
    {
        Transform place = actor->GetTransform();
        const auto floor =
            PhysicsScene::Of(*actor).Raycast(place.location, place.location - Up * Farthest, {.ignoredActor = actor});
        if (!floor || !actor->GetRoot())
            continue;
        place.location.y = floor->point.y + MeasureHeightOfOrigin(*actor);
        places.emplace_back(actor->GetName(), place);
    }
    if (places.empty())
        return BadInput("select actors that have something solid below them");
    return editor.SetTransforms("Drop to floor", places);
}

bool EditLayerMask(Json& value)
{
    constexpr unsigned LayerCount = 32;
    auto mask = static_cast<unsigned>(value.AsInteger());
    const std::string summary = mask == ~0U                 ? "All layers"
                                : std::has_single_bit(mask) ? Format("Layer {}", std::countr_zero(mask))
                                                            : Format("{} layers", std::popcount(mask));
    if (!ImGui::BeginCombo("##Layers", summary.c_str(), ImGuiComboFlags_HeightLarge))
        return false;
    bool hasChanged = ImGui::CheckboxFlags("All", &mask, ~0U);
    for (unsigned layer = 0; layer < LayerCount; ++layer)
    {
        if (layer % 4 != 0)
            ImGui::SameLine();
        hasChanged |= ImGui::CheckboxFlags(Format("{:02}", layer).c_str(), &mask, 1U << layer);
    }
    ImGui::EndCombo();
    value = mask;
    return hasChanged;
}

class LevelToolsModule final : public ModuleInterface
{
public:
    Result<> StartupModule(Engine& engine) override
    {
        if (EditorEngine* editor = EditorEngine::Of(engine))
        {
            editor->AddMenuItem(*this, "Tools/Drop to floor", [editor] { return DropToFloor(*editor); });
            editor->AddPropertyEditor(*this, "BodyComponent.Mask", EditLayerMask);
        }
        return {};
    }
};
}
}

LN_MODULE(lantern::LevelToolsModule)
