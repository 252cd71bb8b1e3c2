#pragma once

#include <lantern/object/detail/Methods.h>
#include <lantern/object/detail/RuntimeTypes.h>
#include <lantern/world/detail/TickFunction.h>

#include <deque>
#include <map>
#include <optional>

namespace lantern::detail
{
/// What a class that is made at run time declares. Each `id` is its maker's own, and comes back with the calls.
struct RuntimeMembers
{
    struct Value
    {
        std::string name;
        std::string comment;
        const Type* type = nullptr;
        bool isEditable = false;
        bool isTransient = false;
        bool isWeak = false;
        double min = Property().min;
        double max = Property().max;
        std::vector<std::string> formerNames;
        bool isReplicated = false;
        NetCondition condition = NetCondition::Always;
        double step = 0;
        std::optional<int> onChangeId;

        bool operator==(const Value&) const = default;
    };

    struct Callable
    {
        std::string name;
        std::vector<std::pair<std::string, const Type*>> parameters;
        const Type* resultType = nullptr;
        NetTarget target = NetTarget::Local;
        bool isReliable = true;
        int id = 0;

        bool operator==(const Callable&) const = default;
    };

    /// What it leaves open is as in the inherited tick of its name, if there is one.
    struct Tick
    {
        std::string name;
        std::optional<TickStage> stage;
        std::optional<std::uint8_t> priority;
        std::optional<float> interval;
        std::vector<std::string> after;
        bool runsWhilePaused = false;
        bool startsDisabled = false;
        int id = 0;

        bool operator==(const Tick&) const = default;
    };

    std::vector<Value> properties;
    std::vector<Callable> functions;
    std::vector<Tick> ticks;
    std::vector<std::pair<std::string, int>> overrides; ///< The names of hooks, with ids.

    bool operator==(const RuntimeMembers&) const = default;
};

/// A class whose properties, functions, ticks and overrides are declared at run time, and whose code a subclass of
/// this runs. Its values lie in its objects as a C++ class's do, so they are saved, edited and replicated alike.
/// It belongs to one engine, and must outlast its objects.
class WORLD_API RuntimeClass : public ClassRecipe, private ClassBehaviour
{
public:
    struct Heading
    {
        std::string name;
        std::string module;
        std::vector<std::string> formerNames;
        bool isAbstract = false;
        /// Room in each object for properties that a later Define adds.
        std::size_t spareBytes = 0;
    };

    /// The parent's nearest C++ class must be one that CanExtend. Nothing can be made of it before Define.
    RuntimeClass(Heading heading, const Class& parent);
    ~RuntimeClass() override;

    [[nodiscard]] static bool CanExtend(const Class& parent);
    /// The settings that an override of that name would inherit, or null if the class has no such tick.
    [[nodiscard]] static const TickFunction* FindTick(const Class& type, std::string_view name);
    /// Its own or inherited. Null if it is none, or is final.
    [[nodiscard]] static const Method* FindHook(const Class& type, std::string_view name);

    [[nodiscard]] const Class& GetClass() const { return type_; }

    /// Whether Define would take these.
    [[nodiscard]] Result<> Check(const RuntimeMembers& members) const;
    /// Whether they would change what goes over the network.
    [[nodiscard]] bool ChangesReplication(const RuntimeMembers& members) const;
    /// After its parent's. It may be called again between stages: the objects that exist then keep the value of each
    /// property whose name and type stay, and gain the new properties and ticks.
    void Define(RuntimeMembers members);

    /// Those of subclasses too, and defaults. `visit` must make and free none.
    void ForEachObject(FunctionRef<void(Object&)> visit) const;

    void Apply(Object& object) const override;

protected:
    /// The object has its values, as their types' constructors leave them. Parents hear of it first.
    virtual void OnCreated(Object& /*object*/) const {}
    virtual void OnDestroyed(Object& /*object*/) const {}
    /// False passes the call on to the parent class.
    virtual bool RunOverride(Object& object, int id, const Method& hook, HookCall& call) const = 0;
    /// A remote function comes here on the machine where it is to run. So does an OnChange, with no `function`.
    virtual void RunFunction(Object& object, int id, const Function* function, std::span<void* const> arguments,
                             void* result) const = 0;
    virtual void RunTick(Object& object, int id, float dt) const = 0;
    virtual void RunTicks(const TickRange& range, int id, float dt) const = 0;

private:
    struct Definition;
    /// A value's place in each object. It keeps it when its property is removed, since Blueprints may still write it.
    struct Slot
    {
        std::string name;
        const Type* type;
        std::size_t offset;
    };

    bool RunHook(Object& object, HookCall& call) const final;
    void Finish(Object& object) const final;

    [[nodiscard]] const Slot* FindSlot(const RuntimeMembers::Value& value) const;
    const Slot& RequireSlot(const RuntimeMembers::Value& value);
    void AddProperties(Definition& definition);
    void AddFunctions(Definition& definition) const;
    void AddTicks(Definition& definition) const;

    Heading heading_;
    std::vector<std::string_view> formerNames_;
    Class type_;
    std::deque<Slot> slots_;
    std::size_t usedEnd_ = 0;
    /// The last is in force. Others may still point into the earlier ones.
    std::vector<std::unique_ptr<Definition>> definitions_;
    mutable std::map<const ObjectPool*, std::size_t> objectCounts_;
};
}
