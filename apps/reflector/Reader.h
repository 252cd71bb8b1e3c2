#pragma once

#include "Annotation.h"
#include "Passing.h"

#include <map>

namespace lantern::reflector
{
/// Turns a parsed module into its declarations, and refuses what is wrongly annotated.
class Reader
{
public:
    explicit Reader(ModuleDeclarations& module) : module_(module) {}

    Result<> Read(CXCursor translationUnit);

private:
    Result<> IndexScope(CXCursor scope);
    [[nodiscard]] bool IsInModule(CXCursor cursor) const;
    [[nodiscard]] bool IsAnnotated(CXCursor declaration, std::string_view macro) const;

    Result<> ReadEnum(const Member& member);
    Result<> ReadRecord(const Member& member);
    Result<> ReadClassHeading(const Member& member, const std::vector<Member>& body, RecordDeclaration& record) const;
    Result<PropertyDeclaration> ReadProperty(const Member& member, CXCursor holder);
    Result<FunctionDeclaration> ReadFunction(const Member& member, const std::vector<Member>& siblings);
    Result<> CheckType(CXType type, CXCursor user);
    Result<> CheckTemplateType(CXType type, CXCursor user);
    Result<> CheckPrerequisite(const Annotation& annotation, const std::string& prerequisite) const;
    Result<std::optional<TickDeclaration>> ReadTick(const Member& member) const;
    void ReadMethods(CXCursor cursor, const std::vector<Member>& body, RecordDeclaration& record);
    std::optional<MethodDeclaration> ReadMethod(CXCursor method, int parameterCount);
    std::optional<MethodDeclaration> ReadHook(CXCursor method);
    std::vector<HookDeclaration> ListHooks(CXCursor record);
    std::optional<EventDeclaration> ReadEvent(CXCursor member);

    ModuleDeclarations& module_;
    std::map<std::string, std::string> macrosByType_; ///< Of every annotated type in sight.
    std::map<std::string, CXCursor> classesByName_;
    std::vector<Member> ownTypes_;
    PassingRules passing_{module_, macrosByType_};
};
}
