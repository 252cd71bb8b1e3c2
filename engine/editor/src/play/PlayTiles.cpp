// A play session's part of the window: its tiles, their input and their pictures.
#include "src/play/PlaySession.h"

namespace lantern::editor
{
detail::GameScreen* PlaySession::GetFocusedScreen() const
{
    const auto game = std::ranges::find(games_, focused_, &Game::instance);
    return focused_ && game != games_.end() ? game->screen.get() : nullptr;
}

void PlaySession::Focus(const GameInstance* game)
{
    if (const detail::GameScreen* old = GetFocusedScreen(); old && focused_.Get() != game)
        old->RouteInput({InputEvent::Type::FocusLost});
    focused_ = game;
}

void PlaySession::SetArea(const Rect& area, float titleHeight)
{
    area_ = area;
    const auto isShown = [](const Game& game) { return game.screen && game.instance; };
    const auto count = static_cast<int>(std::ranges::count_if(games_, isShown));
    const glm::ivec2 grid(count <= 1 ? 1 : count <= 4 ? 2 : 3, count <= 2 ? 1 : 2);
    for (int index = 0; Game& game : games_ | std::views::filter(isShown))
    {
        const glm::ivec2 cell(index % grid.x, index / grid.x);
        ++index;
        const auto toCorner = [&](glm::ivec2 place) {
            return glm::floor(area.min + area.GetSize() * Vec2(place) / Vec2(grid));
        };
        game.area = {toCorner(cell) + Vec2(0, titleHeight), toCorner(cell + 1) - Vec2(cell.x + 1 < grid.x ? 2 : 0, 0)};
        game.screen->SetArea(game.area);
    }
}

bool PlaySession::TakeInput(const InputEvent& event, bool isCovered)
{
    using enum InputEvent::Type;
    const bool isButton = event.key >= Key::MouseLeft && event.key <= Key::MouseForward;
    const bool isOfMouse = isButton || event.type == MouseMove || event.type == MouseWheel;
    const bool isCaptured = GetFocusedScreen() && GetFocusedScreen()->IsMouseCaptured();
    const auto pointed = std::ranges::find_if(games_, [&](const Game& game) {
        return !isCovered && game.screen && game.instance && game.area.Contains(event.position);
    });
    if (isButton && event.type == KeyDown && !isCaptured)
        Focus(pointed == games_.end() ? nullptr : pointed->instance.Get());
    if (event.type == KeyDown && event.key == Key::F8)
        Focus(nullptr);

    const detail::GameScreen* screen = GetFocusedScreen();
    if (!screen || event.key == Key::F5 || event.key == Key::F6 || event.key == Key::F10 || event.key == Key::F11)
        return false;
    if (isOfMouse && !isCaptured && !event.IsRelease() && (pointed == games_.end() || pointed->screen.get() != screen))
        return false;
    screen->RouteInput(event);
    // The editor must see a release too, and a free pointer, and a click, which ends its own typing.
    return !event.IsRelease() && (!isOfMouse || isCaptured);
}

void PlaySession::UpdateScreens(float dt)
{
    for (const Game& game : games_)
        if (game.screen && game.instance)
            game.screen->Update(dt);
}

void PlaySession::AddViews(std::vector<detail::WorldView>& views) const
{
    for (const Game& game : games_)
        if (game.screen && game.instance)
            game.screen->AddViews(views);
}

void PlaySession::Draw(Overlay& overlay)
{
    for (const OverlayTextureId id : std::exchange(deadTextures_, {}))
        overlay.textureChanges.push_back({OverlayTextureChange::Kind::Remove, id});
    for (const Game& game : games_)
        if (game.screen && game.instance)
            game.screen->Draw(overlay);
}
}
