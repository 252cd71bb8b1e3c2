#pragma once

#include <lantern/object/Type.h>

#include <memory>
#include <string>
#include <vector>

namespace lantern::detail
{
/// Makes the types that no C++ declares. They last as long as this, and what they are made of must too.
class OBJECT_API RuntimeTypes
{
public:
    struct Member
    {
        std::string name;
        const Type* type = nullptr;
    };

    RuntimeTypes();
    ~RuntimeTypes();

    /// By a name like "bool", "int32", "uint8", "float", "string", "Name" or "Vec3". Null if there is none.
    [[nodiscard]] static const Type* FindBuiltIn(std::string_view name);
    [[nodiscard]] static TypeGetter MakeGetter(const Type& type);

    /// `kind` is Handle, SoftHandle or Class.
    const Type& AddReference(Type::Kind kind, const Class& base);
    const Type& AddArray(const Type& item);
    /// Its keys are texts.
    const Type& AddMap(const Type& item);
    const Type& AddEnum(std::string name, const Type& integer, bool isFlags,
                        const std::vector<std::pair<std::string, std::int64_t>>& values);
    const Type& AddStruct(std::string name, const std::vector<Member>& members);

private:
    struct Made;
    Made& Add(const Type& type, std::string name);

    std::vector<std::unique_ptr<Made>> made_;
};

/// Values of the types of some parameters and of a result, as their constructors leave them.
class OBJECT_API CallValues
{
public:
    static constexpr std::size_t MaxParameters = 16;

    CallValues(std::span<const Parameter> parameters, TypeGetter getResultType);
    ~CallValues();
    CallValues(const CallValues&) = delete;
    CallValues& operator=(const CallValues&) = delete;

    [[nodiscard]] std::span<void* const> GetArguments() const { return {values_, parameterCount_}; }
    /// Null for void.
    [[nodiscard]] void* GetResult() const { return count_ > parameterCount_ ? values_[parameterCount_] : nullptr; }

private:
    void Add(const Type& type);

    alignas(std::max_align_t) std::byte room_[256];
    void* values_[MaxParameters + 1];
    const Type* types_[MaxParameters + 1];
    std::size_t parameterCount_;
    std::size_t count_ = 0;
    std::size_t used_ = 0;
};
}
