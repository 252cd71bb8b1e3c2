#pragma once

#include <lantern/core/Json.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/Object.h>

#include <functional>

namespace lantern
{
class ClassRegistry;

struct ReadContext
{
    std::string_view file; ///< For messages.
    const ClassRegistry& classes;
    /// Finds the object that a Handle names. Without it, any such name is an error.
    /// Null stands for an object whose class is missing.
    std::function<Result<Object*>(std::string_view name)> findObject;
    /// Hears of each asset that is named.
    std::function<void(AssetPath path, int line)> noteAsset;
    /// Hears of each member that was not read in full, so that a save can give it back: one that is or holds an
    /// unknown key, or that refers to a missing class or to an object of one.
    std::function<void(const Json& member)> noteUnread;
    /// Makes a missing class a warning and no error. The reference to it reads null.
    bool allowsMissingClasses = false;
};

/// Sets the properties that a JSON object names, and leaves the others. A wrong value is an error at its line, and
/// a key that is neither a property nor among `otherKeys` a warning. After an error some properties may have been set.
[[nodiscard]] OBJECT_API Result<> ReadProperties(Object& object, const Json& values, const ReadContext& context,
                                                 std::span<const std::string_view> otherKeys = {});

/// Names the target of a Handle in `holder`. An empty name saves it as null.
using ObjectNamer = FunctionRef<std::string(const Object& target, const Object& holder)>;

/// The properties of `object` that differ from those of `defaults`, an object of the same class, as declared.
[[nodiscard]] OBJECT_API Json WriteProperties(const Object& object, const Object& defaults, ObjectNamer nameObject);
/// All of them that are not transient.
[[nodiscard]] OBJECT_API Json WriteAllProperties(const Object& object, ObjectNamer nameObject);

/// Gives what a Handle in a copy is to refer to.
using ObjectMapper = FunctionRef<const Object*(const Object& target)>;

/// Copies a property that both objects have, through its Getter and Setter.
OBJECT_API void CopyProperty(const Property& property, const Object& from, Object& to, ObjectMapper mapObject);
}
