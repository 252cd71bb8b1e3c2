#include "src/input/InputFormat.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/detail/InputStage.h>

#include <algorithm>
#include <array>

namespace lantern::detail
{
namespace
{
struct Direction
{
    std::string_view name;
    Key AxisBinding::* key;
};
constexpr Direction Directions[] = {{"Left", &AxisBinding::left},     {"Right", &AxisBinding::right},
                                    {"Down", &AxisBinding::down},     {"Up", &AxisBinding::up},
                                    {"Negative", &AxisBinding::left}, {"Positive", &AxisBinding::right}};

constexpr std::array<std::string_view, 7> PresetNames{
    "WASD", "Arrows", "Mouse", "MouseWheel", "GamepadDPad", "GamepadLeftStick", "GamepadRightStick"};
constexpr AxisBinding Presets[] = {
    {Key::A, Key::D, Key::S, Key::W},
    {Key::LeftArrow, Key::RightArrow, Key::DownArrow, Key::UpArrow},
    {Key::MouseMoveLeft, Key::MouseMoveRight, Key::MouseMoveDown, Key::MouseMoveUp},
    {Key::MouseWheelDown, Key::MouseWheelUp},
    {Key::GamepadLeft, Key::GamepadRight, Key::GamepadDown, Key::GamepadUp},
    {Key::GamepadLeftStickLeft, Key::GamepadLeftStickRight, Key::GamepadLeftStickDown, Key::GamepadLeftStickUp},
    {Key::GamepadRightStickLeft, Key::GamepadRightStickRight, Key::GamepadRightStickDown, Key::GamepadRightStickUp},
};

template <class T>
Result<T> AtLineOf(const Json& value, std::string_view file, Result<T> result)
{
    if (!result)
        return InContext(Format("{}:{}", file, value.GetLine()), result.error());
    return result;
}

Result<std::size_t> ChooseWord(const Json& value, std::span<const std::string_view> words)
{
    const auto found =
        std::ranges::find_if(words, [&](auto each) { return EqualsIgnoringCase(each, value.AsString()); });
    if (found != words.end())
        return found - words.begin();
    return BadInput("expected one of {}, not {}", Join(std::vector<std::string>(words.begin(), words.end()), ", "),
                    value.Describe());
}

Result<Key> ReadKey(const Json& value, std::string_view file)
{
    if (value.GetKind() != Json::Kind::String)
        return BadInput("{}:{}: a key is a name in quotes, not {}", file, value.GetLine(), value.Describe());
    return AtLineOf(value, file, ParseKey(value.AsString()));
}

// One may stand without the brackets of a list.
std::span<const Json> AsList(const Json& value)
{
    if (value.GetKind() == Json::Kind::Array || value.GetKind() == Json::Kind::Null)
        return value.GetItems();
    return {&value, 1};
}

Result<> ReadTuning(JsonFields& fields, AxisBinding& binding)
{
    if (const Json* scale = fields.Find("Scale"))
    {
        const std::span<const Json> parts = AsList(*scale);
        if (parts.empty() || parts.size() > 2 || !std::ranges::all_of(parts, &Json::IsNumber))
            return BadInput("{}: 'Scale' must be a number or a list of 2, not {}", fields.Locate("Scale"),
                            scale->Describe());
        binding.scale = {parts.front().AsNumber(), parts.back().AsNumber()};
    }
    if (const Json* deadZone = fields.Find("DeadZone"))
    {
        if (!deadZone->IsNumber())
            return BadInput("{}: 'DeadZone' must be a number, not {}", fields.Locate("DeadZone"), deadZone->Describe());
        binding.deadZone = static_cast<float>(deadZone->AsNumber());
    }
    return {};
}

Result<AxisBinding> ReadAxisBinding(const Json& value, std::string_view file)
{
    if (value.GetKind() == Json::Kind::String)
        return Presets[LN_TRY(AtLineOf(value, file, ChooseWord(value, PresetNames)))];
    JsonFields fields = LN_TRY(JsonFields::Open(value, file, "an axis's binding"));
    AxisBinding binding;
    if (const Json* preset = fields.Find("Keys"))
        binding = Presets[LN_TRY(AtLineOf(*preset, file, ChooseWord(*preset, PresetNames)))];
    for (const Direction& direction : Directions)
        if (const Json* key = fields.Find(direction.name))
            binding.*direction.key = LN_TRY(ReadKey(*key, file));
    if ((fields.Find("Left") && fields.Find("Negative")) || (fields.Find("Right") && fields.Find("Positive")))
        return BadInput("{}: Negative and Positive stand for Left and Right; give one of each", fields.Locate());
    LN_TRY(ReadTuning(fields, binding));
    fields.WarnOfUnknownKeys();
    LN_TRY(AtLineOf(value, file, CheckAxisBindings({&binding, 1})));
    return binding;
}

Result<InputContext> ReadContext(std::string_view bytes, const std::string& file, Name name)
{
    static constexpr std::array<std::string_view, 3> HidesNames{"BoundKeys", "AllKeys", "NoKeys"};
    const Json document = LN_TRY(Json::Parse(bytes, file));
    JsonFields fields = LN_TRY(JsonFields::Open(document, file, "an input context"));
    LN_TRY(fields.ReadFormatVersion(InputFormatVersion));
    InputContext context{.name = name};
    LN_TRY(fields.Read("Priority", context.priority));
    LN_TRY(fields.Read("StartsActive", context.startsActive));
    if (const Json* hides = fields.Find("Hides"))
        context.hides =
            static_cast<InputContext::Hides>(LN_TRY(AtLineOf(*hides, file, ChooseWord(*hides, HidesNames))));
    LN_TRY(ReadBindings(fields, file, context));
    fields.WarnOfUnknownKeys();
    return context;
}
}

Result<> CheckActionKeys(std::span<const Key> keys)
{
    if (keys.size() > MaxBindings)
        return BadInput("an action has at most {} keys, not {}", MaxBindings, keys.size());
    for (const Key key : keys)
        if (key == Key::Unknown || key >= Key::Count || (key >= Key::MouseMoveLeft && key <= Key::MouseMoveUp))
            return BadInput("{} cannot be pressed, so it is no key for an action", GetKeyName(key));
    return {};
}

Result<> CheckAxisBindings(std::span<const AxisBinding> bindings)
{
    if (bindings.size() > MaxBindings)
        return BadInput("an axis has at most {} bindings, not {}", MaxBindings, bindings.size());
    for (const AxisBinding& binding : bindings)
    {
        const Key highest = std::max({binding.left, binding.right, binding.down, binding.up});
        if (highest == Key::Unknown || highest >= Key::Count)
            return BadInput("an axis's binding needs a key for Left, Right, Down or Up");
        if (!(binding.deadZone >= 0 && binding.deadZone < 1))
            return BadInput("a dead zone must be from 0 to below 1, not {}", binding.deadZone);
        if (!(std::abs(binding.scale.x) <= 1e6F && std::abs(binding.scale.y) <= 1e6F))
            return BadInput("a scale must be from -1e6 to 1e6");
    }
    return {};
}

Result<std::span<const Json>> ReadMembers(JsonFields& fields, std::string_view key)
{
    const Json* object = fields.Find(key);
    if (object && object->GetKind() != Json::Kind::Object)
        return BadInput("{}: '{}' must be an object, not {}", fields.Locate(key), key, object->Describe());
    return object ? object->GetItems() : std::span<const Json>();
}

Result<> ReadBindings(JsonFields& fields, std::string_view file, InputContext& context)
{
    for (const Json& member : LN_TRY(ReadMembers(fields, "Actions")))
    {
        InputContext::Action& action = context.actions.emplace_back(member.GetKey());
        for (const Json& key : AsList(member))
            action.keys.push_back(LN_TRY(ReadKey(key, file)));
        LN_TRY(AtLineOf(member, file, CheckActionKeys(action.keys)));
    }
    for (const Json& member : LN_TRY(ReadMembers(fields, "Axes")))
    {
        InputContext::Axis& axis = context.axes.emplace_back(member.GetKey());
        for (const Json& binding : AsList(member))
            axis.bindings.push_back(LN_TRY(ReadAxisBinding(binding, file)));
        LN_TRY(AtLineOf(member, file, CheckAxisBindings(axis.bindings)));
    }
    return {};
}

Json WriteBindings(const InputContext& context)
{
    Json actions = Json::Object();
    for (const InputContext::Action& action : context.actions)
    {
        Json& keys = actions.Add(std::string(action.name.GetText()), Json::Array());
        for (const Key key : action.keys)
            keys.Add(GetKeyName(key));
    }
    Json axes = Json::Object();
    for (const InputContext::Axis& axis : context.axes)
    {
        Json& bindings = axes.Add(std::string(axis.name.GetText()), Json::Array());
        for (const AxisBinding& binding : axis.bindings)
        {
            Json& written = bindings.Add(Json::Object());
            for (const Direction& direction : std::span(Directions).first(4))
                if (binding.*direction.key != Key::Unknown)
                    written.Add(std::string(direction.name), GetKeyName(binding.*direction.key));
            Json& scale = written.Add("Scale", Json::Array());
            scale.Add(binding.scale.x);
            scale.Add(binding.scale.y);
            written.Add("DeadZone", binding.deadZone);
        }
    }
    Json object = Json::Object();
    object.Add("Actions", std::move(actions));
    object.Add("Axes", std::move(axes));
    return object;
}

Result<std::vector<InputContext>> InputDefinitions::Read(const FileSystem& files, std::span<const std::string> mounts)
{
    std::vector<InputContext> contexts;
    for (const std::string& mount : mounts)
    {
        const std::string folder = mount + "/Input";
        for (const std::string& path : files.ListFilesBelow(folder))
        {
            if (!EqualsIgnoringCase(GetExtension(path), ".linput"))
                continue;
            const Name name(path.substr(folder.size() + 1, path.rfind('.') - folder.size() - 1));
            std::erase_if(contexts, [&](const InputContext& each) { return each.name == name; });
            const std::string bytes = LN_TRY(files.Read(path, MaxSettingsFileSize));
            contexts.push_back(LN_TRY(ReadContext(bytes, files.Describe(path), name)));
        }
    }
    return contexts;
}
}
