#include "src/nodes/Signatures.h"

#include "src/Node.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
template <class Member>
Callee DescribeCallee(const Member& member)
{
    return {member.name, member.comment, member.parameters, member.getResultType ? &member.getResultType() : nullptr};
}

bool CanBeCalled(const Callee& callee)
{
    return callee.parameters.size() <= detail::CallValues::MaxParameters &&
           (!callee.resultType || callee.resultType->construct) &&
           std::ranges::all_of(callee.parameters,
                               [](const Parameter& each) { return static_cast<bool>(each.getType().construct); });
}

bool IsShorterFormOf(const Callee& shorter, const Callee& whole)
{
    const auto isSame = [](const Parameter& first, const Parameter& second) {
        return first.name == second.name && &first.getType() == &second.getType();
    };
    return shorter.parameters.size() < whole.parameters.size() && shorter.resultType == whole.resultType &&
           shorter.method && whole.method && shorter.method->flags == whole.method->flags &&
           std::ranges::equal(shorter.parameters, whole.parameters.first(shorter.parameters.size()), isSame);
}
}

bool Callee::IsQuery() const
{
    if (!resultType || Is(detail::Method::CanFail) || name.contains("Random") ||
        std::ranges::any_of(parameters, &Parameter::isInOut))
        return false;
    const auto startsName = [&](std::string_view word) {
        return name.starts_with(word) &&
               (name.size() == word.size() || std::islower(static_cast<unsigned char>(name[word.size()])) == 0);
    };
    constexpr std::string_view Questions[] = {"Get", "Is", "Has", "Was", "Can", "Find"};
    return Is(detail::Method::Const) || std::ranges::any_of(Questions, startsName);
}

std::vector<Signature> ListSignatures(const Class& type, std::string_view name)
{
    std::vector<Signature> signatures;
    const auto add = [&](const Callee& callee) {
        if (!CanBeCalled(callee))
            return;
        const auto whole = std::ranges::find_if(
            signatures, [&](const Signature& each) { return IsShorterFormOf(callee, each.back()); });
        (whole == signatures.end() ? signatures.emplace_back() : *whole).push_back(callee);
    };
    for (const Class* each = &type; each; each = each->GetParent())
    {
        const detail::ClassDescription& own = each->GetDescription();
        const std::size_t known = signatures.size();
        for (const detail::Method& method : own.methods ? own.methods->methods : std::span<const detail::Method>())
            if (EqualsIgnoringCase(method.name, name))
            {
                Callee callee = DescribeCallee(method);
                callee.method = &method;
                add(callee);
            }
        // A public LN_FUNCTION is among the methods as well.
        for (const Function& function : own.functions)
            if (signatures.size() == known && EqualsIgnoringCase(function.name, name))
            {
                Callee callee = DescribeCallee(function);
                callee.function = &function;
                add(callee);
            }
    }
    return signatures;
}

std::vector<std::string_view> ListOwnFunctionNames(const Class& type)
{
    const detail::ClassDescription& own = type.GetDescription();
    std::vector<std::string_view> names;
    for (const detail::Method& method : own.methods ? own.methods->methods : std::span<const detail::Method>())
        names.push_back(method.name);
    for (const Function& function : own.functions)
        names.push_back(function.name);
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

std::vector<std::string> ListParameterTypes(const Signature& signature)
{
    std::vector<std::string> names;
    for (const Parameter& parameter : signature.front().parameters)
        names.push_back(NameType(&parameter.getType()));
    return names;
}

std::string NameParameterPin(const Callee& callee, std::size_t index)
{
    const std::string_view name = callee.parameters[index].name;
    if (name.empty())
        return Format("Argument{}", index + 1);
    // That is the pin of the object that it is called on.
    return EqualsIgnoringCase(name, "Target") && !callee.Is(detail::Method::Static) ? "Target2" : Capitalize(name);
}
}
