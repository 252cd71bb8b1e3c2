// Beside the canvas: the selected node's settings and inputs, and the Blueprint's variables.
#include "src/forms/Form.h"
#include "src/graph/GraphCanvas.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
/// One of a node's own keys, whose kind only its name and its value tell. A table is typed as JSON.
bool EditNodeSetting(Form& form, const graphs::SettingView& setting, Json& value)
{
    const bool isSwitch = setting.key == "Replaces" || setting.key == "Unreliable";
    const bool isTable = setting.key == "Parameters" || setting.key == "Takes";
    static constexpr Type Names{.kind = Type::Kind::Array, .getItemType = []() -> const Type& { return types::Text; }};
    static constexpr Type NamesByName{.kind = Type::Kind::Map, .getItemType = Names.getItemType};
    const Type& type = isSwitch                    ? types::Bool
                       : setting.key == "Interval" ? types::Float
                       : !isTable                  ? types::Text
                       : setting.key == "Takes"    ? Names
                                                   : NamesByName;
    const Form::Change change =
        form.Row({.name = setting.key, .type = &type, .min = 0, .subject = "Setting." + setting.key}, value,
                 value.GetKind() != Json::Kind::Null);
    if (change == Form::Change::Reset)
        value = {};
    return change != Form::Change::None;
}
}

void GraphCanvas::DrawNodeForm(const graphs::NodeView& node)
{
    if (!Section("Node", node.id))
        return;
    ShowWrapped(node.errors.empty() ? node.tooltip : Join(node.errors, "\n"),
                node.errors.empty() ? theme::Dim : theme::Error);
    Form form(session_, "Node");
    for (const graphs::SettingView& setting : node.settings)
        if (Json value = setting.value; EditNodeSetting(form, setting, value))
            session_.AssignLater("Set " + setting.key, graphs::SetSetting(document_, node.id, setting.key, value));
    for (const graphs::PinView& pin : node.inputs)
    {
        if (pin.isFlow || pin.isLinked)
            continue;
        // A pin that takes any type gets a number.
        const Field field{.name = pin.name,
                          .type = pin.type ? pin.type : &types::Float,
                          .comment = pin.typeName,
                          .subject = "Input." + pin.name};
        Json value = pin.literal;
        if (const Form::Change change = form.Row(field, value, pin.hasLiteral); change != Form::Change::None)
            session_.AssignLater("Set " + pin.name, graphs::SetLiteral(document_, node.id, pin.name,
                                                                       change == Form::Change::Reset ? Json() : value));
    }
}

void GraphCanvas::DrawVariable(const Json& variable)
{
    const std::string& name = variable.GetKey();
    const Json declared = variable.GetKind() == Json::Kind::String ? With(Json(), {"Type"}, variable) : variable;
    std::string type = GetAt(declared, {"Type"}).AsString();
    ImGui::PushID(name.c_str());
    if (IconButton("✕", "Remove this variable"))
        session_.AssignLater("Remove variable", graphs::SetVariable(document_, name, {}));
    ImGui::SameLine(0, 0);
    const bool isOpen =
        ImGui::TreeNodeEx("Variable", ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen, "%s: %s",
                          name.c_str(), type.c_str());
    NameControl("Variable." + name);
    if (isOpen)
    {
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (Picker(type, [this] { return view_->ListVariableTypes(session_.content.ListBlueprints()); }, true))
            session_.AssignLater("Set the type", graphs::SetVariable(document_, name, With(declared, {"Type"}, type)));
        Tooltip("For a list, type its name, like List<Actor>");
        NameControl(Format("Variable.{}.Type", name));
        Form form(session_, "Variable");
        if (const Type* known = view_->FindVariableType(name))
            form.RowAt({.name = "Default", .type = known, .subject = Format("Variable.{}.Default", name)},
                       {"Defaults", name}, {});
        for (const auto& [key, help] : {std::pair("Edit", "Whether each placed actor may have its own value."),
                                        {"Replicated", "Whether the server sends it to the clients."}})
            if (Json isOn = GetAt(declared, {key}); form.Row({.name = key,
                                                              .type = &types::Bool,
                                                              .comment = help,
                                                              .subject = Format("Variable.{}.{}", name, key)},
                                                             isOn, false) == Form::Change::Edited)
                session_.AssignLater(
                    Format("Set {}", key),
                    graphs::SetVariable(document_, name,
                                        With(declared, {key}, isOn.AsBool() ? std::optional(isOn) : std::nullopt)));
    }
    ImGui::PopID();
}

void GraphCanvas::DrawVariables()
{
    if (!Section("Variables"))
        return;
    const Json& variables = GetAt(document_, {"Variables"});
    for (const Json& variable : variables.GetItems())
        DrawVariable(variable);
    std::string name;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##New", "New variable, then Enter", &name,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CharsNoBlank) &&
        !name.empty() && !variables.Find(name))
        session_.AssignLater("Add variable", graphs::SetVariable(document_, name, With(Json(), {"Type"}, "float")));
    NameControl("New.Variables");
}
}
