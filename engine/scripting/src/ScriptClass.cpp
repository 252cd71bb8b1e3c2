#include "src/ScriptClass.h"

#include <lantern/core/detail/Diagnostics.h>

namespace lantern::scripting
{
bool IsOnGameThread(const Link& link, std::string_view what)
{
    if (std::this_thread::get_id() == link.gameThread) [[likely]]
        return true;
    static std::atomic<bool> hasBeenLogged;
    if (!hasBeenLogged.exchange(true))
        LogError("{} was called from a worker thread, where scripts do not run", what);
    return false;
}

const ScriptClass* ScriptClass::Find(const Class& type)
{
    const detail::ClassRecipe* recipe = type.GetDescription().recipe;
    if (!recipe)
        return nullptr;
    return typeid(*recipe) == typeid(ScriptClass) ? static_cast<const ScriptClass*>(recipe) : Find(*type.GetParent());
}

void ScriptClass::SetDeletion(std::string warning)
{
    if (!warning.empty() && warning != deletion_)
        LogWarning("{}", warning);
    deletion_ = std::move(warning);
    warnsOfNextObject_ = !deletion_.empty();
}

// One C# object stands for all of an object's script classes.
void ScriptClass::OnCreated(Object& object) const
{
    if (!link_->isOpen || Find(object.GetClass()) != this)
        return;
    if (std::exchange(warnsOfNextObject_, false))
        LogWarning("{}", deletion_);
    const detail::Activity activity("the script constructor of", GetClass().GetName());
    link_->managed.create(id_, object.GetLifetime(), &detail::ObjectPool::Of(object),
                          static_cast<int>(detail::ObjectPool::IndexOf(object)));
}

void ScriptClass::OnDestroyed(Object& object) const
{
    if (link_->isOpen && Find(object.GetClass()) == this)
        link_->managed.destroy(&detail::ObjectPool::Of(object), static_cast<int>(detail::ObjectPool::IndexOf(object)));
}

bool ScriptClass::RunOverride(Object& object, int id, const detail::Method& hook, detail::HookCall& call) const
{
    if (!link_->isOpen || !IsOnGameThread(*link_, hook.name))
        return false;
    const detail::Activity activity("a script's", hook.name);
    Wire& wire = link_->wire;
    wire.Rewind().WriteEach(hook.parameters, call.arguments);
    RunningHook running{&object, &hook};
    RunningHook* const outer = std::exchange(link_->runningHook, &running);
    Status status = link_->managed.runHook(object.GetLifetime(), id, hook.Is(detail::Method::CanFail) ? 1 : 0);
    link_->runningHook = outer;
    // It threw after it had called its base, which must not run a second time.
    if (status == Status::Declined && running.baseOutputs)
    {
        wire.Restore(*running.baseOutputs);
        status = Status::Done;
    }
    if (status == Status::Done)
        wire.Rewind().ReadOutputs(hook, call.arguments, call.result);
    if (status == Status::Refused)
        call.outcome = Failure("{}", wire.Rewind().ReadText());
    return status != Status::Declined;
}

void ScriptClass::RunFunction(Object& object, int id, const Function* function, std::span<void* const> arguments,
                              void* result) const
{
    const std::string_view name = function ? function->name : "OnChange";
    if (!link_->isOpen || !IsOnGameThread(*link_, name))
        return;
    const detail::Activity activity("a script's", name);
    if (function)
        link_->wire.Rewind().WriteEach(function->parameters, arguments.data());
    if (link_->managed.runFunction(object.GetLifetime(), id) == Status::Done && result && function->getResultType)
        link_->wire.Rewind().Read(function->getResultType(), result);
}

void ScriptClass::RunTick(Object& object, int id, float dt) const
{
    ++link_->tickCrossings;
    link_->managed.runTick(object.GetLifetime(), id, dt);
}

void ScriptClass::RunTicks(const detail::TickRange& range, int id, float dt) const
{
    ++link_->tickCrossings;
    link_->managed.runTicks(&range.pool, range.enabled, static_cast<int>(range.firstBlock),
                            static_cast<int>(range.endBlock), id, dt);
}
}
