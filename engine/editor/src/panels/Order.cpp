#include "src/gui/Widgets.h"
#include "src/panels/Panels.h"

#include <lantern/core/Text.h>
#include <lantern/engine/detail/Explanations.h>

namespace lantern::editor
{
namespace
{
void DrawExplanation(Session& session, const char* title, const std::string& text, float width)
{
    ImGui::BeginChild(title, {width, 0});
    ImGui::SeparatorText(title);
    ImGui::BeginChild("Lines", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(session.gui.GetMonospace(), theme::FontSize * 0.8F);
    for (const std::string_view line : Split(text, '\n'))
        ShowText(line, line.starts_with(' ') ? theme::Dim : theme::Text);
    ImGui::PopFont();
    ImGui::EndChild();
    ImGui::EndChild();
}
}

void DrawOrder(Session& session)
{
    const GameInstance* game = session.play.IsActive() ? session.play.GetInspected() : nullptr;
    const World* world = game ? game->GetWorld() : session.stage.GetWorld();
    DrawExplanation(session, "Ticks, in each frame", world ? ExplainTicks(*world, false) : "Open a map to see them.",
                    ImGui::GetContentRegionAvail().x * 0.45F);
    ImGui::SameLine();
    DrawExplanation(session, "Boot", ExplainBoot(session.engine, false), 0);
}
}
