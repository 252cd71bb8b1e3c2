#include "src/EditorModule.h"

#include "src/actions/Actions.h"

#include <lantern/core/Trace.h>
#include <lantern/editor/EditorEngine.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/window/detail/Window.h>
#include <lantern/world/detail/Maps.h>

namespace lantern::editor
{
Result<> EditorModule::StartupModule(Engine& engine)
{
    if (!EditorEngine::Of(engine))
        return BadInput("a game cannot use the module Editor; give the module that depends on it the Type Editor");
    engine_ = &engine;
    engine.SetService<EditorInterface>(this);
    engine.SetService(this);
    return {};
}

void EditorModule::ShutdownModule()
{
    engine_->SetService<EditorModule>(nullptr);
    engine_->SetService<EditorInterface>(nullptr);
}

Result<> EditorModule::Open()
{
    Engine& engine = *engine_;
    auto& host = engine.GetServices().Get<detail::WorkspaceHost>();
    window_ = host.GetWindow();
    if (const auto& size = engine.GetOptions().size)
        size_ = {size->first, size->second};
    LN_TRY(engine.GetConsole().Set(detail::KeepUnknownClasses.name, "1"));
    LN_TRY(engine.GetConsole().Declare(Session::AutosaveSeconds));
    LN_TRY(engine.GetConsole().Declare(Gui::LogsControls));

    gui_.emplace(window_);
    EditorEngine::Of(engine)->session_ = &session_.emplace(engine, *gui_);
    mainWindow_.emplace(*session_, inbox_);
    engine.onExitRequested.Add(*session_, [this](ExitRequest& request) { AskBeforeExit(*session_, request); });
    host.SetWorkspace(this);
    return {};
}

void EditorModule::Close()
{
    EditorEngine::Of(*engine_)->session_ = nullptr;
    mainWindow_.reset();
    session_.reset();
    gui_.reset();
    engine_->GetServices().Get<detail::WorkspaceHost>().SetWorkspace(nullptr);
}

Result<> EditorModule::Start(const std::string& url)
{
    LN_TRY(session_->Start(url));
    OfferAutosaves(*session_);
    return {};
}

void EditorModule::Stop()
{
    session_->Stop();
}

void EditorModule::PumpEvents()
{
    if (!window_)
        return;
    for (const InputEvent& event : window_->PumpEvents())
        Send(event);
    if (const glm::uvec2 size = window_->GetPixelSize();
        std::exchange(size_, size) != size || window_->TakeRedrawRequest())
        session_->Wake();
    for (const std::string& file : window_->TakeDroppedFiles())
        session_->Later([this, file] { return ImportIntoContent(*session_, file); });
    if (window_->TakeCloseRequest())
        engine_->RequestExit();
}

void EditorModule::Send(const InputEvent& event)
{
    session_->Wake();
    if (!session_->play.TakeInput(event, gui_->IsPopupOpen()))
        gui_->Queue(event);
}

void EditorModule::Update(float dt)
{
    session_->Update(dt);
    mainWindow_->Update();
    if (gui_->IsBusy())
        session_->Wake();
    if (!session_->IsAwake())
        return;
    {
        const TraceScope trace("editor", "Panels");
        gui_->BeginFrame(dt, size_, session_->preferences.scale);
        mainWindow_->Draw();
        gui_->EndFrame(engine_->GetConsole().Get(Gui::LogsControls));
    }
    session_->FinishFrame(dt);
    hasNewPicture_ = true;
    if (!window_)
        return;
    const OpenFile* file = session_->GetActive();
    window_->SetTitle(Format("{}{}{} - Lantern Editor", file ? Format("{} - ", GetStem(file->GetPath())) : "",
                             engine_->GetProjectName(), session_->ListDirty().empty() ? "" : " *"));
}

void EditorModule::UpdateGameUi(float dt)
{
    session_->play.UpdateScreens(dt);
    if (!window_)
        return;
    const detail::GameScreen* screen = session_->play.GetFocusedScreen();
    window_->SetMouseCaptured(screen ? screen->IsMouseCaptured() : mainWindow_->IsFlying());
    window_->SetTextInput(screen ? screen->FindTextInput() : gui_->FindTextInput());
}

double EditorModule::GetIdleSeconds() const
{
    // Short enough that the first input after a rest does not feel late.
    constexpr double RestSeconds = 0.04;
    return session_->IsAwake() ? 0 : RestSeconds;
}

Result<bool> EditorModule::OnGameStarting(GameInstance& game, Services& services)
{
    return session_->play.OnGameStarting(game, services);
}

void EditorModule::Draw(Overlay& overlay)
{
    hasNewPicture_ = false;
    session_->play.Draw(overlay);
    gui_->Draw(overlay);
}
}

LN_MODULE(lantern::editor::EditorModule)
