#include "src/gui/Widgets.h"

#include "src/gui/Gui.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::editor
{
namespace
{
void PaintText(Vec2 corner, std::string_view text, ImU32 color, float right)
{
    const ImVec4 clip(corner.x, corner.y, right, corner.y + ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, ToIm(corner), ImGui::GetColorU32(color), text.data(),
                                        text.data() + text.size(), 0, &clip);
}

/// Where both do not fit, a short note is kept and a long one is cut.
void PaintWithNote(const Rect& area, std::string_view text, std::string_view note)
{
    const auto measure = [](std::string_view each) {
        return each.empty() ? 0 : ImGui::CalcTextSize(each.data(), each.data() + each.size()).x;
    };
    const float gap = note.empty() ? 0 : Scaled(10);
    const float noteLeft = area.max.x - measure(note);
    const float left = measure(note) < Scaled(75) ? noteLeft : std::max(noteLeft, area.min.x + measure(text) + gap);
    PaintText(area.min, text, theme::Text, std::min(left - gap, area.max.x));
    if (!note.empty())
        PaintText({left, area.min.y}, note, theme::Dim, area.max.x);
}
}

Rect GetFreeArea()
{
    const Vec2 corner = ToVec(ImGui::GetCursorScreenPos());
    return {corner, corner + glm::max(ToVec(ImGui::GetContentRegionAvail()), 1.0F)};
}

void ShowText(std::string_view text, ImU32 color)
{
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopStyleColor();
}

void ShowWrapped(std::string_view text, ImU32 color)
{
    ImGui::PushTextWrapPos();
    ShowText(text, color);
    ImGui::PopTextWrapPos();
}

void Tooltip(std::string_view text)
{
    if (text.empty() || !ImGui::BeginItemTooltip())
        return;
    ImGui::PushTextWrapPos(Scaled(420));
    ShowText(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void NameControl(std::string name)
{
    if (ImGui::IsItemVisible())
        Gui::GetCurrent().NoteControl(std::move(name), GetItemArea());
}

void OfferDrag(const char* kind, const std::string& text)
{
    if (!ImGui::BeginDragDropSource())
        return;
    ImGui::SetDragDropPayload(kind, text.c_str(), text.size() + 1);
    ShowText(text);
    ImGui::EndDragDropSource();
}

std::optional<std::string> AcceptDrop(const char* kind)
{
    if (!ImGui::BeginDragDropTarget())
        return std::nullopt;
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind);
    std::optional<std::string> text =
        payload ? std::optional<std::string>(static_cast<const char*>(payload->Data)) : std::nullopt;
    ImGui::EndDragDropTarget();
    return text;
}

bool Button(const char* label, std::string_view tooltip, bool isOn)
{
    ImGui::PushStyleColor(ImGuiCol_Button, isOn ? theme::Chosen : theme::Control);
    const bool isClicked = ImGui::Button(label);
    ImGui::PopStyleColor();
    NameControl(label);
    Tooltip(tooltip);
    return isClicked;
}

bool IconButton(const char* symbol, std::string_view tooltip)
{
    ImGui::PushStyleColor(ImGuiCol_Button, 0U);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 0);
    const bool isClicked = ImGui::Button(symbol, {Scaled(20), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    Tooltip(tooltip);
    return isClicked;
}

bool Section(const std::string& title, std::string_view note)
{
    ImGui::PushStyleColor(ImGuiCol_Header, theme::Control);
    const bool isOpen = ImGui::TreeNodeEx(
        title.c_str(), ImGuiTreeNodeFlags_CollapsingHeader | ImGuiTreeNodeFlags_DefaultOpen, "%s", "");
    ImGui::PopStyleColor();
    const Rect area = GetItemArea();
    PaintWithNote({area.min + Vec2(ImGui::GetTreeNodeToLabelSpacing() + Scaled(4), ImGui::GetStyle().FramePadding.y),
                   area.max - Scaled(10)},
                  title, note);
    NameControl("Section." + title);
    return isOpen;
}

bool Tab(const std::string& title, bool isInFront, std::string_view mark)
{
    const std::string text = Format("{}{}", title, mark);
    if (ImGui::GetCursorPosY() > 0)
        ImGui::SameLine(0, 0);
    const Vec2 padding(Scaled(10), ImGui::GetStyle().FramePadding.y);
    const bool isClicked =
        ImGui::InvisibleButton(title.c_str(), ToIm(ToVec(ImGui::CalcTextSize(text.c_str())) + padding * 2.0F));
    const Rect area = GetItemArea();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (isInFront || ImGui::IsItemHovered())
        list.AddRectFilled(ToIm(area.min), ToIm(area.max), isInFront ? theme::Panel : theme::Control);
    if (isInFront)
        list.AddRectFilled(ToIm(area.min), {area.max.x, area.min.y + Scaled(2)}, theme::Accent);
    PaintText(area.min + padding, text, isInFront ? theme::Text : theme::Dim, area.max.x);
    NameControl("Tab." + title);
    return isClicked;
}

bool SearchBox(const char* id, std::string& text)
{
    ImGui::PushID(id);
    const bool hasChanged = ImGui::InputTextWithHint("##Search", "Search", &text, ImGuiInputTextFlags_EscapeClearsAll);
    ImGui::PopID();
    NameControl(Format("Search.{}", id));
    return hasChanged;
}

bool ListRow(std::string_view text, bool isSelected, std::string_view note, ImGuiSelectableFlags flags)
{
    const Rect free = GetFreeArea();
    const bool isClicked = ImGui::Selectable("##Row", isSelected, flags);
    PaintWithNote(free, text, note);
    return isClicked;
}

bool MatchesSearch(std::string_view text, std::string_view filter)
{
    const auto isSame = [](unsigned char one, unsigned char other) { return std::tolower(one) == std::tolower(other); };
    return std::ranges::all_of(filter | std::views::split(' '), [&](const auto& word) {
        return word.empty() || std::ranges::contains_subrange(text, word, isSame);
    });
}

std::string SplitWords(std::string_view name)
{
    std::string words;
    for (const char letter : name)
    {
        if (!words.empty() && letter >= 'A' && letter <= 'Z' && words.back() >= 'a' && words.back() <= 'z')
            words += ' ';
        words += letter;
    }
    return words;
}

std::optional<std::string> ChooseFrom(FunctionRef<std::vector<std::string>()> list, std::string_view current,
                                      bool takesOwn)
{
    // Only one popup is ever open.
    static thread_local std::vector<std::string> all;
    static thread_local std::vector<std::string_view> shown;
    static thread_local std::string filter;
    const bool isNew = ImGui::IsWindowAppearing();
    if (isNew)
    {
        all = list();
        filter.clear();
        ImGui::SetKeyboardFocusHere();
    }
    const float width = std::max(ImGui::GetContentRegionAvail().x, Scaled(340));
    ImGui::SetNextItemWidth(width);
    if (SearchBox("Choices", filter) || isNew)
    {
        shown.assign_range(all |
                           std::views::filter([](const std::string& each) { return MatchesSearch(each, filter); }));
        // The shortest match is most often the one that is meant.
        if (!filter.empty())
            std::ranges::stable_sort(shown, {}, &std::string_view::size);
    }
    std::optional<std::string> chosen;
    if (!isNew && !filter.empty() && ImGui::IsKeyPressed(ImGuiKey_Enter) && (takesOwn || !shown.empty()))
        chosen = shown.empty() ? filter : shown.front();
    const float rows = std::clamp(static_cast<float>(all.size()), 1.0F, 14.0F);
    ImGui::BeginChild("Choices", {width, rows * ImGui::GetTextLineHeightWithSpacing()});
    ForEachVisibleRow(shown.size(), [&](std::size_t index) {
        const std::string_view each = shown[index];
        const std::size_t slash = each.rfind('/');
        if (ListRow(each.empty() ? "None" : each.substr(slash + 1), each == current,
                    each.substr(0, slash == std::string::npos ? 0 : slash)))
            chosen = each;
        NameControl(Format("Choice.{}", each));
    });
    ImGui::EndChild();
    if (chosen || ImGui::IsKeyPressed(ImGuiKey_Escape))
        ImGui::CloseCurrentPopup();
    return chosen;
}

bool Picker(std::string& value, FunctionRef<std::vector<std::string>()> list, bool takesOwn)
{
    std::string preview(value.empty() ? "None" : value.substr(value.rfind('/') + 1));
    std::ranges::replace(preview, '#', ' ');
    if (!ImGui::BeginCombo("##Picker", preview.c_str(), ImGuiComboFlags_HeightLargest))
    {
        Tooltip(value.contains('/') ? value : "");
        return false;
    }
    const std::optional<std::string> chosen = ChooseFrom(list, value, takesOwn);
    ImGui::EndCombo();
    return chosen && std::exchange(value, *chosen) != *chosen;
}

void ForEachVisibleRow(std::size_t count, FunctionRef<void(std::size_t)> draw)
{
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
        {
            ImGui::PushID(index);
            draw(index);
            ImGui::PopID();
        }
}
}
