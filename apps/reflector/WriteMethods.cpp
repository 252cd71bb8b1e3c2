#include "Tables.h"

#include <lantern/core/Format.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
namespace
{
std::string Fill(std::string pattern, std::string_view value)
{
    return pattern.replace(pattern.find('@'), 1, value);
}

std::string AddParameters(std::string& code, const std::string& table, const std::vector<PassedValue>& parameters)
{
    std::vector<std::string> rows;
    rows.reserve(parameters.size());
    for (const auto& [name, comment, passing] : parameters)
        rows.push_back(
            Format("{{{}, GetType<{}>, {}, {}}}", Quote(name), passing.stored, passing.isRequired, passing.isInOut));
    return AddTable(code, "Parameter", table, rows);
}

std::string WriteInvoke(const MethodDeclaration& method)
{
    std::vector<std::string> arguments;
    arguments.reserve(method.parameters.size());
    for (const PassedValue& each : method.parameters)
        arguments.push_back(
            Fill(each.passing.toDeclared, Format("ValueAt<{}>(arguments[{}])", each.passing.stored, arguments.size())));
    const std::string holder =
        method.isStatic ? "Self::" : Format("static_cast<{}Self*>(self)->", method.isConst ? "const " : "");
    std::string call = method.field.empty() ? Format("{}{}({})", holder, method.name, Join(arguments, ", "))
                       : method.result      ? holder + method.field
                                            : Format("{}{} = {}", holder, method.field, arguments.front());
    if (method.canFail && !method.result)
        return Format("return {};", call);
    if (!method.result)
        return Format("{}; return {{}};", call);
    if (method.canFail)
        call = Format("LN_TRY({})", call);
    return Format("ValueAt<{}>(result) = {}; return {{}};", method.result->stored, Fill(method.result->toStored, call));
}

std::string AddMethods(std::string& code, const RecordDeclaration& record)
{
    std::vector<std::string> rows;
    for (const MethodDeclaration& method : record.methods)
    {
        std::string flags = "0";
        for (const auto& [isSet, name] : {std::pair(method.isStatic, "Static"),
                                          {method.isProtected, "Protected"},
                                          {method.isConst, "Const"},
                                          {method.isHook, "Hook"},
                                          {method.canFail, "CanFail"},
                                          {method.result && method.result->isRequired, "NeverNull"}})
            flags += isSet ? Format(" | Method::{}", name) : "";
        rows.push_back(Format("{{{}, {}, {}, {}, {}, [](Object* self, void* const* arguments, void* result) -> "
                              "Result<> {{ {} }}}}",
                              Quote(method.name), Quote(method.comment),
                              AddParameters(code, Format("ParametersOfMethod{}", rows.size()), method.parameters),
                              method.result ? Format("GetType<{}>", method.result->stored) : "nullptr", flags,
                              WriteInvoke(method)));
    }
    return AddTable(code, "Method", "Methods", rows);
}

/// The parameters of a C++ function, and the statements that put their stored forms into `lanternArguments`.
struct Forwarding
{
    explicit Forwarding(const std::vector<PassedValue>& parameters)
    {
        std::string addresses;
        for (const auto& [name, comment, passing] : parameters)
        {
            const std::string own = names.emplace_back(Format("lantern{}", names.size()));
            declarations.push_back(Format("{} {}", passing.declared, own));
            if (!passing.IsAsItIs())
                statements += Format("auto {}Stored = {}; ", own, Fill(passing.toStored, own));
            addresses +=
                passing.IsAsItIs() ? Format("const_cast<{}*>(&{}), ", passing.stored, own) : Format("&{}Stored, ", own);
        }
        statements += Format("void* const lanternArguments[] = {{{}nullptr}};", addresses);
    }

    std::vector<std::string> names;
    std::vector<std::string> declarations;
    std::string statements;
};

std::string AddEvents(std::string& code, const RecordDeclaration& record)
{
    std::vector<std::string> rows;
    for (const EventDeclaration& event : record.events)
    {
        const Forwarding forwarding(event.parameters);
        rows.push_back(
            Format("{{{}, {}, {}, [](Object& source, LifetimeId owner, EventHandler handler) {{ auto& event = "
                   "static_cast<Self&>(source).{}; if (!handler) return event.Remove(owner); "
                   "event.Add(owner, [held = std::move(handler)]({}) {{ {} held(lanternArguments); }}); }}}}",
                   Quote(event.name), Quote(event.comment),
                   AddParameters(code, Format("ParametersOfEvent{}", rows.size()), event.parameters), event.access,
                   Join(forwarding.declarations, ", "), forwarding.statements));
    }
    return AddTable(code, "Event", "Events", rows);
}

std::string WriteOverride(const HookDeclaration& hook, std::size_t index)
{
    const MethodDeclaration& method = hook.method;
    const Forwarding forwarding(method.parameters);
    std::string returned = method.result ? method.result->declared : "void";
    std::string value = method.result ? Fill(method.result->toDeclared, "lanternResult") : "";
    if (method.canFail)
    {
        returned = Format("::lantern::Result<{}>", returned);
        value = Format("lanternCall.outcome.transform([&] {{ return {}; }})", value);
    }
    return Format("        auto {0}({1}){2} -> {3} override\n        {{\n            {4} {5}\n"
                  "            ::lantern::detail::HookCall lanternCall{{{6}, lanternArguments, {7}}};\n"
                  "            if (::lantern::detail::RunOverride(*this, lanternCall)) return {8};\n"
                  "            return ::{9}::{0}({10});\n        }}\n",
                  method.name, Join(forwarding.declarations, ", "), method.isConst ? " const" : "", returned,
                  forwarding.statements, method.result ? Format("{} lanternResult{{}};", method.result->stored) : "",
                  index, method.result ? "&lanternResult" : "nullptr", value, hook.implementer,
                  Join(forwarding.names, ", "));
}

std::string AddOverridable(std::string& code, const RecordDeclaration& record)
{
    if (!record.canBeExtended)
        return "{}, nullptr";
    std::vector<std::string> names;
    code += "    struct Overridable final : Self\n    {\n"
            "        ~Overridable() override { ::lantern::detail::FinishOverridable(*this); }\n";
    for (const HookDeclaration& hook : record.hooks)
    {
        code += WriteOverride(hook, names.size());
        names.push_back(hook.method.name);
    }
    code += "    };\n    static Object* ConstructOverridable(void* memory) { return new (memory) Overridable(); }\n";
    return AddNames(code, "Hooks", names) + ", ConstructOverridable";
}

std::string WritePlainField(const PassedValue& field)
{
    const Passing& passing = field.passing;
    const std::string row = Format("{{.name = {}, .comment = {}, .getType = GetType<{}>",
                                   Quote(ToPropertyName(field.name)), Quote(field.comment), passing.stored);
    if (passing.IsAsItIs())
        return row + Format(", .offset = offsetof(Self, {})}}", field.name);
    const std::string member = "static_cast<const Self*>(holder)->" + field.name;
    const std::string copy = Format("auto value = {};", Fill(passing.toStored, member));
    const std::string setter =
        Format(", .setter = [](void* holder, FunctionRef<void(void*)> change) {{ {} change(&value); "
               "static_cast<Self*>(holder)->{} = {}; }}",
               copy, field.name, Fill(passing.toDeclared, "value"));
    return row + Format(", .getter = [](const void* holder, FunctionRef<void(const void*)> inspect) {{ {} "
                        "inspect(&value); }}{}}}",
                        copy, passing.isBorrowed ? "" : setter);
}
}

std::string AddMethodTable(std::string& code, const RecordDeclaration& record, const std::string& tickHooks)
{
    const std::string methods = AddMethods(code, record);
    const std::string events = AddEvents(code, record);
    const std::string overridable = AddOverridable(code, record);
    code += Format("    static constexpr MethodTable Callable{{{}, {}, {}, {}}};\n", methods, events, overridable,
                   tickHooks);
    return "&Callable";
}

std::string WritePlainTypes(const ModuleDeclarations& module)
{
    std::string code;
    const auto open = [&](const std::string& name) {
        code += Format("\ntemplate <>\nstruct lantern::detail::TypeMaker<::{0}>\n{{\n    using Self = ::{0};\n", name);
    };
    for (const EnumDeclaration& declared : module.plainEnums)
    {
        open(declared.qualifiedName);
        const std::string type = AddEnumType(code, declared);
        code += Format("    static constexpr Type Make() {{ return {}; }}\n}};\n", type);
    }
    for (const PlainStructDeclaration& declared : module.plainStructs)
    {
        open(declared.qualifiedName);
        std::vector<std::string> rows(declared.fields.size());
        std::ranges::transform(declared.fields, rows.begin(), WritePlainField);
        AddTable(code, "Property", "Properties", rows);
        code +=
            Format("    static constexpr Type Make() {{ return {{Type::Kind::Struct, {}, sizeof(Self), false, {{}}, "
                   "Properties}}; }}\n}};\n",
                   Quote(declared.name));
    }
    return code;
}
}
