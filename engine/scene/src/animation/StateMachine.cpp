#include "src/animation/StateMachine.h"

#include "src/animation/FindByName.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Json.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr int StateMachineVersion = 1;
constexpr std::string_view StateMachineExtension = ".lanim";
constexpr std::size_t MaxListLength = 256;
constexpr double LargestNumber = 1e6;

std::optional<StateMachine::Condition> ParseCondition(std::string_view text)
{
    const auto isName = [](std::string_view name) {
        return !name.empty() && name.find_first_of(" <>=!&|()") == std::string_view::npos;
    };
    text = Trim(text);
    const bool isNegated = text.starts_with('!');
    if (const std::string_view name = Trim(text.substr(isNegated ? 1 : 0)); isName(name))
        return StateMachine::Condition{name, 0, !isNegated, isNegated, !isNegated};

    for (const std::string_view sign : {"<=", ">=", "==", "!=", "<", ">"})
    {
        const std::size_t at = text.find(sign);
        if (at == std::string_view::npos)
            continue;
        const std::string_view name = Trim(text.substr(0, at));
        const std::optional<double> value = ParseNumber(Trim(text.substr(at + sign.size())));
        if (!value || !isName(name) || std::abs(*value) > LargestNumber)
            break;
        const bool differs = sign == "!=";
        return StateMachine::Condition{name, static_cast<float>(*value), differs || sign[0] == '<',
                                       !differs && sign.ends_with('='), differs || sign[0] == '>'};
    }
    return std::nullopt;
}

class StateMachineReader
{
public:
    StateMachineReader(std::string_view file, const Model& model) : file_(file), model_(model) {}

    Result<StateMachine> Run(const Json& document)
    {
        JsonFields fields = LN_TRY(JsonFields::Open(document, file_, "a state machine"));
        LN_TRY(fields.ReadFormatVersion(StateMachineVersion));
        for (const Json& state : LN_TRY(GetMembers(fields, "States")))
            machine_.states.push_back(LN_TRY(ReadState(state)));
        if (const Json* start = fields.Find("Start"))
            std::swap(machine_.states[LN_TRY(Find(machine_.states, *start, "the file", "state"))], machine_.states[0]);
        else if (machine_.states.size() > 1)
            return Refuse(document, "'Start' must name the state to start in");
        for (const Json& transition : LN_TRY(GetList(fields.Find("Transitions"))))
            machine_.transitions.push_back(LN_TRY(ReadTransition(transition)));
        machine_.events.resize(model_.rig.clips.size());
        for (const Json& clip : LN_TRY(GetMembers(fields, "Events")))
            LN_TRY(ReadEvents(clip));
        fields.WarnOfUnknownKeys();
        return std::move(machine_);
    }

private:
    [[nodiscard]] std::unexpected<Error> Refuse(const Json& at, std::string_view cause) const
    {
        return BadInput("{}:{}: {}", file_, at.GetLine(), cause);
    }

    /// One item may stand without the brackets of a list.
    [[nodiscard]] Result<std::span<const Json>> GetList(const Json* value) const
    {
        if (!value || value->GetKind() != Json::Kind::Array)
            return std::span(value, value ? 1 : 0);
        return GetLimitedItems(*value);
    }

    Result<std::span<const Json>> GetMembers(JsonFields& fields, std::string_view key) const
    {
        const Json* value = fields.Find(key);
        if (value && value->GetKind() != Json::Kind::Object)
            return Refuse(*value, Format("'{}' must be an object, not {}", key, value->Describe()));
        return value ? GetLimitedItems(*value) : std::span<const Json>();
    }

    [[nodiscard]] Result<std::span<const Json>> GetLimitedItems(const Json& value) const
    {
        if (value.GetItems().size() > MaxListLength)
            return Refuse(value, Format("'{}' passes the limit of {} entries", value.GetKey(), MaxListLength));
        return value.GetItems();
    }

    Result<> ReadNumber(const Json* value, float& number, double least = 0) const
    {
        if (value && (!value->IsNumber() || value->AsNumber() < least || value->AsNumber() > LargestNumber))
            return Refuse(*value, Format("'{}' must be a number from {} to {}, not {}", value->GetKey(), least,
                                         LargestNumber, value->Describe()));
        number = value ? static_cast<float>(value->AsNumber()) : number;
        return {};
    }

    template <class Item>
    [[nodiscard]] Result<int> Find(const std::vector<Item>& items, const Json& name, std::string_view owner,
                                   std::string_view kind) const
    {
        if (name.GetKind() != Json::Kind::String)
            return Refuse(name, Format("a {} is a name in quotes, not {}", kind, name.Describe()));
        const Result<int> found = FindByName(items, name.AsString(), owner, kind);
        return found ? found : Refuse(name, found.error().message);
    }

    [[nodiscard]] Result<int> FindClipOfKey(const Json& member) const
    {
        const Result<int> found = FindByName(model_.rig.clips, member.GetKey(), model_.path, "clip");
        return found ? found : Refuse(member, found.error().message);
    }

    [[nodiscard]] Result<StateMachine::State> ReadState(const Json& value) const
    {
        JsonFields fields = LN_TRY(JsonFields::Open(value, file_, "a state"));
        StateMachine::State state{value.GetKey()};
        for (const Json& point : LN_TRY(GetMembers(fields, "Clips")))
            LN_TRY(
                ReadNumber(&point, state.points.emplace_back(0, LN_TRY(FindClipOfKey(point))).value, -LargestNumber));
        std::string parameter;
        LN_TRY(fields.Read("Blend", parameter));
        state.parameter = parameter;
        LN_TRY(ReadNumber(fields.Find("Speed"), state.speed));
        LN_TRY(ReadNumber(fields.Find("Smoothing"), state.smoothingSeconds));
        LN_TRY(fields.Read("Loops", state.loops));
        LN_TRY(fields.Read("MatchesSpeed", state.matchesSpeed));
        const Json* clip = fields.Find("Clip");
        fields.WarnOfUnknownKeys();

        if (state.points.empty() != (clip != nullptr) || parameter.empty() != (clip != nullptr))
            return Refuse(value, Format("the state '{}' needs either 'Clip', or both 'Blend' and 'Clips'", state.name));
        if (clip)
            state.points.push_back({0, LN_TRY(Find(model_.rig.clips, *clip, model_.path, "clip"))});
        std::ranges::sort(state.points, {}, &StateMachine::Point::value);
        if (std::ranges::adjacent_find(state.points, {}, &StateMachine::Point::value) != state.points.end())
            return Refuse(value, Format("two clips of the state '{}' have the same value", state.name));
        if (state.matchesSpeed && (state.points.front().value < 0 || state.points.back().value == 0))
            return Refuse(value, "'MatchesSpeed' needs 'Clips' whose values are speeds: none below 0, and one above");
        return state;
    }

    [[nodiscard]] Result<StateMachine::Transition> ReadTransition(const Json& value) const
    {
        JsonFields fields = LN_TRY(JsonFields::Open(value, file_, "a transition"));
        StateMachine::Transition transition;
        for (const Json& from : LN_TRY(GetList(fields.Find("From"))))
            transition.from.push_back(LN_TRY(Find(machine_.states, from, "the file", "state")));
        for (const Json& when : LN_TRY(GetList(fields.Find("When"))))
        {
            const std::optional<StateMachine::Condition> condition = ParseCondition(when.AsString());
            if (!condition)
                return Refuse(when, Format(R"(a condition is like "IsFalling", "!IsFalling" or "Speed > 0.5", and )"
                                           "several go in a list; not {}",
                                           when.Describe()));
            transition.conditions.push_back(*condition);
        }
        LN_TRY(ReadNumber(fields.Find("Fade"), transition.fadeSeconds));
        LN_TRY(fields.Read("AtEnd", transition.waitsForEnd));
        const Json* to = fields.Find("To");
        fields.WarnOfUnknownKeys();
        if (!to)
            return Refuse(value, "a transition needs 'To'");
        transition.to = LN_TRY(Find(machine_.states, *to, "the file", "state"));
        return transition;
    }

    Result<> ReadEvents(const Json& member)
    {
        const int clip = LN_TRY(FindClipOfKey(member));
        const float length = model_.rig.clips[clip].seconds;
        for (const Json& event : LN_TRY(GetList(&member)))
        {
            JsonFields fields = LN_TRY(JsonFields::Open(event, file_, "an event"));
            float seconds = -1;
            LN_TRY(ReadNumber(fields.Find("Time"), seconds));
            const std::string name = LN_TRY(fields.Require("Name"));
            fields.WarnOfUnknownKeys();
            // `lantern inspect` rounds a clip's length, and the end is a common place for an event.
            if (seconds < 0 || seconds > length + 0.001F)
                return Refuse(event, Format("the event '{}' needs a 'Time' from 0 to {:.3f} seconds", name, length));
            machine_.events[clip].push_back({name, seconds < length ? static_cast<double>(seconds) / length : 1});
        }
        std::ranges::stable_sort(machine_.events[clip], {}, &StateMachine::Event::phase);
        return {};
    }

    std::string_view file_;
    const Model& model_;
    StateMachine machine_;
};
}

std::shared_ptr<const StateMachine> StateMachine::MakeEmpty(const Model& model)
{
    auto machine = std::make_shared<StateMachine>();
    machine->events.resize(model.rig.clips.size());
    return machine;
}

Result<std::shared_ptr<const StateMachine>> StateMachine::Read(const FileSystem& files, std::string_view path,
                                                               const Model& model)
{
    const std::string whole = Format("{}{}", path, path.ends_with(StateMachineExtension) ? "" : StateMachineExtension);
    if (!files.Exists(whole))
    {
        std::vector<std::string> known = files.ListFilesBelow(path.substr(0, path.find('/', 1)));
        std::erase_if(known, [](const std::string& file) { return !file.ends_with(StateMachineExtension); });
        return BadInput("{}: there is no such state machine{}", whole,
                        Suggest(whole, std::vector<std::string_view>(known.begin(), known.end())));
    }
    const std::string file = files.Describe(whole);
    const Json document = LN_TRY(Json::Parse(LN_TRY(files.Read(whole, MaxSettingsFileSize)), file));
    return std::make_shared<const StateMachine>(LN_TRY(StateMachineReader(file, model).Run(document)));
}
}
