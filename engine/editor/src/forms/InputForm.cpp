#include "src/forms/ObjectForm.h"

#include <lantern/core/Text.h>
#include <lantern/gameplay/InputContext.h>

namespace lantern::editor
{
namespace
{
constexpr Enumerator HidingModes[] = {{"BoundKeys", 0}, {"AllKeys", 1}, {"NoKeys", 2}};
constexpr Type HidesType{.kind = Type::Kind::Enum, .enumerators = HidingModes};

std::vector<std::string> ListKeyNames()
{
    std::vector<std::string> names;
    for (int key = 1; key < std::to_underlying(Key::Count); ++key)
        if (std::string name = GetKeyName(static_cast<Key>(key)); name != Format("Key{}", key))
            names.push_back(std::move(name));
    return names;
}

std::vector<std::string> ListAxisPresets()
{
    return {"WASD",
            "Arrows",
            "Mouse",
            "MouseWheel",
            "GamepadDPad",
            "GamepadLeftStick",
            "GamepadRightStick",
            "Keys of your own"};
}

/// A file may give one binding without the brackets.
Json AsBindingList(const Json& bindings)
{
    Json list = bindings.GetKind() == Json::Kind::Array ? bindings : Json::Array();
    if (bindings.GetKind() == Json::Kind::String || bindings.GetKind() == Json::Kind::Object)
        list.Add(bindings);
    return list;
}

std::string DescribeBinding(const Json& binding)
{
    std::vector<std::string> keys;
    ForEachText(binding, [&](const Json& text) { keys.push_back(text.AsString()); });
    return keys.empty() ? "(no key)" : Join(keys, " ");
}

bool EditAxisBinding(Session& session, Json& binding)
{
    const Json old = binding.GetKind() == Json::Kind::String ? With(Json(), {"Keys"}, binding) : binding;
    Json edited = old;
    for (const char* direction : {"Left", "Right", "Down", "Up", "Negative", "Positive"})
    {
        std::string key = GetAt(old, {direction}).AsString();
        if (key.empty() && (old.Find("Keys") || std::string_view(direction).ends_with("tive")))
            continue;
        ImGui::PushID(direction);
        if (Picker(key, &ListKeyNames))
            edited = With(old, {direction}, key);
        ImGui::PopID();
        ImGui::SameLine();
        ShowText(direction, theme::Dim);
    }
    for (const auto& [name, usual] : {std::pair("Scale", 1.0), {"DeadZone", 0.2}})
    {
        const bool isScale = usual == 1;
        Json value = old.Find(name) ? *old.Find(name) : usual;
        if (isScale && value.IsNumber())
            value = ParseLiteral(Format("[{0}, {0}]", value.AsNumber()));
        ImGui::PushID(name);
        if (EditPlainValue(
                session, {name, isScale ? &types::Vector2 : &types::Float, {}, isScale ? -1e4 : 0, isScale ? 1e4 : 0.9},
                value))
            edited = With(old, {name}, value);
        ImGui::PopID();
        ImGui::SameLine();
        ShowText(SplitWords(name), theme::Dim);
    }
    binding = AreEqual(old, edited) ? binding : edited;
    return !AreEqual(old, edited);
}

void DrawBindings(Session& session, const JsonPath& path, const Json& bindings, bool isAxis)
{
    constexpr std::size_t MostBindings = 16;
    for (std::size_t index = 0; index < bindings.GetItems().size(); ++index)
    {
        Json binding = bindings.GetItems()[index];
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Button((DescribeBinding(binding) + "###Binding").c_str()))
            ImGui::OpenPopup("Binding");
        if (ImGui::BeginPopup("Binding"))
        {
            if (isAxis && EditAxisBinding(session, binding))
                SetLater(session, "Change binding", path, WithItem(bindings, index, binding));
            if (ImGui::MenuItem("Remove"))
                SetLater(session, "Remove binding", path, WithItem(bindings, index, std::nullopt));
            ImGui::EndPopup();
        }
        ImGui::PopID();
        ImGui::SameLine();
    }
    if (bindings.GetItems().size() < MostBindings && IconButton("+", "Add a binding"))
        ImGui::OpenPopup("Add");
    NameControl("Bind." + path.back());
    if (!ImGui::BeginPopup("Add"))
        return;
    if (const std::optional<std::string> chosen = ChooseFrom(isAxis ? &ListAxisPresets : &ListKeyNames))
    {
        Json more = bindings;
        more.Add(chosen->contains(' ') ? ParseLiteral(R"({"Left": "Q", "Right": "E"})") : Json(*chosen));
        SetLater(session, "Add binding", path, more);
    }
    ImGui::EndPopup();
}

void DrawBindingTable(Session& session, const std::string& table)
{
    const Json& entries = GetAt(session.GetActive()->GetDocument().GetHeader(), {table});
    if (!Section(table))
        return;
    ImGui::PushID(table.c_str());
    for (const Json& entry : entries.GetItems())
    {
        ImGui::PushID(entry.GetKey().c_str());
        if (IconButton("✕", "Remove it"))
            SetLater(session, "Remove " + entry.GetKey(), {table, entry.GetKey()}, std::nullopt);
        ImGui::SameLine();
        ShowText(entry.GetKey());
        ImGui::SameLine(Scaled(200));
        DrawBindings(session, {table, entry.GetKey()}, AsBindingList(entry), table == "Axes");
        ImGui::PopID();
    }
    std::string name;
    ImGui::SetNextItemWidth(Scaled(220));
    if (ImGui::InputTextWithHint("##New", "New name, then Enter", &name, ImGuiInputTextFlags_EnterReturnsTrue) &&
        !Trim(name).empty() && !entries.Find(Trim(name)))
        SetLater(session, "Add " + name, {table, std::string(Trim(name))}, Json::Array());
    NameControl("New." + table);
    ImGui::PopID();
}
}

void DrawInputForm(Session& session)
{
    if (Section("Context"))
    {
        Form form(session, "Context");
        form.RowAt({"Priority", &types::Integer, "Higher contexts see a key first."}, {"Priority"}, 0);
        form.RowAt({"StartsActive", &types::Bool, "Otherwise a pawn or the game activates it."}, {"StartsActive"},
                   true);
        form.RowAt({"Hides", &HidesType, "The keys that the contexts below do not get."}, {"Hides"}, "BoundKeys");
    }
    DrawBindingTable(session, "Actions");
    DrawBindingTable(session, "Axes");
}
}
