#include <lantern/core/detail/Memory.h>
#include <lantern/object/detail/Generated.h>
#include <lantern/object/detail/RuntimeTypes.h>

#include <deque>

namespace lantern::detail
{
namespace
{
constexpr std::size_t ValueAlignment = 8;

/// An item of a list or map, whose type is known only at run time.
class BoxedValue
{
public:
    explicit BoxedValue(const Type& type) : type_(&type), value_(Allocate(type.size, ValueAlignment))
    {
        type.construct(value_);
    }
    BoxedValue(BoxedValue&& other) noexcept : type_(other.type_), value_(std::exchange(other.value_, nullptr)) {}
    ~BoxedValue()
    {
        if (value_ && type_->destroy)
            type_->destroy(value_);
        Free(value_);
    }

    [[nodiscard]] void* Get() const { return value_; }

private:
    const Type* type_;
    void* value_;
};

template <class T>
Thunk<const T&()> MakeGetterOf(const T& value)
{
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is the context, which outlives the thunk
    return {value, [](const T& itself) -> const T& { return itself; }};
}

using BoxedList = std::vector<BoxedValue>;
using BoxedMap = std::map<std::string, BoxedValue, std::less<>>;
}

struct RuntimeTypes::Made
{
    Type type;
    std::deque<std::string> names;
    std::vector<Enumerator> enumerators;
    std::vector<Property> properties;
    ContainerAccess access;
};

RuntimeTypes::RuntimeTypes() = default;
RuntimeTypes::~RuntimeTypes() = default;

const Type* RuntimeTypes::FindBuiltIn(std::string_view name)
{
    static constexpr Parameter BuiltIn[] = {{"bool", GetType<bool>},
                                            {"int8", GetType<std::int8_t>},
                                            {"uint8", GetType<std::uint8_t>},
                                            {"int16", GetType<std::int16_t>},
                                            {"uint16", GetType<std::uint16_t>},
                                            {"int32", GetType<std::int32_t>},
                                            {"uint32", GetType<std::uint32_t>},
                                            {"int64", GetType<std::int64_t>},
                                            {"uint64", GetType<std::uint64_t>},
                                            {"float", GetType<float>},
                                            {"double", GetType<double>},
                                            {"string", GetType<std::string>},
                                            {"Name", GetType<Name>},
                                            {"AssetPath", GetType<AssetPath>},
                                            {"SoftAssetPath", GetType<SoftAssetPath>},
                                            {"Vec2", GetType<Vec2>},
                                            {"Vec3", GetType<Vec3>},
                                            {"Vec4", GetType<Vec4>},
                                            {"Quat", GetType<Quat>},
                                            {"Color", GetType<Color>},
                                            {"Transform", GetType<Transform>}};
    for (const Parameter& each : BuiltIn)
        if (each.name == name)
            return &each.getType();
    return nullptr;
}

TypeGetter RuntimeTypes::MakeGetter(const Type& type)
{
    return MakeGetterOf(type);
}

RuntimeTypes::Made& RuntimeTypes::Add(const Type& type, std::string name)
{
    Made& made = *made_.emplace_back(std::make_unique<Made>(type));
    made.type.name = made.names.emplace_back(std::move(name));
    return made;
}

const Type& RuntimeTypes::AddReference(Type::Kind kind, const Class& base)
{
    const Type& like = kind == Type::Kind::Handle  ? GetType<Handle<Object>>()
                       : kind == Type::Kind::Class ? GetType<SubclassOf<Object>>()
                                                   : GetType<SoftHandle<Object>>();
    Type& type = Add(like, std::string(like.name)).type;
    type.getBaseClass = MakeGetterOf(base);
    return type;
}

const Type& RuntimeTypes::AddArray(const Type& item)
{
    Made& made = Add(WithLifecycle<BoxedList>({.kind = Type::Kind::Array, .size = sizeof(BoxedList)}), "vector");
    made.access = {[](const void* items, FunctionRef<void(std::string_view, const void*)> visit) {
                       for (const BoxedValue& each : *static_cast<const BoxedList*>(items))
                           visit({}, each.Get());
                   },
                   [](void* items) { static_cast<BoxedList*>(items)->clear(); },
                   {item, [](const Type& type, void* items, std::string_view) {
                        return static_cast<BoxedList*>(items)->emplace_back(type).Get();
                    }}};
    made.type.getItemType = MakeGetter(item);
    made.type.container = &made.access;
    return made.type;
}

const Type& RuntimeTypes::AddMap(const Type& item)
{
    Made& made = Add(WithLifecycle<BoxedMap>({.kind = Type::Kind::Map, .size = sizeof(BoxedMap)}), "map");
    made.access = {[](const void* items, FunctionRef<void(std::string_view, const void*)> visit) {
                       for (const auto& [key, each] : *static_cast<const BoxedMap*>(items))
                           visit(key, each.Get());
                   },
                   [](void* items) { static_cast<BoxedMap*>(items)->clear(); },
                   {item, [](const Type& type, void* items, std::string_view key) {
                        return static_cast<BoxedMap*>(items)->try_emplace(std::string(key), type).first->second.Get();
                    }}};
    made.type.getItemType = MakeGetter(item);
    made.type.container = &made.access;
    return made.type;
}

const Type& RuntimeTypes::AddEnum(std::string name, const Type& integer, bool isFlags,
                                  const std::vector<std::pair<std::string, std::int64_t>>& values)
{
    Made& made = Add(integer, std::move(name));
    for (const auto& [valueName, value] : values)
        made.enumerators.push_back({made.names.emplace_back(valueName), value});
    made.type.kind = Type::Kind::Enum;
    made.type.enumerators = made.enumerators;
    made.type.isFlags = isFlags;
    return made.type;
}

const Type& RuntimeTypes::AddStruct(std::string name, const std::vector<Member>& members)
{
    Made& made = Add({Type::Kind::Struct}, std::move(name));
    for (const Member& member : members)
    {
        made.properties.push_back({.name = made.names.emplace_back(member.name),
                                   .getType = MakeGetter(*member.type),
                                   .offset = made.type.size,
                                   .isEditable = true});
        made.type.size += (member.type->size + ValueAlignment - 1) / ValueAlignment * ValueAlignment;
    }
    made.type.properties = made.properties;
    made.type.construct = {made.type, [](const Type& type, void* value) {
                               for (const Property& member : type.properties)
                                   member.getType().construct(static_cast<std::byte*>(value) + member.offset);
                           }};
    made.type.destroy = {made.type, [](const Type& type, void* value) {
                             for (const Property& member : type.properties)
                                 if (member.getType().destroy)
                                     member.getType().destroy(static_cast<std::byte*>(value) + member.offset);
                         }};
    return made.type;
}

CallValues::CallValues(std::span<const Parameter> parameters, TypeGetter getResultType)
    : parameterCount_(parameters.size())
{
    LN_VERIFY(parameters.size() <= MaxParameters, "A function has more than {} parameters", MaxParameters);
    for (const Parameter& parameter : parameters)
        Add(parameter.getType());
    if (getResultType)
        Add(getResultType());
}

void CallValues::Add(const Type& type)
{
    constexpr std::size_t Alignment = alignof(std::max_align_t);
    const std::size_t size = (type.size + Alignment - 1) / Alignment * Alignment;
    void* value =
        used_ + size <= sizeof(room_) ? room_ + std::exchange(used_, used_ + size) : Allocate(size, Alignment);
    type.construct(value);
    types_[count_] = &type;
    values_[count_++] = value;
}

CallValues::~CallValues()
{
    for (std::size_t index = 0; index < count_; ++index)
    {
        if (types_[index]->destroy)
            types_[index]->destroy(values_[index]);
        if (reinterpret_cast<std::uintptr_t>(values_[index]) - reinterpret_cast<std::uintptr_t>(room_) >= sizeof(room_))
            Free(values_[index]);
    }
}
}
