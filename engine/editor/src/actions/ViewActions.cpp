#include "src/actions/Actions.h"
#include "src/viewport/Viewport.h"

#include <imgui.h>

namespace lantern::editor
{
void AddViewActions(Session& session, Viewport& viewport)
{
    const auto always = [](auto work) {
        return [work] {
            work();
            return Result<>();
        };
    };
    for (const auto& [name, mode, key] : {std::tuple("Move", GizmoMode::Move, ImGuiKey_W),
                                          {"Rotate", GizmoMode::Rotate, ImGuiKey_E},
                                          {"Scale", GizmoMode::Scale, ImGuiKey_R}})
        session.AddAction({Format("View/{}", name),
                           always([&viewport, mode] { viewport.gizmo.mode = mode; }),
                           key,
                           {},
                           [&viewport, mode] { return viewport.gizmo.mode == mode; },
                           KeyOwner::Scene});
    const auto addSwitch = [&](const char* name, bool& isOn, int shortcut, bool startsGroup) {
        session.AddAction({Format("View/{}", name),
                           always([&isOn] { isOn = !isOn; }),
                           shortcut,
                           {},
                           [&isOn] { return isOn; },
                           KeyOwner::Scene,
                           startsGroup});
    };
    addSwitch("Local", viewport.gizmo.isLocal, ImGuiKey_L, false);
    addSwitch("Snap", session.preferences.snaps, 0, false);
    addSwitch("Grid", session.preferences.showsGrid, ImGuiKey_G, true);
    for (const auto& [name, variable] :
         {std::pair("View/Collision", "Render.ShowCollision"), {"View/Navmesh", "Render.ShowNavigation"}})
    {
        Console& console = session.engine.GetConsole();
        const auto isOn = [&console, variable] { return console.Get(ConsoleVariable<bool>{variable}); };
        session.AddAction(
            {name, [&console, variable, isOn] { return console.Set(variable, isOn() ? "0" : "1"); }, 0, {}, isOn});
    }
    session.AddAction({"View/Focus", always([&] { viewport.Focus(); }), ImGuiKey_F, {}, {}, KeyOwner::Scene, true});

    float& scale = session.preferences.scale;
    session.AddAction({.path = "View/Larger text",
                       .run = always([&] { scale = std::min(scale + 0.125F, 3.0F); }),
                       .shortcut = ImGuiMod_Ctrl | ImGuiKey_Equal,
                       .startsGroup = true});
    session.AddAction(
        {"View/Smaller text", always([&] { scale = std::max(scale - 0.125F, 0.5F); }), ImGuiMod_Ctrl | ImGuiKey_Minus});
    session.AddAction(
        {"View/Hide the panels", always([&] { session.hidesPanels = !session.hidesPanels; }), ImGuiKey_F11, {}, [&] {
             return session.hidesPanels;
         }});
    session.AddAction({"View/Reset layout", always([&] { session.preferences.ResetLayout(); })});
}
}
