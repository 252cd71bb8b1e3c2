#pragma once

#include "src/forms/Form.h"

namespace lantern::editor
{
/// The rows of an object's reflected properties.
struct ObjectForm
{
    /// No value is a reset. One that is given differs from the default, and of a struct has only the members that do.
    using Apply = std::function<void(const Property& property, const Json& before, const std::optional<Json>& value)>;

    /// Its own class's first.
    void Draw(Session& session) const;

    const Object& shown;
    const Object& defaults;
    /// What the file says of a property, if anything. Empty for an object in play, which also shows what is not Edit.
    std::function<const Json*(const Property&)> findWritten;
    std::function<bool(const Property&)> includes;
    Apply apply;
};

/// The forms of the files that are not made of actors. Each is of the file in front.
void DrawWorldForm(Session& session);
void DrawMaterialForm(Session& session);
void DrawInputForm(Session& session);
void DrawProjectForm(Session& session);
}
