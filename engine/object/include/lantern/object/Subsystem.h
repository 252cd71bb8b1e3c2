#pragma once

#include <lantern/core/Result.h>
#include <lantern/object/Handle.h>

#include <vector>

namespace lantern
{
/// An object that the engine makes by itself, one for each owner, because its class exists. Derive from
/// EngineSubsystem, EditorSubsystem, GameInstanceSubsystem, LocalPlayerSubsystem or WorldSubsystem.
/// A subclass takes the place of its parent.
LN_CLASS(Abstract)
class OBJECT_API Subsystem : public Object
{
    LN_BODY(Subsystem)
public:
    /// False declines, and those that depend on it decline with it. It is asked of the class's default object.
    [[nodiscard]] virtual bool ShouldCreate(const Object& /*owner*/) const { return true; }
    /// Those that it depends on have been initialised, and are deinitialised after it.
    virtual void Initialize() {}
    virtual void Deinitialize() {}

protected:
    /// In the constructor: another subsystem of the same owner that this one needs.
    template <std::derived_from<Subsystem> T>
    void DependsOn()
    {
        needs_.push_back(&ClassOf<T>());
    }
    /// From Initialize on.
    [[nodiscard]] Object& GetOwner() const;

private:
    friend class SubsystemSet;

    std::vector<const Class*> needs_;
    Handle<Object> owner_;
};
}
