#include "src/actions/Actions.h"

#include <imgui.h>

namespace lantern::editor
{
void AddPlayActions(Session& session)
{
    PlaySession& play = session.play;
    const auto isPlaying = [&] { return play.IsActive(); };
    session.AddAction({"Play/Play",
                       [&] {
                           static_cast<void>(session.Autosave());
                           session.Publish(true);
                           return play.Start(session.GetLastMap()->GetPath());
                       },
                       ImGuiKey_F5, [&] { return !play.IsActive() && session.GetLastMap(); }});
    session.AddAction({"Play/Pause",
                       [&] {
                           play.SetPaused(!play.IsPaused());
                           return Result<>();
                       },
                       ImGuiKey_F6, isPlaying, [&] { return play.IsPaused(); }});
    session.AddAction({"Play/Step",
                       [&] {
                           play.Step();
                           return Result<>();
                       },
                       ImGuiKey_F10, isPlaying});
    session.AddAction({"Play/Stop",
                       [&] {
                           play.Stop();
                           return Result<>();
                       },
                       ImGuiKey_F5, isPlaying});
    for (const auto& [name, mode] : {std::pair("Standalone", PlayMode::Standalone),
                                     {"Listen server", PlayMode::ListenServer},
                                     {"Dedicated server", PlayMode::DedicatedServer}})
        session.AddAction({Format("Play/{}", name),
                           [&session, mode] {
                               session.preferences.playMode = mode;
                               return Result<>();
                           },
                           0, [&] { return !play.IsActive(); },
                           [&session, mode] { return session.preferences.playMode == mode; }, KeyOwner::Window,
                           mode == PlayMode::Standalone});
}
}
