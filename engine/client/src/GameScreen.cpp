#include "src/PlayerViews.h"
#include "src/WidgetPlaces.h"

#include <lantern/client/detail/GameScreen.h>
#include <lantern/engine/Engine.h>
#include <lantern/window/detail/Window.h>

namespace lantern::detail
{
Result<std::unique_ptr<GameScreen>> GameScreen::Create(GameInstance& game, Services& services, const Rect& area,
                                                       OverlayTextureId firstTexture)
{
    GameViewportClient& viewport =
        *LN_TRY(GameViewportClient::Create(game, game.GetHeap(), glm::max(area.GetSize(), 1.0F)));
    std::unique_ptr<GameScreen> screen(new GameScreen(viewport, services, area, firstTexture));
    GameUi& ui = screen->ui_;
    services.Set(&viewport);
    services.Set(&ui);
    game.GetInputLayers().Add(viewport, InputLayers::Ui,
                              [&ui](const InputEvent& event) { return ui.HandleInput(event); });
    GetEngine(game).onContentChanged.Add(viewport, [&ui](std::string_view path) { ui.Reload(path); });
    return screen;
}

GameScreen::GameScreen(GameViewportClient& viewport, const Services& services, const Rect& area,
                       OverlayTextureId firstTexture)
    : viewport_(viewport),
      window_(services.Get<WorkspaceHost>().GetWindow()),
      ui_(services, viewport.GetHeap(), services.Get<WorkspaceHost>().GetFonts(), *this),
      area_(area),
      firstTexture_(firstTexture)
{
}

void GameScreen::Start()
{
    hasStarted_ = true;
    viewport_->Init();
    GetEngine(*viewport_).onViewportCreated.Broadcast(*viewport_);
}

void GameScreen::Stop()
{
    ui_.CloseAll();
    if (std::exchange(hasStarted_, false))
        viewport_->Shutdown();
}

void GameScreen::SetArea(const Rect& area)
{
    area_ = area;
    if (const glm::uvec2 size = glm::max(area.GetSize(), 1.0F); std::exchange(viewport_->size_, size) != size)
        GetEngine(*viewport_).onViewportResized.Broadcast(*viewport_);
}

void GameScreen::RouteInput(InputEvent event) const
{
    event.position -= area_.min;
    viewport_->RouteInput(event);
}

std::optional<Rect> GameScreen::FindTextInput() const
{
    return ui_.FindTextInput().transform([this](const Rect& field) { return field.Move(area_.min); });
}

void GameScreen::Update(float dt)
{
    ui_.Update(dt);
    viewport_->LendMouse(ui_.NeedsMouse());
}

void GameScreen::AddViews(std::vector<WorldView>& views) const
{
    AddPlayerViews(*viewport_, area_, views);
}

void GameScreen::Draw(Overlay& overlay)
{
    const auto toShared = [this](OverlayTextureId id) { return id == 0 ? 0 : firstTexture_ + id % TextureIdCount; };
    own_.Clear();
    ui_.Draw(own_);
    for (OverlayTextureChange& change : own_.textureChanges)
    {
        change.id = toShared(change.id);
        if (change.kind == OverlayTextureChange::Kind::Remove)
            textures_.erase(change.id);
        else
            textures_.insert(change.id);
        overlay.textureChanges.push_back(std::move(change));
    }
    const glm::ivec2 corner(area_.min);
    for (OverlayDraw draw : own_.draws)
    {
        draw.firstIndex += overlay.indices.size();
        draw.texture = toShared(draw.texture);
        draw.clipMin = glm::max(draw.clipMin, 0) + corner;
        draw.clipMax = glm::min(draw.clipMax + corner, glm::ivec2(area_.max));
        overlay.draws.push_back(draw);
    }
    for (const std::uint32_t index : own_.indices)
        overlay.indices.push_back(index + overlay.vertices.size());
    for (const OverlayVertex& vertex : own_.vertices)
        overlay.vertices.push_back({vertex.position + area_.min, vertex.uv, vertex.color});
}

WidgetPlace GameScreen::FindPlace(const Object& owner) const
{
    return FindWidgetPlace(owner, &viewport_->GetGameInstance(), viewport_->GetSize(),
                           window_ ? window_->GetDisplayScale() : 1);
}

std::string GameScreen::GetClipboard() const
{
    return window_ ? window_->GetClipboard() : "";
}

void GameScreen::SetClipboard(const std::string& text)
{
    if (window_)
        window_->SetClipboard(text);
}
}
