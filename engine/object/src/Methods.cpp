#include <lantern/object/Object.h>
#include <lantern/object/detail/Methods.h>

namespace lantern::detail
{
namespace
{
struct InheritedCall
{
    const Object* object = nullptr;
    const Class* from = nullptr;
    std::string_view hook;
};
// A method's thunk can only make a virtual call, so this tells the override that it reaches to step aside.
thread_local constinit InheritedCall inheritedCall;
}

const Class& GetNativeClass(const Class& type)
{
    const Class* native = &type;
    while (native->GetDescription().recipe)
        native = native->GetParent();
    return *native;
}

Result<> InvokeInherited(const Class& from, const Method& hook, Object& object, void* const* arguments, void* result)
{
    struct Forget
    {
        ~Forget() { inheritedCall = {}; }
    };
    const Forget forget;
    inheritedCall = {&object, &from, hook.name};
    return hook.invoke(&object, arguments, result);
}

bool RunOverride(const Object& object, HookCall& call)
{
    const Class* type = &object.GetClass();
    if (inheritedCall.object == &object &&
        inheritedCall.hook == GetNativeClass(*type).GetDescription().methods->hooks[call.hook])
        type = std::exchange(inheritedCall, {}).from;
    for (; type->GetDescription().recipe; type = type->GetParent())
        if (const ClassBehaviour* behaviour = type->GetDescription().behaviour)
            if (behaviour->RunHook(const_cast<Object&>(object), call))
                return true;
    return false;
}

void FinishOverridable(Object& object)
{
    for (const Class* type = &object.GetClass(); type->GetDescription().recipe; type = type->GetParent())
        if (const ClassBehaviour* behaviour = type->GetDescription().behaviour)
            behaviour->Finish(object);
}
}
