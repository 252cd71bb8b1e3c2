#pragma once

#include "src/Emitter.h"

/// What the nodes that name a member of a class have in common.
namespace lantern::graphs
{
/// In any letter case. Null if the class has none.
[[nodiscard]] const detail::Method* FindHook(const Class& type, std::string_view name);
[[nodiscard]] std::vector<const detail::Event*> ListDelegates(const Class& type);

/// "Actor.Destroy", or a bare name, which is then one of the Target's class or of the Blueprint.
struct MemberName
{
    [[nodiscard]] static Result<MemberName> Read(Graph& graph, const Node& node, std::string_view subject);
    /// Adds the input Target first, unless the member is plainly the Blueprint's own.
    void AddTarget(Graph& graph, Node& node) const;

    const Class* owner = nullptr;
    std::string_view name;
    bool hasTarget = false;
};

/// The object that a node works on.
struct Target
{
    /// Of a node that AddTarget was called for.
    [[nodiscard]] static Target Read(Emitter& out, const Node& node, bool hasTarget);
    /// Throws if it is null.
    [[nodiscard]] Object& Get(const Run& run) const;

    bool isSelf = true;
    Operand handle;
};

/// Reads a property of an object or struct into a value of its type.
void ReadMember(const Property& property, const void* holder, void* value);
void WriteMember(const Property& property, void* holder, const void* value);
}
