#include "src/bindings/WriteBindings.h"

#include "src/bindings/Spelling.h"

#include <lantern/core/Text.h>
#include <lantern/object/detail/Methods.h>

#include <algorithm>
#include <set>

namespace lantern::scripting
{
namespace
{
using detail::Method;

std::string NameParameter(const Parameter& parameter, std::size_t index)
{
    return parameter.name.empty() ? Format("value{}", index + 1) : Format("@{}", parameter.name);
}

// A later virtual of the same name only hides the first.
bool IsFirstHook(const Class& type, const Method& method)
{
    for (const Class* each = type.GetParent(); each; each = each->GetParent())
        for (const Method& inherited : each->GetDescription().methods->methods)
            if (inherited.name == method.name && inherited.Is(Method::Hook))
                return false;
    return method.Is(Method::Hook);
}

class ClassWriter
{
public:
    ClassWriter(const Catalog& catalog, const Class& type, int& lastHook)
        : catalog_(catalog), spelling_(catalog), type_(type), lastHook_(lastHook), takenNames_{Catalog::GetName(type)}
    {
    }

    std::string Write()
    {
        const detail::ClassDescription& own = type_.GetDescription();
        std::map<std::string_view, int> overloads;
        for (const Method& method : own.methods->methods)
            if (const int overload = overloads[method.name]++; method.name != type_.GetName())
                AddMethod(method, overload);
        for (const detail::Event& event : own.methods->events)
            if (takenNames_.emplace(event.name).second)
                AddEvent(event);
        for (const Property& property : own.properties)
            if (property.isPublic && takenNames_.emplace(property.name).second)
                AddProperty(property);

        const Class* parent = type_.GetParent();
        if (parent)
            members_ += Format("protected @{}() {{ }}\n", type_.GetName());
        if (!parent || !hookCases_.empty())
            members_ +=
                Format("internal {} void RunHook(int hook)\n{{\nswitch (hook)\n{{\n{}default: {}break;\n}}\n}}\n",
                       parent ? "override" : "virtual", hookCases_, parent ? "base.RunHook(hook); " : "");
        // The lookups are a class of their own, so that they are made on first use and not with the first object.
        return Format(
            "namespace {}\n{{\n{}public partial class @{}{}\n{{\n{}private static class Lookups_\n{{\n{}}}\n}}\n}}\n",
            Catalog::GetSpace(type_), Spelling::Document(own.comment), Catalog::GetName(type_),
            parent ? " : " + catalog_.GetFullName(*parent) : "", members_, lookups_);
    }

private:
    std::string AddLookup(std::string_view kind, std::string_view name, int overload = 0)
    {
        const std::string field = Format("{}{}_{}", kind, name, overload);
        lookups_ +=
            Format("public static readonly nint {} = {}.FindMember(\"{}\", global::Lantern.Interop.MemberKind.{}, "
                   "\"{}\", {});\n",
                   field, NativeClass, type_.GetName(), kind, name, overload);
        return "Lookups_." + field;
    }

    void AddMethod(const Method& method, int overload)
    {
        std::vector<std::string> parameters;
        std::string signature(method.name);
        std::string writes;
        std::string readsBack;
        for (const Parameter& each : method.parameters)
        {
            const std::string name = NameParameter(each, parameters.size());
            const std::string_view passing = each.isInOut ? "ref " : "";
            parameters.push_back(Format("{}{} {}", passing, spelling_.NameType(each.getType(), each.isRequired), name));
            signature += Format(" {}{}", passing, spelling_.NameType(each.getType(), true));
            writes += spelling_.Write(each.getType(), name) + " ";
            if (each.isInOut)
                readsBack += Format("{} = {}; ", name, spelling_.Read(each.getType()));
        }
        if (!signatures_.insert(signature).second)
            return;
        takenNames_.emplace(method.name);

        const bool isHook = IsFirstHook(type_, method);
        const bool isRequired = method.Is(Method::NeverNull);
        const std::string call =
            Format("{}.{}({}, {});", NativeClass, method.getResultType || !readsBack.empty() ? "Call" : "Change",
                   AddLookup("Method", method.name, overload), method.Is(Method::Static) ? "null" : "this");
        const std::string end = method.getResultType
                                    ? Format("var result_ = {}; {}return result_;",
                                             spelling_.Read(method.getResultType(), isRequired), readsBack)
                                    : readsBack;
        members_ += Spelling::Document(Format("{}{}", method.comment,
                                              !method.Is(Method::CanFail) ? ""
                                              : isHook                    ? " Throw an EngineException for an error."
                                                                          : " An error is an EngineException."));
        if (isHook)
            members_ += Format("[global::Lantern.Interop.Hook({})]\n", AddHookCase(method));
        members_ += Format("{} {}{} @{}({})\n{{\n    {}.Begin(); {}{} {}\n}}\n",
                           method.Is(Method::Protected) ? "protected" : "public",
                           method.Is(Method::Static) ? "static " : (isHook ? "virtual " : ""),
                           method.getResultType ? spelling_.NameType(method.getResultType(), isRequired) : "void",
                           method.name, Join(parameters, ", "), NativeClass, writes, call, end);
    }

    int AddHookCase(const Method& method)
    {
        std::vector<std::string> arguments;
        std::string reads;
        std::string writes = method.getResultType ? spelling_.Write(method.getResultType(), "result") : "";
        for (const Parameter& each : method.parameters)
        {
            const std::string name = Format("argument{}", arguments.size());
            reads += Format("var {} = {}; ", name, spelling_.Read(each.getType(), each.isRequired));
            arguments.push_back((each.isInOut ? "ref " : "") + name);
            if (each.isInOut)
                writes += spelling_.Write(each.getType(), name);
        }
        hookCases_ +=
            Format("case {}: {{ {}{}@{}({}); {}.Rewind(); {} break; }}\n", ++lastHook_, reads,
                   method.getResultType ? "var result = " : "", method.name, Join(arguments, ", "), WireClass, writes);
        return lastHook_;
    }

    void AddEvent(const detail::Event& event)
    {
        std::vector<std::string> types;
        std::vector<std::string> reads;
        for (const Parameter& each : event.parameters)
        {
            types.push_back(spelling_.NameType(each.getType(), each.isRequired));
            reads.push_back(spelling_.Read(each.getType(), each.isRequired));
        }
        const std::string handler = "global::System.Action" + (types.empty() ? "" : Format("<{}>", Join(types, ", ")));
        members_ +=
            Format("{}public global::Lantern.Event<{}> @{} => new(this, {}, static handler => (({})handler)({}));\n",
                   Spelling::Document(event.comment), handler, event.name, AddLookup("Event", event.name), handler,
                   Join(reads, ", "));
    }

    void AddProperty(const Property& property)
    {
        const Type& type = property.getType();
        members_ += Format("{0}public {1} @{2}\n{{\n    get {{ {3}.Get({4}, this); return {5}; }}\n"
                           "    set {{ {3}.Begin(); {6} {3}.Set({4}, this); }}\n}}\n",
                           Spelling::Document(property.comment), spelling_.NameType(type), property.name, NativeClass,
                           AddLookup("Property", property.name), spelling_.Read(type), spelling_.Write(type, "value"));
    }

    const Catalog& catalog_;
    const Spelling spelling_;
    const Class& type_;
    int& lastHook_;
    std::set<std::string> takenNames_;
    std::set<std::string> signatures_;
    std::string members_;
    std::string lookups_;
    std::string hookCases_;
};

std::string WriteEnumBinding(const Catalog::Entry& entry)
{
    const std::string integer = Spelling::NameInteger(*entry.type);
    std::string values;
    for (const Enumerator& each : entry.type->enumerators)
        values += Format("    @{} = unchecked(({})({})),\n", each.name, integer, each.value);
    return Format("{}public enum @{} : {}\n{{\n{}}}\n", entry.type->isFlags ? "[global::System.Flags]\n" : "",
                  entry.name, integer, values);
}

std::string WriteStructBinding(const Spelling& spelling, const Catalog::Entry& entry)
{
    std::string fields;
    std::string writes;
    std::string reads;
    for (const Property& member : entry.type->properties)
    {
        const std::string name = Format("@{}{}", member.name, member.name == entry.name ? "Value" : "");
        // One that cannot be set is a reference in C++.
        const bool isRequired = member.getter && !member.setter;
        fields += Format("{}public {} {};\n", Spelling::Document(member.comment),
                         spelling.NameType(member.getType(), isRequired), name);
        writes += spelling.Write(member.getType(), name) + " ";
        reads += Format("{} = {}; ", name, spelling.Read(member.getType(), isRequired));
    }
    return Format("public partial record struct @{0} : global::Lantern.Interop.IWireValue\n{{\n{1}"
                  "/// <summary>With the values that it starts with in C++, where default has zeroes.</summary>\n"
                  "public @{0}() {{ {2}.WriteDefaultStruct(\"{0}\"); this = {3}.ReadStruct<@{0}>(); }}\n"
                  "void global::Lantern.Interop.IWireValue.Write() {{ {4}}}\n"
                  "void global::Lantern.Interop.IWireValue.Read() {{ {5}}}\n}}\n",
                  entry.name, fields, NativeClass, WireClass, writes, reads);
}
}

std::string WriteBindings(const Catalog& catalog)
{
    std::string code = "// <auto-generated/>\n#nullable enable\n#pragma warning disable\nnamespace Lantern.Modules { "
                       "public static class Namespace_; }\n";
    for (const auto& [name, entry] : catalog.GetTypes())
        code += Format("namespace {}\n{{\n{}}}\n", entry.space,
                       entry.type->kind == Type::Kind::Enum ? WriteEnumBinding(entry)
                                                            : WriteStructBinding(Spelling(catalog), entry));
    int lastHook = 0;
    for (const Class* type : catalog.GetClasses())
        code += ClassWriter(catalog, *type, lastHook).Write();
    return code;
}
}
