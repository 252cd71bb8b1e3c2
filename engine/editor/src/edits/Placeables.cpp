#include "src/edits/Placeables.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/GameNetworkManager.h>
#include <lantern/gameplay/GameSession.h>
#include <lantern/gameplay/GameStateBase.h>
#include <lantern/gameplay/PlayerCameraManager.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/gameplay/PlayerState.h>

namespace lantern::editor
{
namespace
{
Json MakeSolid(const std::string& model, std::string_view shape)
{
    Json entry = ParseLiteral(
        R"({"Class": "Actor", "Components": {"Body": {"Class": "BodyComponent"}, "Mesh": {"Class": "MeshComponent"}}})");
    if (shape != "Box")
        entry = With(entry, {"Components", "Body", "Shape"}, shape);
    if (shape != "Box" && shape != "Sphere")
        entry = With(entry, {"Components", "Body", "Model"}, model);
    return With(entry, {"Components", "Mesh", "Model"}, model);
}

Json MakeHolder(const std::string& component, std::string_view className)
{
    return With(With(Json(), {"Class"}, "Actor"), {"Components", component, "Class"}, className);
}

struct BasicPlaceable
{
    std::string label;
    std::string name;
    Json entry;
};

std::vector<BasicPlaceable> MakeBasicPlaceables()
{
    return {{"Solid cube", "Cube", MakeSolid("/Engine/Shapes/Cube", "Box")},
            {"Solid sphere", "Sphere", MakeSolid("/Engine/Shapes/Sphere", "Sphere")},
            {"Solid cylinder", "Cylinder", MakeSolid("/Engine/Shapes/Cylinder", "Convex")},
            {"Solid cone", "Cone", MakeSolid("/Engine/Shapes/Cone", "Convex")},
            {"Point light", "Light", MakeHolder("Light", "PointLightComponent")},
            {"Spot light", "Spot",
             With(MakeHolder("Light", "SpotLightComponent"), {"Rotation"}, ToRoundedJson({-60, 0, 0}))},
            {"Trigger box", "Trigger",
             With(MakeHolder("Body", "BodyComponent"), {"Components", "Body", "IsTrigger"}, true)},
            {"Empty actor", "Empty", MakeHolder("Root", "SceneComponent")}};
}
}

std::vector<std::string> ListBasicPlaceables()
{
    return {std::from_range, MakeBasicPlaceables() | std::views::transform(&BasicPlaceable::label)};
}

std::vector<std::string> ListPlaceableClasses(const ContentIndex& content, const ClassRegistry& classes)
{
    const std::array unplaced{&ClassOf<GameRules>(),           &ClassOf<GameStateBase>(), &ClassOf<GameSession>(),
                              &ClassOf<GameNetworkManager>(),  &ClassOf<PlayerState>(),   &ClassOf<Controller>(),
                              &ClassOf<PlayerCameraManager>(), &ClassOf<WorldSettings>()};
    std::vector<std::string> names = content.ListClasses(classes, ClassOf<Actor>());
    std::erase_if(names, [&](const std::string& name) {
        const Class& type = *content.FindCompiledClass(classes, name);
        return name == "Actor" ||
               std::ranges::any_of(unplaced, [&](const Class* base) { return type.IsChildOf(*base); });
    });
    return names;
}

Result<> Place(Editing& editing, const std::string& what, const Vec3& location)
{
    for (const BasicPlaceable& basic : MakeBasicPlaceables())
        if (basic.label == what)
            return editing.AddAt(basic.name, basic.entry, location);
    std::string name(what.starts_with('/') ? GetStem(what) : what);
    std::ranges::replace(name, '.', '_');
    if (FindAssetKind(what) == AssetKind::Model)
        return editing.AddAt(name, MakeSolid(what, "TriangleMesh"), location);
    if (FindAssetKind(what) == AssetKind::Sound)
        return editing.AddAt(name, With(MakeHolder("Audio", "AudioComponent"), {"Components", "Audio", "Sound"}, what),
                             location);
    if (what.starts_with('/') && FindDocumentKind(what) != DocumentKind::Blueprint)
        return BadInput("{} cannot be placed: that takes a model, a sound or a Blueprint", what);
    return editing.AddClassAt(name, location);
}
}
