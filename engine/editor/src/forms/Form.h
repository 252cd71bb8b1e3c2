#pragma once

#include "src/Session.h"
#include "src/gui/Widgets.h"

namespace lantern::editor
{
/// A value to edit, in the form that a map gives it.
struct Field
{
    [[nodiscard]] static Field Of(const Property& property, std::string_view holderName);

    std::string name;
    const Type* type = nullptr;
    std::string_view comment;
    double min = -INFINITY;
    double max = INFINITY;
    std::string subject; ///< Like "Sun.Color", for plugins' editors and for tests.
};

/// For what has no reflected property.
namespace types
{
inline constexpr Type Bool{Type::Kind::Bool, "bool"};
inline constexpr Type Integer{Type::Kind::Integer, "int", sizeof(int), true};
inline constexpr Type Float{Type::Kind::Float, "float"};
inline constexpr Type Text{Type::Kind::String, "string"};
inline constexpr Type Vector2{Type::Kind::Vector, "Vec2", sizeof(Vec2)};
inline constexpr Type Vector4{Type::Kind::Vector, "Vec4", sizeof(Vec4)};
inline constexpr Type Colour{Type::Kind::Color, "Color"};
inline constexpr Type Asset{Type::Kind::SoftAsset, "SoftAssetPath"};
inline constexpr Type Assets{.kind = Type::Kind::Array, .getItemType = []() -> const Type& { return Asset; }};
}

/// A table of labelled values, which lasts as long as this object.
class Form
{
public:
    enum class Change : std::uint8_t
    {
        None,
        Edited,
        Reset,
    };

    Form(Session& session, const char* id);
    ~Form();
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    /// One that `isOverridden` has a button to reset it. A struct, list or map unfolds into more rows.
    Change Row(const Field& field, Json& value, bool isOverridden);
    /// With the value at `path` in the file in front, or else `usual`. It sees to the edit itself.
    void RowAt(const Field& field, const JsonPath& path, const Json& usual);

private:
    bool EditParts(const Field& field, Json& value);
    Change DrawRow(const Field& field, Json& value, const char* button, const char* buttonTip, bool isLit);

    Session& session_;
    bool isOpen_;
};

/// The control alone, as wide as the next item's width, for a value that has no parts.
bool EditPlainValue(Session& session, const Field& field, Json& value);
[[nodiscard]] bool HasParts(const Type& type);
/// Gives the file in front this value, or takes it away.
void SetLater(Session& session, const std::string& title, const JsonPath& path, const std::optional<Json>& value);
}
