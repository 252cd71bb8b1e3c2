#include "src/gui/Theme.h"

#include <initializer_list>

namespace lantern::editor
{
void theme::Apply(float scale)
{
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {8, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {3, 2};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 12;
    style.ChildBorderSize = style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.PopupRounding = 5;
    style.TabBarOverlineSize = 2;
    style.ScaleAllSizes(scale);
    style.FontSizeBase = FontSize;
    style.FontScaleDpi = scale;

    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(Text, {ImGuiCol_Text});
    paint(Dim, {ImGuiCol_TextDisabled});
    paint(Frame, {ImGuiCol_MenuBarBg, ImGuiCol_Tab, ImGuiCol_TitleBg});
    paint(Panel, {ImGuiCol_WindowBg, ImGuiCol_TabSelected});
    paint(IM_COL32(40, 42, 50, 255), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_FrameBgHovered});
    paint(Field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    paint(Control,
          {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TitleBgActive,
           ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong, ImGuiCol_CheckboxSelectedBg});
    paint(Hover, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered});
    paint(Chosen, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg,
                   ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    paint(Accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_TabSelectedOverline, ImGuiCol_DragDropTarget,
                   ImGuiCol_NavCursor, ImGuiCol_PlotLines, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive,
                   ImGuiCol_UnsavedMarker});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}
}
