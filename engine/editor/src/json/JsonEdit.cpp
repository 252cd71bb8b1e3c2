#include "src/json/JsonEdit.h"

#include <lantern/core/Check.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::editor
{
namespace
{
Json MakeEmptyLike(const Json& container)
{
    return container.GetKind() == Json::Kind::Array ? Json::Array() : Json::Object();
}

void AppendLike(Json& container, const Json& model, Json value)
{
    if (container.GetKind() == Json::Kind::Array)
        container.Add(std::move(value));
    else
        container.Add(model.GetKey(), std::move(value));
}

Json WithAt(const Json& root, std::span<const std::string> path, const std::optional<Json>& value)
{
    const Json* old = root.Find(path.front());
    if (!old && !value)
        return root;
    std::optional<Json> member = value;
    if (path.size() > 1)
    {
        member = WithAt(old ? *old : Json(), path.subspan(1), value);
        if (!value && member->GetItems().empty())
            member.reset();
    }
    if (old)
        return WithItem(root, old - root.GetItems().data(), member);

    // The long members stay last.
    Json result = Json::Object();
    for (const Json& each : root.GetKind() == Json::Kind::Object ? root.GetItems() : std::span<const Json>())
    {
        if (member && (each.GetKey() == "Components" || each.GetKey() == "Actors"))
            result.Add(path.front(), *std::exchange(member, std::nullopt));
        result.Add(each.GetKey(), each);
    }
    if (member)
        result.Add(path.front(), *std::move(member));
    return result;
}
}

bool AreEqual(const Json& first, const Json& second)
{
    if (first.IsNumber() && second.IsNumber() && first.GetKind() != second.GetKind())
        return first.AsNumber() == second.AsNumber();
    const bool hasKeys = first.GetKind() == Json::Kind::Object;
    return first.GetKind() == second.GetKind() && first.AsBool() == second.AsBool() &&
           first.AsInteger() == second.AsInteger() && first.AsNumber() == second.AsNumber() &&
           first.AsString() == second.AsString() &&
           std::ranges::equal(first.GetItems(), second.GetItems(), [&](const Json& one, const Json& other) {
               return (!hasKeys || one.GetKey() == other.GetKey()) && AreEqual(one, other);
           });
}

const Json* FindAt(const Json& root, const JsonPath& path)
{
    const Json* value = &root;
    for (const std::string& key : path)
        value = value ? value->Find(key) : nullptr;
    return value;
}

const Json& GetAt(const Json& root, const JsonPath& path)
{
    static const Json None;
    const Json* value = FindAt(root, path);
    return value ? *value : None;
}

Json With(const Json& root, const JsonPath& path, const std::optional<Json>& value)
{
    return WithAt(root, path, value);
}

Json WithItem(const Json& container, std::size_t index, const std::optional<Json>& value)
{
    Json result = MakeEmptyLike(container);
    for (const Json& item : container.GetItems())
    {
        if (&item != &container.GetItems()[index])
            AppendLike(result, item, item);
        else if (value)
            AppendLike(result, item, *value);
    }
    return result;
}

Json WithKeyRenamed(const Json& object, std::string_view from, const std::string& to)
{
    Json result = Json::Object();
    for (const Json& member : object.GetItems())
        result.Add(EqualsIgnoringCase(member.GetKey(), from) ? to : member.GetKey(), member);
    return result;
}

Json MapItems(const Json& container, FunctionRef<Json(const Json&)> change)
{
    if (container.GetItems().empty())
        return container;
    Json result = MakeEmptyLike(container);
    for (const Json& item : container.GetItems())
        AppendLike(result, item, change(item));
    return result;
}

Json MapTexts(const Json& value, FunctionRef<Json(const Json&)> change)
{
    if (value.GetKind() == Json::Kind::String)
        return change(value);
    return MapItems(value, [&](const Json& item) { return MapTexts(item, change); });
}

void ForEachText(const Json& value, FunctionRef<void(const Json&)> visit)
{
    if (value.GetKind() == Json::Kind::String)
        visit(value);
    for (const Json& item : value.GetItems())
        ForEachText(item, visit);
}

Json ParseLiteral(std::string_view text)
{
    Result<Json> json = Json::Parse(text, "a literal");
    LN_VERIFY(json, "{}", json.error().message);
    return *std::move(json);
}

Json ToRoundedJson(double number)
{
    return static_cast<float>(std::round(number * 1e4) / 1e4);
}

Json ToRoundedJson(const Vec3& vector)
{
    Json list = Json::Array();
    for (const float number : {vector.x, vector.y, vector.z})
        list.Add(ToRoundedJson(number));
    return list;
}

Json ToDegreesJson(const Json& rotation)
{
    if (rotation.GetItems().size() != 4)
        return rotation;
    const Vec4 parts = ToVector(rotation);
    return ToRoundedJson(glm::round(RotationToDegrees({parts.w, parts.x, parts.y, parts.z}) * 1000.0F) / 1000.0F);
}

Vec4 ToVector(const Json& list, Vec4 fallback)
{
    for (int index = 0; index < 4 && std::cmp_less(index, list.GetItems().size()); ++index)
        fallback[index] = static_cast<float>(list.GetItems()[index].AsNumber());
    return fallback;
}
}
