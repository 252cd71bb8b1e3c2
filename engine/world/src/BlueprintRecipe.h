#pragma once

#include <lantern/core/Name.h>
#include <lantern/core/Result.h>
#include <lantern/object/Object.h>

namespace lantern
{
class ActorComponent;
class SceneComponent;

/// Turns an object of a Blueprint's parent class into one of the Blueprint, by copying from its default object.
class BlueprintRecipe final : public detail::ClassRecipe
{
public:
    /// `parent` is applied first, if there is one.
    explicit BlueprintRecipe(const detail::ClassRecipe* parent) : parent_(parent) {}

    /// Notes what `change` does to the default object, which until then is as the parent makes it.
    [[nodiscard]] Result<> Learn(Object& defaults, FunctionRef<Result<>()> change);
    void Apply(Object& object) const override;

private:
    struct Change
    {
        const Object* holder;
        const Property* property;
        bool mayMove; ///< C++ does not declare it, so a reload of scripts may give it another place.
    };

    const detail::ClassRecipe* parent_;
    const Object* defaults_ = nullptr;
    std::vector<const ActorComponent*> added_;
    std::vector<const SceneComponent*> reattached_;
    std::vector<Change> changes_;
};
}
