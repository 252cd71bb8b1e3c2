#include "src/ClientUi.h"

#include "src/DeclareAll.h"
#include "src/OpenWindow.h"
#include "src/UiVariables.h"
#include "src/WidgetPlaces.h"
#include "src/widgets/ConsoleWidget.h"
#include "src/widgets/StatsWidget.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Text.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/PlayerController.h>

#include <algorithm>

namespace lantern
{
Result<> ClientUi::Start(Engine& engine, const std::unique_ptr<Window>& window, const TapedWindow& taped)
{
    engine_ = &engine;
    window_ = &window;
    taped_ = &taped;
    engine.onContentChanged.Add(*this, [this](std::string_view path) {
        if (ui_)
            ui_->Reload(path);
    });
    engine.GetConsole().AddCommand(
        *this, "ui.list", "Lists the widgets that show, with their controls and text",
        [this](std::span<const std::string>) -> Result<std::string> { return ui_ ? ui_->Describe() : ""; });
    return AddBootSteps();
}

Result<> ClientUi::AddBootSteps()
{
    BootTable& table = engine_->GetBootTable();
    const auto loadFonts = [this]() -> Result<> {
        fonts_ = LN_TRY(FontManager::Create(engine_->GetServices().Get<FileSystem>()));
        return {};
    };
    LN_TRY(table.InsertAfter(
        "BuiltInAssets",
        {"Fonts", {"MountFileSystem"}, "The built-in fonts exist before a document asks for one", loadFonts, [this] {
             fonts_.reset();
         }}));
    const std::string beforeGame =
        std::prev(std::ranges::find(table.GetSteps(), "GameInstance", &BootStep::name))->name;
    return table.InsertAfter(beforeGame, {"GameUI",
                                          {"Fonts", "Objects", "Project"},
                                          "After the project's documents are mounted, so that Init may open a widget",
                                          [this] { return StartUi(); },
                                          [this] { StopUi(); }});
}

Result<> ClientUi::StartUi()
{
    LN_TRY(DeclareAll(engine_->GetConsole(), variables::UiScale, variables::ShowUi, variables::LogUi));
    // Each game in the editor has a UI of its own.
    if (engine_->GetOptions().isEditor)
        return {};
    engine_->SetService(&ui_.emplace(engine_->GetServices(), engine_->GetHeap(), *fonts_, *this));
    if (!LN_CHECKS)
        return {};
    LN_TRY(engine_->GetConsole().Declare(variables::ShowStats));
    LN_TRY(OpenWidget<StatsWidget>(*engine_));
    LN_TRY(OpenWidget<ConsoleWidget>(*engine_));
    return {};
}

void ClientUi::StopUi()
{
    if (ui_)
        ui_->CloseAll();
    engine_->SetService<GameUi>(nullptr);
    ui_.reset();
}

void ClientUi::Attach(GameViewportClient& viewport)
{
    viewport_ = viewport;
    viewport.GetGameInstance().GetInputLayers().Add(
        viewport, InputLayers::Ui, [this](const InputEvent& event) { return ui_->HandleInput(event); });
}

void ClientUi::Detach()
{
    ui_->CloseAll();
    viewport_ = nullptr;
}

void ClientUi::Update(float dt)
{
    ui_->Update(dt);
    if (Window* window = GetWindow())
        window->SetTextInput(ui_->FindTextInput());
}

void ClientUi::LogChanges()
{
    std::string description = ui_->Describe();
    if (description == logged_)
        return;
    logged_ = std::move(description);
    std::vector<std::string> lines;
    for (const std::string_view line : Split(logged_, '\n'))
        lines.emplace_back(Trim(line));
    // The console shows the log, so its text would change for ever.
    if (const Widget* console = ui_->Find<ConsoleWidget>(); !console || !console->isVisible)
        LogInfo("The UI shows: {}", Join(lines, "; "));
}

void ClientUi::Draw(Overlay& overlay)
{
    if (!ui_ || !engine_->GetConsole().Get(variables::ShowUi))
        return;
    ui_->Draw(overlay);
    if (engine_->GetConsole().Get(variables::LogUi))
        LogChanges();
}

WidgetPlace ClientUi::FindPlace(const Object& owner) const
{
    const glm::uvec2 size = viewport_ ? viewport_->GetSize() : GetStartingSize(*engine_);
    return FindWidgetPlace(owner, viewport_ ? &viewport_->GetGameInstance() : nullptr, size,
                           taped_->GetState().displayScale);
}

std::string ClientUi::GetClipboard() const
{
    return taped_->ReadClipboard(GetWindow() ? GetWindow()->GetClipboard() : clipboard_);
}

void ClientUi::SetClipboard(const std::string& text)
{
    if (Window* window = GetWindow(); window && !taped_->IsReplaying())
        window->SetClipboard(text);
    else
        clipboard_ = text;
}
}
