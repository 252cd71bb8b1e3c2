#include "src/gui/Widgets.h"
#include "src/window/Bars.h"

namespace lantern::editor
{
namespace
{
/// The names that go on from what has been typed. A folder's ends in a slash.
std::vector<std::string> ListOnDisk(const std::string& typed)
{
    const std::string folder = typed.substr(0, typed.rfind('/') + 1);
    std::vector<std::string> paths;
    for (const std::string& name : ListFolder(folder.empty() ? "." : folder))
        if (MatchesSearch(name, typed.substr(folder.size())))
            paths.push_back(Format("{}{}{}", folder, name, IsFolder(folder + name) ? "/" : ""));
    std::ranges::stable_partition(paths, [](const std::string& path) { return path.ends_with('/'); });
    if (folder.size() > 1)
        paths.insert(paths.begin(), folder.substr(0, folder.rfind('/', folder.size() - 2) + 1));
    return paths;
}

/// True for a double click.
bool DrawSuggestions(Dialog& dialog)
{
    if (dialog.listedFor != dialog.input)
    {
        dialog.listed = dialog.browsesDisk ? ListOnDisk(*dialog.input) : dialog.suggestions;
        if (!dialog.browsesDisk && dialog.listedFor)
            std::erase_if(dialog.listed, [&](const std::string& each) { return !MatchesSearch(each, *dialog.input); });
        dialog.listedFor = dialog.input;
    }
    bool isTaken = false;
    ImGui::BeginChild("Suggestions", {0, Scaled(260)}, ImGuiChildFlags_FrameStyle);
    ForEachVisibleRow(dialog.listed.size(), [&](std::size_t index) {
        const std::string& each = dialog.listed[index];
        const std::size_t folderLength = dialog.browsesDisk ? dialog.input->rfind('/') + 1 : 0;
        if (!ListRow(each.size() < folderLength ? "../" : each.substr(folderLength), each == dialog.input, {},
                     ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_NoAutoClosePopups))
            return;
        dialog.input = each;
        dialog.listedFor = each.ends_with('/') ? dialog.listedFor : each;
        isTaken = !each.ends_with('/') && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    });
    ImGui::EndChild();
    return isTaken;
}

void Answer(Session& session, const Dialog::Choice& choice)
{
    session.Later([&session, choice] {
        // It is off the list while it runs, since it may ask again.
        Dialog dialog = std::move(session.dialogs.front());
        session.dialogs.pop_front();
        const std::size_t waiting = session.dialogs.size();
        const Result<> result = choice.run ? choice.run(dialog.input.value_or("")) : Result<>();
        if (result || session.dialogs.size() > waiting)
            return result;
        dialog.error = result.error().message;
        session.dialogs.push_front(std::move(dialog));
        return Result<>();
    });
}
}

void DrawDialog(Session& session)
{
    if (session.dialogs.empty())
        return;
    Dialog& dialog = session.dialogs.front();
    const std::string title = dialog.title + "###Dialog";
    ImGui::OpenPopup(title.c_str());
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.6F});
    ImGui::SetNextWindowSize({std::min(Scaled(520), ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal(title.c_str(), nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return;
    if (!dialog.text.empty())
        ShowWrapped(dialog.text, theme::Text);
    bool takesFirst = ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
    if (dialog.input)
    {
        if (ImGui::IsWindowAppearing())
            ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputText("##Input", &*dialog.input, ImGuiInputTextFlags_AutoSelectAll);
        if (dialog.browsesDisk || !dialog.suggestions.empty())
            takesFirst |= DrawSuggestions(dialog);
    }
    if (!dialog.error.empty())
        ShowWrapped(dialog.error, theme::Error);

    ImGui::Spacing();
    const Dialog::Choice* chosen = nullptr;
    for (const Dialog::Choice& choice : dialog.choices)
    {
        const bool isFirst = &choice == dialog.choices.data();
        const bool isClicked = Button(choice.label.c_str(), {}, isFirst);
        NameControl("Dialog." + choice.label);
        if (isClicked || (!ImGui::IsWindowAppearing() &&
                          (isFirst ? takesFirst : !choice.run && ImGui::IsKeyPressed(ImGuiKey_Escape, false))))
            chosen = &choice;
        ImGui::SameLine();
    }
    if (chosen)
    {
        Answer(session, *chosen);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}
}
