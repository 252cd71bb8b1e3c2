#include "src/forms/Form.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
Json MakeNewItem(const Field& field, const Type& type)
{
    using enum Type::Kind;
    const double zero = std::clamp(0.0, field.min, std::max(field.min, field.max));
    Json numbers = Json::Array();
    for (std::size_t index = 0; index < (type.kind == Vector ? type.size / sizeof(float) : 3); ++index)
        numbers.Add(type.kind == Color ? 1.0 : zero);
    switch (type.kind)
    {
    case Bool: return false;
    case Integer:
    case Float:
    case Double: return zero;
    case String:
    case Name: return "";
    case Vector:
    case Rotation:
    case Color: return numbers;
    case Enum: return type.enumerators.empty() ? With(Json(), {"Number"}, 0) : Json(type.enumerators.front().name);
    case Struct:
    case Map: return Json::Object();
    case Array: return Json::Array();
    default: return {};
    }
}
}

bool HasParts(const Type& type)
{
    return type.kind == Type::Kind::Struct || type.kind == Type::Kind::Array || type.kind == Type::Kind::Map;
}

void SetLater(Session& session, const std::string& title, const JsonPath& path, const std::optional<Json>& value)
{
    session.EditLater(title, [=](Editing& editing) {
        Document& document = editing.document;
        document.Assign(
            With(document.GetKind() == DocumentKind::Map ? document.GetHeader() : document.ToJson(), path, value));
        return Result<>();
    });
}

Field Field::Of(const Property& property, std::string_view holderName)
{
    return {std::string(property.name),
            &property.getType(),
            property.comment,
            property.min,
            property.max,
            Format("{}.{}", holderName, property.name)};
}

Form::Form(Session& session, const char* id)
    : session_(session), isOpen_(ImGui::BeginTable(id, 3, ImGuiTableFlags_NoSavedSettings))
{
    if (!isOpen_)
        return;
    ImGui::TableSetupColumn("Label", ImGuiTableColumnFlags_WidthStretch, 0.38F);
    ImGui::TableSetupColumn("Value", ImGuiTableColumnFlags_WidthStretch, 0.62F);
    ImGui::TableSetupColumn("Button", ImGuiTableColumnFlags_WidthFixed, Scaled(18));
}

Form::~Form()
{
    if (isOpen_)
        ImGui::EndTable();
}

Form::Change Form::Row(const Field& field, Json& value, bool isOverridden)
{
    return isOpen_ ? DrawRow(field, value, isOverridden ? "↺" : nullptr, "Reset to the default", isOverridden)
                   : Change::None;
}

void Form::RowAt(const Field& field, const JsonPath& path, const Json& usual)
{
    const Json* own = FindAt(session_.GetActive()->GetDocument().GetHeader(), path);
    Json value = own ? *own : usual;
    if (const Change change = Row(field, value, own != nullptr); change != Change::None)
        SetLater(session_, "Set " + field.name, path,
                 change == Change::Reset || AreEqual(value, usual) ? std::nullopt : std::optional(value));
}

Form::Change Form::DrawRow(const Field& field, Json& value, const char* button, const char* buttonTip, bool isLit)
{
    const auto custom = std::ranges::find_last_if(session_.propertyEditors, [&](const PropertyEditor& each) {
        return each.owner.IsAlive() && (each.subject == field.subject || each.subject == field.type->name);
    });
    const std::string label = SplitWords(field.name);
    ImGui::PushID(field.name.c_str());
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    const bool unfolds = custom.empty() && HasParts(*field.type);
    ImGui::PushStyleColor(ImGuiCol_Text, isLit ? theme::Text : theme::Dim);
    const bool isUnfolded =
        unfolds && ImGui::TreeNodeEx("Parts", ImGuiTreeNodeFlags_SpanAvailWidth, "%s", label.c_str());
    ImGui::PopStyleColor();
    if (!unfolds)
        ShowText(label, isLit ? theme::Text : theme::Dim);
    NameControl("Label." + field.subject);
    Tooltip(field.comment.empty() ? label : Format("{}\n{}", label, field.comment));

    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
    bool isEdited = false;
    if (!unfolds)
    {
        ImGui::BeginGroup();
        isEdited = custom.empty() ? EditPlainValue(session_, field, value) : custom.front().edit(value);
        ImGui::EndGroup();
        NameControl(field.subject);
    }
    else if (field.type->kind != Type::Kind::Struct)
        ShowText(Format("{} item{}", value.GetItems().size(), value.GetItems().size() == 1 ? "" : "s"), theme::Dim);

    ImGui::TableNextColumn();
    const bool isReset = button && IconButton(button, buttonTip);
    if (button)
        NameControl("Reset." + field.subject);
    if (isUnfolded)
    {
        isEdited = EditParts(field, value);
        ImGui::TreePop();
    }
    ImGui::PopID();
    return isReset ? Change::Reset : isEdited ? Change::Edited : Change::None;
}

bool Form::EditParts(const Field& field, Json& value)
{
    constexpr std::size_t MostRows = 1000;
    const Type& type = *field.type;
    const Json old = value;
    for (const Property& member : type.properties)
    {
        Json part = old.Find(member.name) ? *old.Find(member.name) : MakeNewItem(field, member.getType());
        if (!member.isTransient && DrawRow(Field::Of(member, type.name), part, nullptr, "", false) == Change::Edited)
            value = With(old, {std::string(member.name)}, part);
    }
    if (type.kind == Type::Kind::Struct)
        return !AreEqual(old, value);

    const bool isMap = type.kind == Type::Kind::Map;
    Field item = field;
    item.type = &type.getItemType();
    for (std::size_t index = 0; index < std::min(old.GetItems().size(), MostRows); ++index)
    {
        Json part = old.GetItems()[index];
        item.name = isMap ? part.GetKey() : Format("{}", index + 1);
        item.subject = Format("{}.{}", field.subject, item.name);
        if (const Change change = DrawRow(item, part, "✕", "Remove this item", false); change != Change::None)
            value = WithItem(old, index, change == Change::Reset ? std::nullopt : std::optional(part));
    }

    ImGui::TableNextRow();
    ImGui::TableSetColumnIndex(1);
    std::string key;
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool adds =
        isMap ? ImGui::InputTextWithHint("##Key", "New key, then Enter", &key, ImGuiInputTextFlags_EnterReturnsTrue)
              : ImGui::SmallButton("Add");
    NameControl("Add." + field.subject);
    if (adds && isMap && !old.Find(key))
        value = With(old, {key}, MakeNewItem(field, *item.type));
    if (adds && !isMap)
    {
        value = old.GetKind() == Json::Kind::Array ? old : Json::Array();
        value.Add(MakeNewItem(field, *item.type));
    }
    return !AreEqual(old, value);
}
}
