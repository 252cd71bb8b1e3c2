#pragma once

#include "src/forms/Form.h"

namespace lantern::editor
{
/// What the user has done to one row.
struct PropertyChange
{
    const Property* property = nullptr;
    Json before;
    std::optional<Json> after; ///< None for a reset.
};

/// The rows of an object's reflected properties.
struct ObjectForm
{
    /// `written` is what the file is now to say, which is only what differs from the default.
    using Apply = std::function<void(const PropertyChange& change, const std::optional<Json>& written)>;

    /// Its own class's first.
    void Draw(Session& session) const;
    /// What the file is to say when a change in another object's form is made to this one too.
    [[nodiscard]] std::optional<Json> Repeat(const PropertyChange& change) const;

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
