#include "src/net/LoadBots.h"

namespace lantern
{
namespace
{
void Fidget(GameInstance& bot, Random& random)
{
    for (const Key key : {Key::W, Key::A, Key::S, Key::D, Key::Space})
        bot.RouteInput({random.Below(3) == 0 ? InputEvent::Type::KeyDown : InputEvent::Type::KeyUp, key});
    bot.RouteInput({.type = InputEvent::Type::MouseMove, .delta = {random.Between(-300, 300), 0}});
}
}

Result<> AddLoadBots(Engine& engine, int count, const std::string& url)
{
    Url server = LN_TRY(Url::Parse(url));
    if (server.host.empty())
        return BadInput("'{}' names no server; try 127.0.0.1:7777", server.map);
    server.options.emplace_back("Name", "");
    for (; count > 0; --count)
    {
        const std::size_t number = engine.GetGames().size();
        server.options.back().second = Format("Load {}", number);
        GameInstance& bot = *LN_TRY(engine.AddGame(server.ToText()));
        engine.onCoreTicker.Add(bot, [&bot, random = Random(number), wait = 0.0F](float dt) mutable {
            if (bot.GetWorld() && bot.GetNetMode() != NetMode::Client)
                bot.RequestExitGame();
            wait -= dt;
            if (wait > 0)
                return;
            wait = random.Between(0.3F, 1.5F);
            Fidget(bot, random);
        });
    }
    return {};
}
}
