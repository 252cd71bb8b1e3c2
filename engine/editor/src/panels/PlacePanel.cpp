#include "src/panels/PlacePanel.h"

#include "src/edits/Placeables.h"
#include "src/gui/Widgets.h"

namespace lantern::editor
{
void PlacePanel::Draw()
{
    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::pair now(session_.content.GetRevision(), session_.GetClasses().GetClasses().size());
    if (const bool isSearched = SearchBox("Place", filter_); std::exchange(shownIsFor_, now) != now || isSearched)
    {
        shown_ = ListBasicPlaceables();
        shown_.append_range(ListPlaceableClasses(session_.content, session_.GetClasses()));
        std::erase_if(shown_, [this](const std::string& name) { return !MatchesSearch(name, filter_); });
    }
    ImGui::BeginChild("Rows");
    ForEachVisibleRow(shown_.size(), [this](std::size_t index) {
        const std::string& name = shown_[index];
        const Class* type = session_.GetClasses().Find(name);
        ListRow(name, false,
                type                                           ? type->GetModuleName()
                : session_.content.FindBlueprint(name).empty() ? ""
                                                               : "Blueprint");
        NameControl("Place." + name);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            session_.EditLater("Place", [name, place = viewport_.FindPlaceAhead()](Editing& editing) {
                return Place(editing, name, place);
            });
        OfferDrag(DraggedPlaceable, name);
        if (type)
            Tooltip(type->GetComment());
    });
    ImGui::EndChild();
}
}
