#pragma once

#include "src/Link.h"

#include <lantern/world/detail/RuntimeClass.h>

namespace lantern::scripting
{
/// A class whose code is C#. It stays the same through every reload.
class ScriptClass final : public detail::RuntimeClass
{
public:
    ScriptClass(Heading heading, const Class& parent, int id, std::shared_ptr<Link> link)
        : RuntimeClass(std::move(heading), parent), id_(id), link_(std::move(link))
    {
    }

    /// The nearest of a class and its parents that is one, or null.
    [[nodiscard]] static const ScriptClass* Find(const Class& type);

    /// A class that the scripts have lost stays registered. `warning` is logged when it is new, and again for the next
    /// object that is made. Empty if they have the class.
    void SetDeletion(std::string warning);

private:
    void OnCreated(Object& object) const override;
    void OnDestroyed(Object& object) const override;
    bool RunOverride(Object& object, int id, const detail::Method& hook, detail::HookCall& call) const override;
    void RunFunction(Object& object, int id, const Function* function, std::span<void* const> arguments,
                     void* result) const override;
    void RunTick(Object& object, int id, float dt) const override;
    void RunTicks(const detail::TickRange& range, int id, float dt) const override;

    int id_;
    std::shared_ptr<Link> link_;
    std::string deletion_;
    mutable bool warnsOfNextObject_ = false;
};

/// Logs an error if not.
bool IsOnGameThread(const Link& link, std::string_view what);
}
