// What Lantern.dll calls. No C++ exception may leave one of these.

#include "src/Link.h"
#include "src/ScriptClass.h"

#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/Engine.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <bit>

namespace lantern::scripting
{
namespace
{
/// Keeps a script's handler for as long as a timer or delegate keeps this.
class ManagedCallback
{
public:
    ManagedCallback(Link& link, int number) : link_(link.shared_from_this()), number_(number) {}
    ~ManagedCallback()
    {
        if (link_->isOpen)
            link_->managed.freeCallback(number_);
    }
    ManagedCallback(const ManagedCallback&) = delete;
    ManagedCallback& operator=(const ManagedCallback&) = delete;

    void Run(std::span<const Parameter> parameters = {}, void* const* arguments = nullptr) const
    {
        if (!link_->isOpen || !IsOnGameThread(*link_, "A script's callback"))
            return;
        // The handler may end its own subscription, and this with it.
        Link& link = *link_;
        const detail::Activity activity("a script's", "callback");
        link.wire.Rewind().WriteEach(parameters, arguments);
        link.managed.runCallback(number_);
    }

private:
    std::shared_ptr<Link> link_;
    int number_;
};

Object* Resolve(LifetimeId id)
{
    return static_cast<Object*>(detail::ResolveLifetime(id.index, id.generation));
}

Status Answer(Link& link, Status status, std::string_view message)
{
    link.wire.Rewind().WriteText(message);
    return status;
}

template <class Work>
Status Guard(Link& link, std::string_view what, Work work)
{
    try
    {
        const detail::ForgivingActivity activity("a script's use of", what);
        return work();
    }
    catch (const detail::ForgivingActivity::FailedCheck& failed)
    {
        return Answer(link, Status::Misused, failed.message);
    }
}

/// For a member that `member` names, of an object that must be alive.
template <class Member, class Work>
Status GuardMember(Link& link, const Member* member, LifetimeId id, Work work)
{
    if (!member)
        return Answer(link, Status::Misused, "That is part of a module which this game has not loaded");
    Object* self = Resolve(id);
    return self ? Guard(link, member->name, [&] { return work(*self); }) : Answer(link, Status::Destroyed, "");
}

Status Invoke(Link& link, const detail::Method& method, Object* self)
{
    const detail::CallValues values(method.parameters, method.getResultType);
    void* const* arguments = values.GetArguments().data();
    link.wire.Rewind().ReadEach(method.parameters, values.GetArguments());
    for (std::size_t index = 0; index < method.parameters.size(); ++index)
    {
        const Parameter& parameter = method.parameters[index];
        if (!parameter.isRequired)
            continue;
        if (parameter.getType().kind == Type::Kind::Class && !*static_cast<const Class* const*>(arguments[index]))
            return Answer(link, Status::Misused, Format("{} needs a class as its {}", method.name, parameter.name));
        if (parameter.getType().kind == Type::Kind::Handle && !static_cast<LifetimeId*>(arguments[index])->IsAlive())
            return Answer(link, Status::Destroyed,
                          Format("The {} that {} was given is null, or has been destroyed",
                                 parameter.getType().getBaseClass().GetName(), method.name));
    }
    // C# has made the virtual call already, so a script gets here only for the C++ class's own hook.
    const bool isForBase = method.Is(detail::Method::Hook) && ScriptClass::Find(self->GetClass());
    const Result<> outcome = isForBase ? detail::InvokeInherited(detail::GetNativeClass(self->GetClass()), method,
                                                                 *self, arguments, values.GetResult())
                                       : method.invoke(self, arguments, values.GetResult());
    if (!outcome)
        return Answer(link, Status::Refused, outcome.error().message);
    link.wire.Rewind().WriteOutputs(method, arguments, values.GetResult());
    if (RunningHook* running = link.runningHook; running && running->object == self && running->hook == &method)
        running->baseOutputs = link.wire.CopyWritten();
    return Status::Done;
}

Status CallMethod(Link* link, const detail::Method* method, LifetimeId id)
{
    if (method && method->Is(detail::Method::Static))
        return Guard(*link, method->name, [&] { return Invoke(*link, *method, nullptr); });
    return GuardMember(*link, method, id, [&](Object& self) { return Invoke(*link, *method, &self); });
}

Status GetProperty(Link* link, const Property* property, LifetimeId id)
{
    return GuardMember(*link, property, id, [&](const Object& self) {
        property->Inspect(&self, [&](const void* value) { link->wire.Rewind().Write(property->getType(), value); });
        return Status::Done;
    });
}

Status SetProperty(Link* link, const Property* property, LifetimeId id)
{
    return GuardMember(*link, property, id, [&](Object& self) {
        property->Change(&self, [&](void* value) { link->wire.Rewind().Read(property->getType(), value); });
        return Status::Done;
    });
}

Status RouteScriptCall(Link* link, const Function* function, LifetimeId id)
{
    return GuardMember(*link, function, id, [&](Object& self) {
        const detail::CallValues values(function->parameters, nullptr);
        link->wire.Rewind().ReadEach(function->parameters, values.GetArguments());
        return detail::RouteCall(self, *function, values.GetArguments().data()) ? Status::Done : Status::Declined;
    });
}

Status Subscribe(Link* link, const detail::Event* event, LifetimeId source, LifetimeId owner, int callback)
{
    detail::EventHandler handler;
    if (callback >= 0)
        handler = [event, held = std::make_shared<ManagedCallback>(*link, callback)](void* const* arguments) {
            held->Run(event->parameters, arguments);
        };
    return GuardMember(*link, event, source, [&](Object& self) {
        event->subscribe(self, owner, std::move(handler));
        return Status::Done;
    });
}

Status SetTimer(Link* link, LifetimeId id, double seconds, int repeats, int isRealTime, int callback, LifetimeId* timer)
{
    auto run = [held = std::make_shared<ManagedCallback>(*link, callback)] { held->Run(); };
    static constexpr Parameter What{"SetTimer"};
    return GuardMember(*link, &What, id, [&](const Object& owner) {
        auto* world = owner.GetServices().Find<World>();
        TimerManager& timers = world ? world->GetTimers() : GetEngine(owner).GetTimers();
        *timer = std::bit_cast<LifetimeId>(
            timers.SetTimer(owner, seconds, std::move(run), {.repeats = repeats != 0, .isRealTime = isRealTime != 0}));
        return Status::Done;
    });
}

double UseTimer(LifetimeId id, TimerAction action)
{
    const auto timer = std::bit_cast<TimerHandle>(id);
    if (action == TimerAction::Clear)
        timer.Clear();
    else if (action == TimerAction::Pause || action == TimerAction::Resume)
        timer.SetPaused(action == TimerAction::Pause);
    return action == TimerAction::GetRemaining ? timer.GetRemaining() : static_cast<double>(timer.IsActive());
}

Status AddTickable(Link* link, LifetimeId world, LifetimeId ownerId, int callback)
{
    auto run = [held = std::make_shared<ManagedCallback>(*link, callback)](float dt) {
        static const Parameter Seconds[] = {
            {"dt", detail::RuntimeTypes::MakeGetter(*detail::RuntimeTypes::FindBuiltIn("float"))}};
        void* const arguments[] = {&dt};
        held->Run(Seconds, arguments);
    };
    static constexpr Parameter What{"AddTickable"};
    return GuardMember(*link, &What, ownerId, [&](Object& owner) {
        static_cast<World*>(Resolve(world))->AddTickable(owner, std::move(run));
        return Status::Done;
    });
}

template <class Member>
const void* FindNamed(std::span<const Member> members, std::string_view name, int overload)
{
    const auto found =
        std::ranges::find_if(members, [&](const Member& each) { return each.name == name && overload-- == 0; });
    return found == members.end() ? nullptr : &*found;
}

const void* FindMember(const Class* type, MemberKind kind, const char* text, int length, int overload)
{
    const std::string_view name(text, length);
    const detail::ClassDescription& own = type->GetDescription();
    switch (kind)
    {
    case MemberKind::Method: return own.methods ? FindNamed(own.methods->methods, name, overload) : nullptr;
    case MemberKind::Event: return own.methods ? FindNamed(own.methods->events, name, overload) : nullptr;
    case MemberKind::Property: return FindNamed(own.properties, name, overload);
    case MemberKind::Function: return FindNamed(own.functions, name, overload);
    }
    return nullptr;
}

int DescribeObject(LifetimeId id, ObjectFacts* facts)
{
    Object* object = Resolve(id);
    if (object)
        *facts = {&detail::GetNativeClass(object->GetClass()), &detail::GetLifetimeSlot(id.index).generation, object};
    return object ? 1 : 0;
}

const Type* WriteDefaultStruct(Link* link, const char* name, int length)
{
    const Type* type = link->catalog.FindType(std::string_view(name, length));
    if (!type || !type->construct)
    {
        Answer(*link, Status::Misused, Format("Only the engine can make a {}", std::string_view(name, length)));
        return nullptr;
    }
    const detail::CallValues value({}, detail::RuntimeTypes::MakeGetter(*type));
    link->wire.Rewind().Write(*type, value.GetResult());
    return type;
}

const char* ShowText(std::string_view text, int* length)
{
    *length = static_cast<int>(text.size());
    return text.data();
}
}

NativeApi Link::MakeNativeApi()
{
    return {
        .link = this,
        .wire = &wire,
        .log = [](LogLevel level, const char* text, int length) { Log(level, std::string_view(text, length)); },
        .growWire = Wire::Grow,
        .makeName = [](Link*, const char* text,
                       int length) { return std::bit_cast<const void*>(Name(std::string_view(text, length))); },
        .getNameText = [](const void* name,
                          int* length) { return ShowText(std::bit_cast<Name>(name).GetText(), length); },
        .findClass = [](Link* link, const char* name,
                        int length) { return link->classes.Find(std::string_view(name, length)); },
        .getClassName = [](const Class* type, int* length) { return ShowText(type->GetName(), length); },
        .getParentClass = [](const Class* type) { return type->GetParent(); },
        .findMember = FindMember,
        .getPropertyOffset = [](const Property* property) { return static_cast<int>(property->offset); },
        .describeObject = DescribeObject,
        .writeDefaultStruct = WriteDefaultStruct,
        .callMethod = CallMethod,
        .getProperty = GetProperty,
        .setProperty = SetProperty,
        .routeCall = RouteScriptCall,
        .subscribe = Subscribe,
        .setTimer = SetTimer,
        .useTimer = UseTimer,
        .addTickable = AddTickable,
    };
}
}
