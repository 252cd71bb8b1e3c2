#pragma once

#include <cctype>
#include <optional>
#include <set>
#include <string>
#include <vector>

/// What the Reflector learnt from a module's headers, and all that it needs to write the module's tables.
namespace lantern::reflector
{
struct PropertyDeclaration
{
    std::string member; ///< Empty where there is only a getter and a setter.
    std::string name;
    std::string comment;
    bool isEditable = false;
    bool isTransient = false;
    std::optional<double> min;
    std::optional<double> max;
    std::string getter;
    std::string setter;
    bool isWeak = false;
    std::vector<std::string> formerNames;
    std::string prediction; ///< Empty for none.
    bool isReplicated = false;
    std::string condition = "Always";
    double step = 0;
    std::string onChange;
    bool isPublic = true;
};

/// How a C++ value travels to and from a script. In the two conversions, @ stands for the value.
struct Passing
{
    std::string declared;
    std::string stored;           ///< A type that GetType describes.
    std::string toDeclared = "@"; ///< Empty if it only goes to a script.
    std::string toStored = "@";
    bool isRequired = false;
    bool isBorrowed = false; ///< The declared form refers to something that it does not own.
    bool isInOut = false;

    [[nodiscard]] bool IsAsItIs() const { return toStored == "@"; }
    [[nodiscard]] bool CanComeFromScript() const { return !toDeclared.empty(); }
};

struct PassedValue
{
    std::string name;
    std::string comment;
    Passing passing;
};

struct MethodDeclaration
{
    std::string name;
    std::string comment;
    std::vector<PassedValue> parameters;
    std::optional<Passing> result;
    std::string field; ///< The data member that it gets or sets, if it is no real method.
    bool isStatic = false;
    bool isConst = false;
    bool isProtected = false;
    bool isHook = false;
    bool canFail = false;
};

struct HookDeclaration
{
    MethodDeclaration method;
    std::string implementer; ///< The class whose body is in force.
};

struct EventDeclaration
{
    std::string name;
    std::string comment;
    std::string access; ///< Like "onFinished" or "OnHit()".
    std::vector<PassedValue> parameters;
};

struct PlainStructDeclaration
{
    std::string name;
    std::string qualifiedName;
    std::vector<PassedValue> fields;
};

struct FunctionDeclaration
{
    struct Parameter
    {
        std::string name;
        std::string type;
        bool isReference = false;
    };

    std::string name;
    std::string comment;
    std::vector<Parameter> parameters;
    std::string resultType; ///< Empty for void.
    std::string target;     ///< Empty for one that is not remote.
    bool isReliable = true;
};

struct TickDeclaration
{
    struct Stage
    {
        std::string name;
        int priority = 128;
    };

    std::string name;
    std::vector<Stage> stages;
    std::vector<std::string> after;
    std::vector<std::string> afterInStage;
    double interval = 0;
    bool isParallel = false;
    bool runsWhilePaused = false;
    bool startsDisabled = false;
    bool isHook = false; ///< Its body is empty: it only passes its settings on to overrides.
};

/// A class or a struct.
struct RecordDeclaration
{
    std::string name;
    std::string qualifiedName;
    std::string comment;
    std::string parent; ///< Qualified; empty for a struct and for Object.
    bool isClass = false;
    bool isAbstract = false;
    std::vector<std::string> formerNames;
    std::vector<PropertyDeclaration> properties;
    std::vector<FunctionDeclaration> functions;
    std::vector<TickDeclaration> ticks;
    std::vector<MethodDeclaration> methods;
    std::vector<EventDeclaration> events;
    std::vector<HookDeclaration> hooks; ///< Inherited ones too.
    bool canBeExtended = false;
};

struct EnumDeclaration
{
    std::string name;
    std::string qualifiedName;
    std::vector<std::string> values;
    bool isFlags = false;
};

struct ModuleDeclarations
{
    std::string name;
    std::vector<std::string> headers;
    std::vector<RecordDeclaration> records;
    std::vector<EnumDeclaration> enums;
    std::set<std::string> declaredTypes; ///< Every LN_STRUCT and LN_ENUM that is used, from any module.
    std::vector<EnumDeclaration> plainEnums;
    std::vector<PlainStructDeclaration> plainStructs; ///< Each after those that it holds.
};

/// With a capital, and without a last underscore.
inline std::string ToPropertyName(std::string member)
{
    member[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(member[0])));
    if (member.ends_with('_'))
        member.pop_back();
    return member;
}
}
