#include "src/panels/PackagePanel.h"

#include "src/gui/Widgets.h"

#include <lantern/core/Text.h>
#include <lantern/modules/detail/LoadPlan.h>

namespace lantern::editor
{
namespace
{
/// From a line like "[12/80] Building".
std::optional<float> ReadProgress(std::string_view line)
{
    const std::vector<std::string_view> parts = Split(line.substr(0, line.find(']')), '/');
    if (!line.starts_with('[') || parts.size() != 2)
        return std::nullopt;
    return static_cast<float>(ParseNumber(parts[0].substr(1)).value_or(0) /
                              std::max(ParseNumber(parts[1]).value_or(1), 1.0));
}
}

Result<> PackagePanel::Start()
{
    LN_TRY(session_.SaveAll());
    const ProjectDescriptor& project = session_.GetProject();
    const std::string folder =
        Format("{}{}", JoinPath(project.folder, session_.preferences.packageFolder), isForServer_ ? "Server" : "");
    std::vector<std::string> command{LN_TRY(FindEngineRoot()) + "/build/Development/bin/lantern-cli", "package",
                                     project.file, "--out=" + folder};
    if (isForServer_)
        command.emplace_back("--server");
    output_.clear();
    exitStatus_.reset();
    child_ = LN_TRY(os::ChildProcess::Start(command));
    LogInfo("Packaging into {}", folder);
    return {};
}

void PackagePanel::Update()
{
    if (!child_)
        return;
    const std::size_t before = output_.size();
    exitStatus_ = child_->Poll(output_);
    if (output_.size() != before)
        session_.Wake();
    if (!exitStatus_)
        return;
    child_.reset();
    if (exitStatus_ == 0)
        LogInfo("The package is ready");
    else
        LogError("Packaging failed: {}", Split(Trim(output_), '\n').back());
}

void PackagePanel::Draw()
{
    ImGui::BeginDisabled(child_ != nullptr);
    ImGui::SetNextItemWidth(Scaled(320));
    ImGui::InputText("##Folder", &session_.preferences.packageFolder);
    NameControl("Package.Folder");
    Tooltip("The folder to make, from the project's. A server's has Server after its name");
    ImGui::SameLine();
    ImGui::Checkbox("Dedicated server", &isForServer_);
    NameControl("Package.Server");
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (Button(child_ ? "Cancel" : "Save all and package"))
        session_.Later([this] { return std::exchange(child_, nullptr) ? Result<>() : Start(); });

    const std::vector<std::string_view> lines = Split(Trim(output_), '\n');
    if (child_ || exitStatus_)
    {
        ImGui::SameLine();
        const std::optional<float> progress = ReadProgress(lines.back());
        ImGui::ProgressBar(exitStatus_ ? 1 : progress.value_or(-static_cast<float>(ImGui::GetTime())), {-FLT_MIN, 0},
                           exitStatus_ ? (*exitStatus_ == 0 ? "Done" : "Failed")
                           : progress  ? nullptr
                                       : "Working");
    }
    ImGui::BeginChild("Output", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(session_.gui.GetMonospace(), theme::FontSize * 0.8F);
    ForEachVisibleRow(lines.size(), [&](std::size_t index) {
        ShowText(lines[index], lines[index].contains("error") ? theme::Error : theme::Dim);
    });
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY())
        ImGui::SetScrollHereY(1);
    ImGui::PopFont();
    ImGui::EndChild();
}
}
