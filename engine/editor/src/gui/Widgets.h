#pragma once

#include "src/gui/Theme.h"

#include <lantern/core/FunctionRef.h>
#include <lantern/core/Rect.h>

#include <imgui.h>
#include <imgui_stdlib.h>

#include <optional>
#include <string>
#include <vector>

/// The few controls that the panels share. Each shows its text as it is: none takes it for a format or an id.
namespace lantern::editor
{
/// The kinds of what can be dragged. Each holds text: a content path, the name of what can be placed, or an actor's.
inline constexpr const char* DraggedContent = "Content";
inline constexpr const char* DraggedPlaceable = "Placeable";
inline constexpr const char* DraggedActor = "Actor";

[[nodiscard]] inline ImVec2 ToIm(Vec2 vector)
{
    return {vector.x, vector.y};
}
[[nodiscard]] inline Vec2 ToVec(ImVec2 vector)
{
    return {vector.x, vector.y};
}
/// Pixels of the design, at the present scale.
[[nodiscard]] inline float Scaled(float pixels)
{
    return pixels * ImGui::GetStyle().FontScaleDpi;
}
[[nodiscard]] inline Rect GetItemArea()
{
    return {ToVec(ImGui::GetItemRectMin()), ToVec(ImGui::GetItemRectMax())};
}
/// What is left of the window from the cursor on.
[[nodiscard]] Rect GetFreeArea();

void ShowText(std::string_view text, ImU32 color = theme::Text);
void ShowWrapped(std::string_view text, ImU32 color = theme::Dim);
/// These are about the last control.
void Tooltip(std::string_view text);
void NameControl(std::string name);
void OfferDrag(const char* kind, const std::string& text);
[[nodiscard]] std::optional<std::string> AcceptDrop(const char* kind);

/// Named by its label, which is the editor's own text.
bool Button(const char* label, std::string_view tooltip = {}, bool isOn = false);
/// One symbol, with no frame until it is pointed at.
bool IconButton(const char* symbol, std::string_view tooltip);
bool Section(const std::string& title, std::string_view note = {});
/// Goes on from the last one in a row.
bool Tab(const std::string& title, bool isInFront, std::string_view mark = {});
bool SearchBox(const char* id, std::string& text);
/// A row of a list, whose text may be anything. `note` stands dim at its right.
bool ListRow(std::string_view text, bool isSelected, std::string_view note = {}, ImGuiSelectableFlags flags = 0);
/// Whether each word of `filter` is in the text, in any letter case.
[[nodiscard]] bool MatchesSearch(std::string_view text, std::string_view filter);
/// "CastsShadow" gives "Casts Shadow".
[[nodiscard]] std::string SplitWords(std::string_view name);

/// Within a popup: a search box over the choices, which are listed when it opens. With `takesOwn`, Enter gives
/// a text that matches none.
[[nodiscard]] std::optional<std::string> ChooseFrom(FunctionRef<std::vector<std::string>()> list,
                                                    std::string_view current = {}, bool takesOwn = false);
/// The same in a drop-down. An empty choice is shown as "None".
bool Picker(std::string& value, FunctionRef<std::vector<std::string>()> list, bool takesOwn = false);
/// Visits the indices of the rows that show.
void ForEachVisibleRow(std::size_t count, FunctionRef<void(std::size_t index)> draw);
}
