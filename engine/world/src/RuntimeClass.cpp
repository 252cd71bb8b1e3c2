#include "src/ChangeLog.h"
#include "src/TickScheduler.h"

#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/world/detail/NetDriver.h>
#include <lantern/world/detail/RuntimeClass.h>

#include <algorithm>

namespace lantern::detail
{
namespace
{
constexpr std::size_t SlotAlignment = 8;

std::size_t AlignUp(std::size_t size, std::size_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

std::size_t GetTagPlace(const Type& type)
{
    return AlignUp(type.size, alignof(ChangeTag));
}

// Each has room for a tag, so that a property keeps its value when it starts to replicate.
std::size_t MeasureSlot(const Type& type)
{
    return AlignUp(GetTagPlace(type) + sizeof(ChangeTag), SlotAlignment);
}

void ConstructSlot(Object& object, const Type& type, std::size_t offset)
{
    std::byte* value = reinterpret_cast<std::byte*>(&object) + offset;
    type.construct(value);
    new (value + GetTagPlace(type)) ChangeTag();
}

bool IsInWorld(const Class& type)
{
    return type.IsChildOf(ClassOf<Actor>()) || type.IsChildOf(ClassOf<ActorComponent>());
}

std::string DescribeReplication(const RuntimeMembers& members)
{
    std::string text;
    for (const RuntimeMembers::Value& value : members.properties)
        if (value.isReplicated)
            text += Format("{} {} {} {};", value.name, static_cast<const void*>(value.type),
                           std::to_underlying(value.condition), value.step);
    for (const RuntimeMembers::Callable& function : members.functions)
    {
        if (function.target == NetTarget::Local)
            continue;
        text += Format("{} {} {}", function.name, std::to_underlying(function.target), function.isReliable);
        for (const auto& [name, type] : function.parameters)
            text += Format(" {}", static_cast<const void*>(type));
    }
    return text;
}
}

struct RuntimeClass::Definition
{
    /// The context of a member's thunks.
    struct Binding
    {
        const RuntimeClass* owner;
        int id;
        const Function* function = nullptr;
    };
    struct Override
    {
        const Method* hook = nullptr;
        int id = 0;
    };

    RuntimeMembers members;
    std::vector<Property> properties;
    std::vector<Function> functions;
    std::vector<TickFunction> ticks;
    std::vector<Override> overridesByHook;
    std::deque<Binding> bindings;
    std::deque<std::vector<std::string_view>> nameLists;
    std::deque<std::vector<Parameter>> parameterLists;
    std::deque<std::vector<TickSlot>> slotLists;
};

RuntimeClass::RuntimeClass(Heading heading, const Class& parent)
    : heading_(std::move(heading)),
      formerNames_(std::from_range, heading_.formerNames),
      type_({.name = heading_.name,
             .module = heading_.module,
             .parent = &parent,
             .construct =
                 heading_.isAbstract ? nullptr : GetNativeClass(parent).GetDescription().methods->constructOverridable,
             .formerNames = formerNames_,
             .recipe = this,
             .behaviour = this})
{
}

RuntimeClass::~RuntimeClass() = default;

bool RuntimeClass::CanExtend(const Class& parent)
{
    return GetNativeClass(parent).GetDescription().methods->constructOverridable != nullptr;
}

const TickFunction* RuntimeClass::FindTick(const Class& type, std::string_view name)
{
    const ClassDescription& own = type.GetDescription();
    const MethodTable table = own.methods ? *own.methods : MethodTable();
    for (const auto ticks : {std::span(own.ticks, own.tickCount), std::span(table.tickHooks, table.tickHookCount)})
        if (const auto found = std::ranges::find(ticks, name, &TickFunction::name); found != ticks.end())
            return &*found;
    return own.parent ? FindTick(*own.parent, name) : nullptr;
}

const Method* RuntimeClass::FindHook(const Class& type, std::string_view name)
{
    const Class& native = GetNativeClass(type);
    if (!std::ranges::contains(native.GetDescription().methods->hooks, name))
        return nullptr;
    // A later virtual of the same name only hides the first.
    const Method* first = nullptr;
    for (const Class* each = &native; each; each = each->GetParent())
        for (const Method& method : each->GetDescription().methods->methods)
            if (method.name == name && method.Is(Method::Hook))
                first = &method;
    return first;
}

const RuntimeClass::Slot* RuntimeClass::FindSlot(const RuntimeMembers::Value& value) const
{
    const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
        return slot.type == value.type &&
               (slot.name == value.name || std::ranges::contains(value.formerNames, slot.name));
    });
    return found == slots_.end() ? nullptr : &*found;
}

Result<> RuntimeClass::Check(const RuntimeMembers& members) const
{
    const Class& parent = *type_.GetParent();
    std::size_t end = usedEnd_;
    for (const RuntimeMembers::Value& value : members.properties)
    {
        const auto isNamesake = [&](const auto& other) {
            return EqualsIgnoringCase(other.name, value.name) || std::ranges::contains(other.formerNames, value.name);
        };
        if (GetNativeClass(parent).FindProperty(value.name) ||
            std::ranges::count_if(members.properties, isNamesake) > 1)
            return BadInput("{} has another property named {}, now or formerly; files name them in any letter case",
                            heading_.name, value.name);
        if (const std::string name = ToLower(value.name); name == "class" || name == "components" || name == "attachto")
            return BadInput("maps give '{}' a meaning of their own; rename that property of {}", name, heading_.name);
        end += FindSlot(value) ? 0 : MeasureSlot(*value.type);
    }
    if (!definitions_.empty() && end > type_.GetDescription().size)
        return BadInput("the objects of {} have no room left for its new properties", heading_.name);
    if (!IsInWorld(parent) && (!members.ticks.empty() || !DescribeReplication(members).empty()))
        return BadInput("{} is no Actor or ActorComponent, so it can neither tick nor replicate", heading_.name);
    if (std::ranges::count_if(members.properties, &RuntimeMembers::Value::isReplicated) +
            parent.GetReplicatedProperties().size() >
        UINT8_MAX)
        return BadInput("{} has more than {} replicated properties; gather some in a struct", heading_.name, UINT8_MAX);
    for (const RuntimeMembers::Callable& function : members.functions)
        if (function.parameters.size() > CallValues::MaxParameters)
            return BadInput("{}.{} has more than {} parameters", heading_.name, function.name,
                            CallValues::MaxParameters);
    for (const auto& [name, id] : members.overrides)
        if (!FindHook(parent, name))
            return BadInput("{} cannot override {}, which is final in {}", heading_.name, name,
                            GetNativeClass(parent).GetName());
    return {};
}

bool RuntimeClass::ChangesReplication(const RuntimeMembers& members) const
{
    return DescribeReplication(members) !=
           (definitions_.empty() ? "" : DescribeReplication(definitions_.back()->members));
}

const RuntimeClass::Slot& RuntimeClass::RequireSlot(const RuntimeMembers::Value& value)
{
    if (const Slot* known = FindSlot(value))
        return *known;
    const Slot& slot = slots_.emplace_back(value.name, value.type, usedEnd_);
    usedEnd_ += MeasureSlot(*value.type);
    ForEachObject([&](Object& object) { ConstructSlot(object, *slot.type, slot.offset); });
    return slot;
}

void RuntimeClass::AddProperties(Definition& definition)
{
    definition.properties.reserve(definition.members.properties.size());
    for (const RuntimeMembers::Value& value : definition.members.properties)
    {
        Property& property = definition.properties.emplace_back(
            Property{.name = value.name,
                     .comment = value.comment,
                     .getType = RuntimeTypes::MakeGetter(*value.type),
                     .offset = RequireSlot(value).offset,
                     .isEditable = value.isEditable,
                     .isTransient = value.isTransient,
                     .min = value.min,
                     .max = value.max,
                     .isWeak = value.isWeak,
                     .formerNames = definition.nameLists.emplace_back(std::from_range, value.formerNames)});
        if (!value.isReplicated)
            continue;
        property.replication = {property.offset + GetTagPlace(*value.type), value.condition, value.step};
        property.setter = {property, [](const Property& itself, void* holder, FunctionRef<void(void*)> change) {
                               auto* bytes = static_cast<std::byte*>(holder);
                               auto& tag = *reinterpret_cast<ChangeTag*>(bytes + itself.replication.tagOffset);
                               if (tag.offset != 0 && !tag.isMarked)
                                   MarkChanged(tag);
                               change(bytes + itself.offset);
                           }};
        if (value.onChangeId)
            property.replication.onChange = {definition.bindings.emplace_back(this, *value.onChangeId),
                                             [](const Definition::Binding& bound, Object& object) {
                                                 bound.owner->RunFunction(object, bound.id, nullptr, {}, nullptr);
                                             }};
    }
}

void RuntimeClass::AddFunctions(Definition& definition) const
{
    using Binding = Definition::Binding;
    definition.functions.reserve(definition.members.functions.size());
    for (const RuntimeMembers::Callable& callable : definition.members.functions)
    {
        std::vector<Parameter>& parameters = definition.parameterLists.emplace_back();
        for (const auto& [name, type] : callable.parameters)
            parameters.push_back({name, RuntimeTypes::MakeGetter(*type)});
        Function& function = definition.functions.emplace_back(
            Function{.name = callable.name,
                     .parameters = parameters,
                     .getResultType = callable.resultType ? RuntimeTypes::MakeGetter(*callable.resultType) : nullptr,
                     .target = callable.target,
                     .isReliable = callable.isReliable});
        const Binding& binding = definition.bindings.emplace_back(this, callable.id, &function);
        function.call = {
            binding, [](const Binding& bound, Object& object, std::span<void* const> arguments, void* result) {
                if (bound.function->target == NetTarget::Local || RouteCall(object, *bound.function, arguments.data()))
                    bound.owner->RunFunction(object, bound.id, bound.function, arguments, result);
            }};
        function.receive = {
            binding, [](const Binding& bound, Object& object, FunctionRef<bool(std::span<void* const>)> fill) {
                const CallValues values(bound.function->parameters, nullptr);
                if (fill(values.GetArguments()))
                    bound.owner->RunFunction(object, bound.id, bound.function, values.GetArguments(), nullptr);
            }};
    }
}

void RuntimeClass::AddTicks(Definition& definition) const
{
    using Binding = Definition::Binding;
    for (const RuntimeMembers::Tick& declared : definition.members.ticks)
    {
        const TickFunction* inherited = FindTick(*type_.GetParent(), declared.name);
        TickFunction& tick = definition.ticks.emplace_back(inherited ? *inherited : TickFunction{});
        std::vector<TickSlot>& slots = definition.slotLists.emplace_back(std::from_range, tick.slots);
        if (declared.stage || slots.empty())
            slots = {{declared.stage.value_or(TickStage::PrePhysics)}};
        for (TickSlot& slot : slots)
            slot.priority = declared.priority.value_or(slot.priority);
        std::vector<std::string_view>& after = definition.nameLists.emplace_back(std::from_range, tick.after);
        after.append_range(declared.after);

        const Binding& binding = definition.bindings.emplace_back(this, declared.id);
        tick.name = declared.name;
        tick.slots = slots;
        tick.after = after;
        tick.interval = declared.interval.value_or(tick.interval);
        tick.isParallel = false;
        tick.runsWhilePaused |= declared.runsWhilePaused;
        tick.startsDisabled |= declared.startsDisabled;
        tick.call = {binding, [](const Binding& bound, void* object, float dt) {
                         bound.owner->RunTick(*static_cast<Object*>(object), bound.id, dt);
                     }};
        tick.run = {binding, [](const Binding& bound, const TickRange& range, float dt) {
                        bound.owner->RunTicks(range, bound.id, dt);
                    }};
    }
}

void RuntimeClass::Define(RuntimeMembers members)
{
    if (!definitions_.empty() && definitions_.back()->members == members)
        return;
    const bool isFirst = definitions_.empty();
    const bool changesReplication = ChangesReplication(members);
    ClassDescription description = type_.GetDescription();
    const ClassDescription& inherited = description.parent->GetDescription();
    if (isFirst)
        usedEnd_ = AlignUp(inherited.size, SlotAlignment);

    Definition& definition = *definitions_.emplace_back(std::make_unique<Definition>(std::move(members)));
    AddProperties(definition);
    AddFunctions(definition);
    AddTicks(definition);
    const std::span<const std::string_view> hooks = GetNativeClass(type_).GetDescription().methods->hooks;
    definition.overridesByHook.resize(hooks.size());
    for (const auto& [name, id] : definition.members.overrides)
        definition.overridesByHook[std::ranges::find(hooks, name) - hooks.begin()] = {FindHook(type_, name), id};

    if (isFirst)
    {
        description.alignment = inherited.alignment;
        description.size = AlignUp(usedEnd_ + heading_.spareBytes, inherited.alignment);
    }
    description.properties = definition.properties;
    description.functions = definition.functions;
    description.ticks = definition.ticks.data();
    description.tickCount = definition.ticks.size();
    ClassRegistry::Redescribe(type_, description);
    if (!IsInWorld(type_))
        return;

    std::map<const ObjectPool*, std::vector<TickLoop*>> newLoops;
    ForEachObject([&](Object& object) {
        auto* scheduler = object.GetServices().Find<TickScheduler>();
        if (!scheduler || !object.GetLifetime().IsAlive())
            return;
        if (changesReplication)
            ChangeLog::Bind(object);
        const auto [loops, isNewPool] = newLoops.try_emplace(&ObjectPool::Of(object));
        if (isNewPool)
            loops->second = scheduler->FollowClass(object);
        if (const std::optional<TickSwitch> state = NetAccess::GetTickSwitchInPlay(object))
            scheduler->SwitchSome(object, loops->second, *state);
        if (const auto* component = Cast<ActorComponent>(&object); component && component->HasBegunPlay())
            scheduler->Suspend(object, !component->IsActive());
    });
}

void RuntimeClass::ForEachObject(FunctionRef<void(Object&)> visit) const
{
    for (const auto& [pool, count] : objectCounts_)
        for (std::size_t block = 0; block < pool->GetBlocks().size(); ++block)
            pool->ForEachInBlock(block, visit);
}

void RuntimeClass::Apply(Object& object) const
{
    if (const ClassRecipe* parent = type_.GetParent()->GetDescription().recipe)
        parent->Apply(object);
    for (const Slot& slot : slots_)
        ConstructSlot(object, *slot.type, slot.offset);
    ++objectCounts_[&ObjectPool::Of(object)];
    OnCreated(object);
}

void RuntimeClass::Finish(Object& object) const
{
    OnDestroyed(object);
    for (const Slot& slot : slots_)
        if (slot.type->destroy)
            slot.type->destroy(reinterpret_cast<std::byte*>(&object) + slot.offset);
    if (const auto entry = objectCounts_.find(&ObjectPool::Of(object)); --entry->second == 0)
        objectCounts_.erase(entry);
}

bool RuntimeClass::RunHook(Object& object, HookCall& call) const
{
    const auto [hook, id] = definitions_.back()->overridesByHook[call.hook];
    return hook && RunOverride(object, id, *hook, call);
}
}
