// The control for each kind of value that has no parts.
#include "src/forms/Form.h"

#include <lantern/assets/Figure.h>
#include <lantern/assets/detail/AssetKind.h>
#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
bool DragNumber(const Field& field, double& number, float speed)
{
    const bool isBounded = field.max - field.min <= 1000;
    const double least = std::max(field.min, -1e30);
    const double most = std::min(field.max, 1e30);
    return ImGui::DragScalar("##Number", ImGuiDataType_Double, &number,
                             isBounded ? std::min(speed, static_cast<float>(most - least) / 200) : speed, &least, &most,
                             "%.6g", ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
}

/// What is typed stays exact, and what is dragged loses its noise.
Json ToNumberJson(const Field& field, double number, bool isDouble)
{
    const double kept =
        std::clamp(ImGui::GetIO().WantTextInput ? number : std::round(number * 1e4) / 1e4, field.min, field.max);
    const Json asFloat = static_cast<float>(kept);
    return isDouble || asFloat.AsNumber() < field.min || asFloat.AsNumber() > field.max ? Json(kept) : asFloat;
}

bool EditNumbers(const Field& field, Json& value, std::size_t count, float speed)
{
    const float gap = Scaled(3);
    const float width = (ImGui::CalcItemWidth() + gap) / static_cast<float>(count) - gap;
    Json numbers = Json::Array();
    bool isEdited = false;
    for (std::size_t index = 0; index < count; ++index)
    {
        const Json old = index < value.GetItems().size() ? value.GetItems()[index] : Json(0);
        double number = old.AsNumber() + 0.0; // Not -0
        if (index > 0)
            ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(index));
        ImGui::SetNextItemWidth(width);
        const bool hasChanged = DragNumber(field, number, speed);
        ImGui::PopID();
        NameControl(Format("{}.{}", field.subject, "XYZW"[index]));
        if (const Rect area = GetItemArea(); count == 3)
            ImGui::GetWindowDrawList()->AddRectFilled(ToIm(area.min), {area.min.x + Scaled(2), area.max.y},
                                                      theme::Axes[index]);
        numbers.Add(hasChanged ? ToNumberJson(field, number, false) : old);
        isEdited |= hasChanged;
    }
    value = isEdited ? numbers : value;
    return isEdited;
}

bool EditInteger(const Field& field, Json& value)
{
    const unsigned bits = std::min<unsigned>(field.type->size * 8 - (field.type->isSigned ? 1 : 0), 62);
    const double limit = std::ldexp(1.0, static_cast<int>(bits));
    const auto least = static_cast<ImS64>(std::ceil(std::max(field.min, field.type->isSigned ? -limit : 0)));
    const auto most = static_cast<ImS64>(std::min(field.max, limit - 1));
    ImS64 number = value.GetKind() == Json::Kind::Integer ? value.AsInteger() : std::llround(value.AsNumber());
    if (!ImGui::DragScalar("##Number", ImGuiDataType_S64, &number, 0.1F, &least, &most, nullptr,
                           ImGuiSliderFlags_AlwaysClamp))
        return false;
    value = number;
    return true;
}

// Files hold linear light, and a picker must show what the eye sees.
bool EditColor(Json& value)
{
    const Vec4 linear =
        value.IsNumber() ? Vec4(Vec3(static_cast<float>(value.AsNumber())), 1) : ToVector(value, Vec4(1));
    Vec4 shown(glm::pow(glm::max(Vec3(linear), 0.0F), Vec3(1 / 2.2F)), linear.a);
    if (ImGui::ColorButton("##Color", {shown.r, shown.g, shown.b, shown.a},
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_AlphaPreviewHalf,
                           {ImGui::CalcItemWidth(), 0}))
        ImGui::OpenPopup("Color");
    if (!ImGui::BeginPopup("Color"))
        return false;
    constexpr ImGuiColorEditFlags Flags = ImGuiColorEditFlags_HDR | ImGuiColorEditFlags_Float |
                                          ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                          ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_DisplayHex;
    const bool isEdited = ImGui::ColorPicker4("##Picker", &shown.r, Flags);
    ImGui::EndPopup();
    if (!isEdited)
        return false;
    value = ToRoundedJson(glm::pow(glm::max(Vec3(shown), 0.0F), Vec3(2.2F)));
    if (shown.a != 1)
        value.Add(ToRoundedJson(std::clamp(shown.a, 0.0F, 1.0F)));
    return true;
}

bool EditEnum(const Type& type, Json& value)
{
    const auto current = std::ranges::find_if(
        type.enumerators, [&](const Enumerator& each) { return EqualsIgnoringCase(each.name, value.AsString()); });
    const std::int64_t bits = current != type.enumerators.end() ? current->value : GetAt(value, {"Number"}).AsInteger();
    if (!ImGui::BeginCombo("##Enum", current != type.enumerators.end() ? SplitWords(current->name).c_str()
                                     : bits == 0                       ? "None"
                                                                       : "Several"))
        return false;
    bool isEdited = false;
    for (const Enumerator& each : type.enumerators)
    {
        const bool isFlag = type.isFlags && each.value != 0;
        if (ImGui::MenuItem(SplitWords(each.name).c_str(), nullptr,
                            isFlag ? (bits & each.value) == each.value : bits == each.value))
        {
            const std::int64_t chosen = !isFlag                             ? each.value
                                        : (bits & each.value) == each.value ? bits & ~each.value
                                                                            : bits | each.value;
            const auto named = std::ranges::find(type.enumerators, chosen, &Enumerator::value);
            value = named != type.enumerators.end() ? Json(named->name) : With(Json(), {"Number"}, chosen);
            isEdited = true;
        }
        NameControl(Format("Choice.{}", each.name));
    }
    ImGui::EndCombo();
    return isEdited;
}

// A path's type does not say what it leads to, but its name or its present value nearly always does.
std::vector<std::string> ListAssetsFor(const Session& session, const Field& field, const std::string& current)
{
    const std::string name = ToLower(field.subject.substr(field.subject.find('.') + 1));
    const auto hints = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return name.contains(word); });
    };
    if (hints({"level", "defaultmap", "maps"}))
        return session.content.ListMaps();
    const std::string sample = hints({"material", "parent"})                    ? "A.lmaterial"
                               : hints({"model", "mesh"})                       ? "A.glb"
                               : hints({"sound", "music"})                      ? "A.wav"
                               : hints({"texture", "image", "panorama", "map"}) ? "A.png"
                               : hints({"shader"})                              ? "A.lshader"
                                                                                : current;
    std::vector<std::string> paths;
    if (FindAssetKind(sample) == AssetKind::Model)
        for (const char* shape : {"Cube", "Sphere", "Capsule", "Cylinder", "Cone", "Plane"})
            paths.push_back(Format("/Engine/Shapes/{}", shape));
    for (const auto& [path, entry] : session.content.GetFiles())
        if (GetExtension(sample).empty() ||
            (FindAssetKind(sample) ? FindAssetKind(sample) == FindAssetKind(path)
                                   : EqualsIgnoringCase(GetExtension(sample), GetExtension(path))))
            paths.push_back(path);
    return paths;
}

std::vector<std::string> ListObjectsFor(const Session& session, const Type& type)
{
    const GameInstance* game = session.play.IsActive() ? session.play.GetInspected() : nullptr;
    const World* world = game ? game->GetWorld() : session.stage.GetWorld();
    std::vector<std::string> names;
    const bool isSoft = type.kind == Type::Kind::SoftHandle;
    for (const Level* level : world ? world->GetLevels() : std::vector<Level*>())
        if (isSoft || level == &world->GetPersistentLevel())
            level->ForEachActor([&](const Actor& actor) {
                if (level->FindActor(actor.GetName()) != &actor || actor.IsA<WorldSettings>())
                    return;
                const std::string name = Format("{}{}", isSoft ? level->GetPath() + ":" : "", actor.GetName());
                if (actor.GetClass().IsChildOf(type.getBaseClass()))
                    names.push_back(name);
                actor.ForEachComponent([&](const ActorComponent& component) {
                    if (component.GetClass().IsChildOf(type.getBaseClass()))
                        names.push_back(Format("{}.{}", name, component.GetName()));
                });
            });
    std::ranges::sort(names);
    return names;
}

bool EditReference(Session& session, const Field& field, Json& value)
{
    using enum Type::Kind;
    const Type& type = *field.type;
    const bool isAsset = type.kind == Asset || type.kind == SoftAsset;
    std::string text = value.AsString();
    const auto list = [&] {
        std::vector<std::string> choices = isAsset ? ListAssetsFor(session, field, text)
                                           : type.kind == Class
                                               ? session.content.ListClasses(session.GetClasses(), type.getBaseClass())
                                               : ListObjectsFor(session, type);
        choices.insert(choices.begin(), "");
        return choices;
    };
    bool isEdited = Picker(text, list, isAsset || type.kind == SoftHandle);
    if (const std::optional<std::string> dropped = AcceptDrop(type.kind == Handle ? DraggedActor : DraggedContent))
    {
        text = type.kind == Class ? std::string(GetStem(*dropped)) : std::string(detail::GetLevelPath(*dropped));
        isEdited = true;
    }
    if (isEdited)
        value = text.empty() ? Json() : Json(text);
    return isEdited;
}
}

bool EditPlainValue(Session& session, const Field& field, Json& value)
{
    using enum Type::Kind;
    const Type& type = *field.type;
    const auto keep = [&](bool isEdited, const Json& edited) {
        value = isEdited ? edited : value;
        return isEdited;
    };
    bool isOn = value.AsBool();
    double number = value.AsNumber();
    std::string text = value.AsString();
    switch (type.kind)
    {
    case Bool: return ImGui::Checkbox("##Bool", &isOn) && keep(true, isOn);
    case Integer: return EditInteger(field, value);
    case Float:
    case Double:
        return DragNumber(field, number, std::max(0.02F, static_cast<float>(std::abs(number)) / 200)) &&
               keep(true, ToNumberJson(field, number, type.kind == Double));
    case String:
    case Name: return ImGui::InputText("##Text", &text) && keep(true, text);
    case Vector: return EditNumbers(field, value, type.size / sizeof(float), 0.02F);
    case Rotation: {
        Json degrees = ToDegreesJson(value);
        return EditNumbers(field, degrees, 3, 0.5F) && keep(true, degrees);
    }
    case Color: return EditColor(value);
    case Enum: return EditEnum(type, value);
    case Struct:
    case Array:
    case Map: return false;
    default: return EditReference(session, field, value);
    }
}
}
