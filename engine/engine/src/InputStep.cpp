#include "src/ApplicationState.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
Result<PlayerInput*> FindFirstPlayersInput(const Engine& engine)
{
    const GameInstance* game = engine.GetGameInstance();
    if (!game || game->GetLocalPlayers().empty())
        return BadInput("there is no local player");
    return &game->GetLocalPlayers().front()->GetInput();
}

std::string DescribeAxisBinding(const AxisBinding& binding)
{
    std::vector<std::string> keys;
    for (const Key key : {binding.left, binding.right, binding.down, binding.up})
        keys.push_back(key == Key::Unknown ? "-" : GetKeyName(key));
    return Format("({}; scale {}, {}; dead zone {})", Join(keys, " "), binding.scale.x, binding.scale.y,
                  binding.deadZone);
}

std::string DescribeBindings(const PlayerInput& input)
{
    std::vector<std::string> lines;
    for (const InputContext& context : input.GetContexts())
    {
        lines.push_back(Format("{}: priority {}, {}", context.name, context.priority,
                               input.IsContextActive(context.name) ? "active" : "inactive"));
        for (const InputContext::Action& action : context.actions)
        {
            std::string& line = lines.emplace_back(Format("  {}:", action.name));
            for (const Key key : action.keys)
                line.append(" ").append(GetKeyName(key));
        }
        for (const InputContext::Axis& axis : context.axes)
        {
            std::string& line = lines.emplace_back(Format("  {}:", axis.name));
            for (const AxisBinding& binding : axis.bindings)
                line.append(" ").append(DescribeAxisBinding(binding));
        }
    }
    return Join(lines, "\n");
}

void AddInputCommands(Engine& engine)
{
    Console& console = engine.GetConsole();
    console.AddCommand(engine, "input.list", "Prints the first player's contexts and bindings",
                       [&engine](std::span<const std::string>) -> Result<std::string> {
                           return DescribeBindings(*LN_TRY(FindFirstPlayersInput(engine)));
                       });
    console.AddCommand(engine, "input.bind", "Gives one of the first player's actions other keys, and saves that",
                       [&engine](std::span<const std::string> words) -> Result<std::string> {
                           if (words.size() < 2)
                               return BadInput("name a context, an action and its keys: input.bind OnFoot Jump J");
                           std::vector<Key> keys;
                           for (const std::string& word : words.subspan(2))
                               keys.push_back(LN_TRY(ParseKey(word)));
                           PlayerInput* input = LN_TRY(FindFirstPlayersInput(engine));
                           LN_TRY(input->RebindAction(words[0], words[1], std::move(keys)));
                           return "";
                       });
    console.AddCommand(engine, "input.reset", "Gives the first player the default keys again",
                       [&engine](std::span<const std::string>) -> Result<std::string> {
                           LN_TRY(FindFirstPlayersInput(engine).and_then(&PlayerInput::ResetBindings));
                           return "";
                       });
}
}

Result<> Application::State::LoadInput()
{
    std::vector<std::string> mounts{"/Engine"};
    for (const PluginDescriptor& plugin : plan_.plugins)
        if (plugin.containsContent)
            mounts.push_back("/" + plugin.name);
    mounts.emplace_back("/Game");
    Provide(input_, LN_TRY(detail::InputDefinitions::Read(*files_, mounts)), JoinPath(savedFolder_, "Input"));
    AddInputCommands(*engine);
    return {};
}
}
