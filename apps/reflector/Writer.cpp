#include "Writer.h"

#include "Tables.h"

#include <lantern/core/Format.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
namespace
{
std::string WriteReplication(const PropertyDeclaration& property)
{
    return Format(
        ", .replication = {{offsetof(Self, {0}) + decltype(Self::{0})::GetTagOffset(), NetCondition::{1}, {2:#}, {3}}}",
        property.member, property.condition, property.step,
        property.onChange.empty()
            ? "nullptr"
            : Format("[](Object& object) {{ static_cast<Self&>(object).{}(); }}", property.onChange));
}

std::string WriteProperty(std::string& code, const PropertyDeclaration& property)
{
    const bool isStored = !property.member.empty();
    const std::string type =
        isStored ? Format("decltype(Self::{}){}", property.member, property.isReplicated ? "::Value" : "")
                 : Format("std::remove_cvref_t<decltype(std::declval<const Self&>().{}())>", property.getter);
    std::string row = Format("{{.name = {}, .comment = {}, .getType = GetType<{}>, .offset = {}, .isEditable = {}, "
                             ".isTransient = {}",
                             Quote(property.name), Quote(property.comment), type,
                             isStored ? Format("offsetof(Self, {})", property.member) : "0", property.isEditable,
                             property.isTransient);
    if (property.min)
        row += Format(", .min = {:#}", *property.min);
    if (property.max)
        row += Format(", .max = {:#}", *property.max);
    const std::string copy =
        Format("{} value = self.{};", type, property.getter.empty() ? property.member : property.getter + "()");
    if (!property.getter.empty())
        row += Format(", .getter = [](const void* holder, FunctionRef<void(const void*)> inspect) {{ auto& self = "
                      "*static_cast<const Self*>(holder); {} inspect(&value); }}",
                      copy);
    if (!property.setter.empty())
        row += Format(", .setter = [](void* holder, FunctionRef<void(void*)> change) {{ auto& self = "
                      "*static_cast<Self*>(holder); {} change(&value); self.{}(value); }}",
                      copy, property.setter);
    if (property.isReplicated)
        row += Format(", .setter = [](void* holder, FunctionRef<void(void*)> change) {{ "
                      "change(&static_cast<Self*>(holder)->{}.Edit()); }}",
                      property.member);
    row += Format(", .isWeak = {}, .formerNames = {}", property.isWeak,
                  AddNames(code, "FormerNamesOf" + property.name, property.formerNames));
    if (!property.prediction.empty())
        row += Format(", .prediction = Prediction::{}", property.prediction);
    row += Format(", .isPublic = {}", property.isPublic);
    return row + (property.isReplicated ? WriteReplication(property) : "") + "}";
}

std::string AddProperties(std::string& code, const RecordDeclaration& record)
{
    std::vector<std::string> rows(record.properties.size());
    std::ranges::transform(record.properties, rows.begin(),
                           [&](const PropertyDeclaration& each) { return WriteProperty(code, each); });
    return AddTable(code, "Property", "Properties", rows);
}

std::string AddFunctions(std::string& code, const RecordDeclaration& record)
{
    std::vector<std::string> rows;
    for (const FunctionDeclaration& function : record.functions)
    {
        std::vector<std::string> parameters;
        parameters.reserve(function.parameters.size());
        for (const FunctionDeclaration::Parameter& each : function.parameters)
            parameters.push_back(Format("{{{}, GetType<{}>}}", Quote(each.name), each.type));
        const std::string remote = function.target.empty()
                                       ? ""
                                       : Format(", NetTarget::{0}, {1}, ReceiveCall<&Self::{2}, &Self::On{2}>",
                                                function.target, function.isReliable, function.name);
        rows.push_back(Format("{{{}, {}, {}, {}, CallMethod<&Self::{}>{}}}", Quote(function.name),
                              Quote(function.comment),
                              AddTable(code, "Parameter", "ParametersOf" + function.name, parameters),
                              function.resultType.empty() ? "nullptr" : Format("GetType<{}>", function.resultType),
                              function.name, remote));
    }
    return AddTable(code, "Function", "Functions", rows);
}

std::string DefineRemoteFunctions(const RecordDeclaration& record)
{
    std::string code;
    for (std::size_t index = 0; index < record.functions.size(); ++index)
    {
        const FunctionDeclaration& function = record.functions[index];
        if (function.target.empty())
            continue;
        std::vector<std::string> parameters;
        std::vector<std::string> arguments;
        std::string addresses;
        for (const FunctionDeclaration::Parameter& each : function.parameters)
        {
            arguments.push_back(each.name.empty() ? Format("unnamed{}", arguments.size()) : each.name);
            parameters.push_back(Format("{}{} {}", each.type, each.isReference ? " const&" : "", arguments.back()));
            addresses += Format("&{}, ", arguments.back());
        }
        code += Format("auto {0}::{1}({2}) -> void\n{{\n    const void* const lanternArguments[] = {{{3}nullptr}};\n"
                       "    if (::lantern::detail::RouteCall(*this, ::lantern::detail::Reflect<::{0}>::Functions[{4}], "
                       "lanternArguments))\n"
                       "        On{1}({5});\n}}\n",
                       record.qualifiedName, function.name, Join(parameters, ", "), addresses, index,
                       Join(arguments, ", "));
    }
    return code;
}

// A hook has no body, so it has only settings.
std::string AddTicks(std::string& code, const RecordDeclaration& record, bool wantsHooks)
{
    std::vector<std::string> rows;
    for (const TickDeclaration& tick : record.ticks)
    {
        if (tick.isHook != wantsHooks)
            continue;
        std::vector<std::string> stages;
        stages.reserve(tick.stages.size());
        for (const auto& [stage, priority] : tick.stages)
            stages.push_back(Format("{{TickStage::{}, {}}}", stage, priority));
        // The qualified call is direct, where a pointer to a virtual method would not be.
        if (!tick.isHook)
            code += Format(
                "    static void Call{0}(void* object, float dt) {{ static_cast<Self*>(object)->Self::{0}(dt); }}\n",
                tick.name);
        const std::string stageTable = AddTable(code, "TickSlot", "StagesOf" + tick.name, stages);
        const std::string afterTable = AddNames(code, "Before" + tick.name, tick.after);
        const std::string inStageTable = AddNames(code, "BeforeInStageOf" + tick.name, tick.afterInStage);
        rows.push_back(
            Format("{{{0}, {1}, {2}, {3}, static_cast<float>({4}), {5}, {6}, {7}{8}}}", Quote(tick.name), stageTable,
                   afterTable, inStageTable, tick.interval, tick.isParallel, tick.runsWhilePaused, tick.startsDisabled,
                   tick.isHook ? "" : Format(", Call{0}, RunTicks<Call{0}, {1}>", tick.name, tick.isParallel)));
    }
    return rows.empty() ? "nullptr, 0"
                        : Format("{}, {}", AddTable(code, "TickFunction", wantsHooks ? "TickHooks" : "Ticks", rows),
                                 rows.size());
}

std::string WriteRecord(const RecordDeclaration& record, std::string_view module)
{
    std::string code = Format("\ntemplate <>\nstruct lantern::detail::Reflect<::{0}>\n{{\n    using Self = ::{0};\n",
                              record.qualifiedName);
    const std::string properties = AddProperties(code, record);
    if (!record.isClass)
        return code + Format("    static constexpr Type Described = WithLifecycle<Self>({{Type::Kind::Struct, {}, "
                             "sizeof(Self), false, {{}}, {}}});\n}};\n",
                             Quote(record.name), properties);

    const std::string functions = AddFunctions(code, record);
    const std::string ticks = AddTicks(code, record, false);
    const std::string methods = AddMethodTable(code, record, AddTicks(code, record, true));
    const std::string formerNames = AddNames(code, "FormerNames", record.formerNames);
    if (!record.isAbstract)
        code += "    static Object* Construct(void* memory) { return new (memory) Self(); }\n";
    code += Format("    static ClassDescription Describe()\n    {{\n        return {{{}, {}, {}, {}, sizeof(Self), "
                   "alignof(Self), {}, {}, {}, {}, {}, {}}};\n    }}\n}};\n",
                   Quote(record.name), Quote(record.comment), Quote(module),
                   record.parent.empty() ? "nullptr" : Format("&::{}::StaticClass()", record.parent),
                   record.isAbstract ? "nullptr" : "Construct", properties, functions, ticks, formerNames, methods);
    code += DefineRemoteFunctions(record);
    return code + Format("auto {0}::StaticClass() -> const ::lantern::Class&\n{{\n    static const ::lantern::Class "
                         "Described(::lantern::detail::Reflect<::{0}>::Describe());\n    return Described;\n}}\n",
                         record.qualifiedName);
}

std::string WriteEnum(const EnumDeclaration& declared)
{
    std::string code = Format("\ntemplate <>\nstruct lantern::detail::Reflect<::{0}>\n{{\n    using Self = ::{0};\n",
                              declared.qualifiedName);
    const std::string type = AddEnumType(code, declared);
    return code + Format("    static constexpr Type Described = WithLifecycle<Self>({});\n}};\n", type);
}

std::string DefineType(const std::string& name)
{
    return Format("template <>\nconst lantern::Type& lantern::detail::GetDeclaredType<::{0}>()\n{{\n    return "
                  "Reflect<::{0}>::Described;\n}}\n",
                  name);
}
}

std::string WriteModule(const ModuleDeclarations& module)
{
    std::string code = Format("// Generated by the Reflector from the headers of {}.\n", module.name);
    if (module.records.empty() && module.enums.empty())
        return code;
    for (const std::string& header : module.headers)
        code += Format("#include \"{}\"\n", header);
    code += "\n#include <lantern/object/detail/Generated.h>\n\n#include <cstddef>\n\n"
            "// NOLINTBEGIN\n#pragma clang diagnostic push\n";
    for (const std::string_view warning : {"invalid-offsetof", "shadow", "unused-parameter", "overloaded-virtual"})
        code += Format("#pragma clang diagnostic ignored \"-W{}\"\n", warning);
    for (const std::string& type : module.declaredTypes)
        code +=
            Format("template <>\ninline constexpr bool lantern::detail::IsDeclaredType<::{0}> = true;\ntemplate <>\n"
                   "[[gnu::visibility(\"default\")]] const lantern::Type& lantern::detail::GetDeclaredType<::{0}>();\n",
                   type);

    code += WritePlainTypes(module);
    for (const EnumDeclaration& declared : module.enums)
        code += WriteEnum(declared) + DefineType(declared.qualifiedName);
    std::vector<std::string> classes;
    for (const RecordDeclaration& record : module.records)
    {
        code += WriteRecord(record, module.name) + (record.isClass ? "" : DefineType(record.qualifiedName));
        if (record.isClass)
            classes.push_back(Format("::{}::StaticClass", record.qualifiedName));
    }

    code += Format("\nextern \"C\" const lantern::detail::TypeTable* LanternTypes_{}()\n{{\n", module.name);
    const std::string table = AddTable(code, "lantern::ClassGetter", "Classes", classes);
    return code + Format("    static constexpr lantern::detail::TypeTable Table{{{}}};\n    return &Table;\n}}\n"
                         "// NOLINTEND\n#pragma clang diagnostic pop\n",
                         table);
}
}
