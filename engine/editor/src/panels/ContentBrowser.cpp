#include "src/panels/ContentBrowser.h"

#include "src/actions/Actions.h"
#include "src/content/Thumbnail.h"
#include "src/gui/Widgets.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/core/Text.h>
#include <lantern/scene/detail/AudioScene.h>

namespace lantern::editor
{
namespace
{
struct KindLook
{
    const char* name;
    const char* symbol;
    ImU32 color;
};

KindLook DescribeKind(const std::string& path, bool isFolder)
{
    constexpr KindLook Documents[] = {{"Map", "⚑", theme::Accent},
                                      {"Blueprint", "◈", theme::Axes[2]},
                                      {"Material", "◐", theme::Good},
                                      {"Input context", "⌨", theme::Dim},
                                      {"Project", "⚙", theme::Dim}};
    constexpr KindLook Assets[] = {{"Model", "◆", IM_COL32(90, 200, 210, 255)},
                                   {"Image", "▦", theme::Error},
                                   {"Sound", "♫", IM_COL32(190, 130, 240, 255)},
                                   {"Shader", "ƒ", theme::Good}};
    if (isFolder)
        return {"Folder", "", theme::Dim};
    if (const std::optional<DocumentKind> kind = FindDocumentKind(path))
        return Documents[std::to_underlying(*kind)];
    return FindAssetKind(path) ? Assets[std::to_underlying(*FindAssetKind(path))] : KindLook{"File", "≡", theme::Dim};
}

void PaintFolder(const Rect& area)
{
    const auto fill = [&](Vec2 from, Vec2 to, ImU32 color) {
        ImGui::GetWindowDrawList()->AddRectFilled(ToIm(area.min + from * area.GetSize()),
                                                  ToIm(area.min + to * area.GetSize()), color, Scaled(4));
    };
    fill({0.14F, 0.2F}, {0.5F, 0.4F}, IM_COL32(140, 106, 54, 255));
    fill({0.14F, 0.29F}, {0.86F, 0.82F}, IM_COL32(184, 141, 72, 255));
}
}

ContentBrowser::ContentBrowser(Session& session) : session_(session)
{
    // Materials and Blueprints show other files, so any of them may have changed with it.
    session.engine.onContentChanged.Add(*this, [this](std::string_view) {
        for (auto& [path, thumbnail] : thumbnails_)
            thumbnail.isCurrent = false;
    });
}

void ContentBrowser::Draw()
{
    if (!session_.content.GetFolders().contains(session_.contentFolder))
        session_.contentFolder = "/Game";
    ImGui::BeginChild("Folders", {Scaled(180), 0}, ImGuiChildFlags_ResizeX);
    for (const auto& [root, folder] : session_.content.GetRoots())
        DrawFolder(root);
    ImGui::EndChild();
    ImGui::SameLine();

    ImGui::BeginGroup();
    if (Button("New"))
        ImGui::OpenPopup("New");
    if (ImGui::BeginPopup("New"))
    {
        for (const char* path :
             {"File/New map", "File/New Blueprint", "File/New material", "File/New input context", "File/New folder"})
            DrawMenuItem(session_, *FindAction(session_, path));
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (Button("Import", "Copy a model, image, sound or font into this folder. You can also drop it on the window"))
        RunActionLater(session_, "File/Import");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(Scaled(220));
    SearchBox("Content", filter_);
    ImGui::SameLine();
    ShowText(session_.contentFolder, theme::Dim);

    ListTiles();
    mayDrawThumbnail_ = true;
    ImGui::BeginChild("Tiles");
    const float width = Scaled(92);
    const auto columns = static_cast<std::size_t>(
        std::max(ImGui::GetContentRegionAvail().x / (width + ImGui::GetStyle().ItemSpacing.x), 1.0F));
    ForEachVisibleRow((tiles_.size() + columns - 1) / columns, [&](std::size_t row) {
        for (std::size_t index = row * columns; index < std::min(tiles_.size(), (row + 1) * columns); ++index)
        {
            if (index > row * columns)
                ImGui::SameLine();
            DrawTile(tiles_[index], width);
        }
    });
    ImGui::EndChild();
    ImGui::EndGroup();
}

void ContentBrowser::DrawFolder(const std::string& folder)
{
    const std::set<std::string>& all = session_.content.GetFolders();
    const auto below = std::ranges::subrange(all.lower_bound(folder + "/"), all.lower_bound(folder + "0"));
    const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_OpenOnArrow | ImGuiTreeNodeFlags_SpanAvailWidth |
                                     (below.empty() ? ImGuiTreeNodeFlags_Leaf : 0) |
                                     (folder == "/Game" ? ImGuiTreeNodeFlags_DefaultOpen : 0) |
                                     (folder == session_.contentFolder ? ImGuiTreeNodeFlags_Selected : 0);
    const bool isOpen = ImGui::TreeNodeEx(folder.c_str(), flags, "%s", std::string(GetFileName(folder)).c_str());
    NameControl("Folder." + folder);
    if (ImGui::IsItemClicked() && !ImGui::IsItemToggledOpen())
        session_.contentFolder = folder;
    DrawHandling(folder, true);
    if (!isOpen)
        return;
    for (const std::string& child : below)
        if (GetParentPath(child) == folder)
            DrawFolder(child);
    ImGui::TreePop();
}

void ContentBrowser::ListTiles()
{
    const std::tuple now(session_.content.GetRevision(), session_.contentFolder, filter_);
    if (std::exchange(tilesAreFor_, now) == now)
        return;
    const auto isShown = [this](const std::string& path) {
        return filter_.empty() ? GetParentPath(path) == session_.contentFolder
                               : MatchesSearch(GetFileName(path), filter_);
    };
    tiles_.assign_range(session_.content.GetFolders() | std::views::filter(isShown));
    tiles_.append_range(session_.content.GetFiles() | std::views::keys | std::views::filter(isShown));
    std::erase_if(thumbnails_, [&](auto& each) {
        each.second.isCurrent = false;
        if (each.second.texture != 0 && !isShown(each.first))
            session_.gui.RemoveTexture(each.second.texture);
        return !isShown(each.first);
    });
}

// One is drawn in a frame, so that a large folder fills in without a stall.
OverlayTextureId ContentBrowser::FindThumbnail(const std::string& path)
{
    Thumbnail& thumbnail = thumbnails_[path];
    if (thumbnail.isCurrent || ImGui::IsAnyItemActive())
        return thumbnail.texture;
    session_.Wake();
    if (!mayDrawThumbnail_)
        return thumbnail.texture;
    if (thumbnail.texture != 0)
        session_.gui.RemoveTexture(thumbnail.texture);
    std::vector<std::uint32_t> pixels = DrawThumbnail(session_.engine.GetServices(), path);
    mayDrawThumbnail_ = pixels.empty();
    thumbnail = {pixels.empty() ? 0 : session_.gui.AddTexture(ThumbnailSize, std::move(pixels)), true};
    return thumbnail.texture;
}

void ContentBrowser::DrawTile(const std::string& path, float width)
{
    const bool isFolder = session_.content.GetFolders().contains(path);
    const KindLook look = DescribeKind(path, isFolder);
    const float side = Scaled(68);
    const Vec2 corner = ToVec(ImGui::GetCursorScreenPos());
    ImGui::PushID(path.c_str());
    if (ImGui::Selectable("##Tile", path == chosen_, 0, {width, side + ImGui::GetTextLineHeight() + Scaled(4)}))
        chosen_ = path;
    NameControl("Content." + path);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        OpenTile(path);
    Tooltip(Format("{}\n{}", path, look.name));
    DrawHandling(path, isFolder);
    ImGui::PopID();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect picture = Rect{Vec2(0), Vec2(side)}.Move(corner + Vec2((width - side) / 2, Scaled(1)));
    if (isFolder)
        PaintFolder(picture);
    else
    {
        list.AddRectFilled(ToIm(picture.min), ToIm(picture.max), theme::Control, Scaled(3));
        if (const OverlayTextureId texture = FindThumbnail(path))
            list.AddImage(ImTextureID{texture}, ToIm(picture.min), ToIm(picture.max));
        else
            list.AddText(nullptr, side / 2,
                         ToIm(picture.GetCenter() -
                              ToVec(ImGui::GetFont()->CalcTextSizeA(side / 2, FLT_MAX, 0, look.symbol)) / 2.0F),
                         look.color, look.symbol);
        list.AddRectFilled({picture.min.x, picture.max.y - Scaled(2)}, ToIm(picture.max), look.color);
    }
    const std::string name(isFolder ? GetFileName(path) : GetStem(path));
    const ImVec4 clip(corner.x, corner.y, corner.x + width, corner.y + 2 * side);
    list.AddText(
        nullptr, 0,
        {corner.x + std::max((width - ImGui::CalcTextSize(name.c_str()).x) / 2, 0.0F), picture.max.y + Scaled(1)},
        theme::Text, name.c_str(), nullptr, 0, &clip);
}

void ContentBrowser::OpenTile(const std::string& path)
{
    if (session_.content.GetFolders().contains(path))
    {
        session_.contentFolder = path;
        filter_.clear();
    }
    else if (FindDocumentKind(path))
        session_.Later([this, path] { return session_.Open(path); });
    else if (FindAssetKind(path) == AssetKind::Sound)
    {
        auto& output = session_.engine.GetServices().Get<SoundOutput>();
        const bool wasPlaying = output.IsPlaying(voice_);
        output.Stop(voice_, 0);
        voice_ = wasPlaying ? 0 : output.Play(path, {}, 0);
    }
}

void ContentBrowser::DrawHandling(const std::string& path, bool isFolder)
{
    const bool isRoot = session_.content.GetRoots().contains(path);
    if (!isRoot)
        OfferDrag(DraggedContent, path);
    if (const std::optional<std::string> dropped = isFolder ? AcceptDrop(DraggedContent) : std::nullopt;
        dropped && GetParentPath(*dropped) != path && *dropped != path)
        session_.Later(
            [this, dropped, path] { return MoveInContent(session_, *dropped, JoinPath(path, GetFileName(*dropped))); });
    if (isRoot || !ImGui::BeginPopupContextItem())
        return;
    chosen_ = path;
    if ((FindDocumentKind(path) || FindAssetKind(path) == AssetKind::Sound) &&
        ImGui::MenuItem(FindDocumentKind(path) ? "Open" : "Play or stop"))
        OpenTile(path);
    if (ImGui::MenuItem("Rename or move"))
        AskWhereToMove(session_, path);
    NameControl("Content.Rename");
    if (ImGui::MenuItem("Copy its path"))
        session_.gui.SetClipboard(path);
    if (ImGui::MenuItem("Delete"))
        AskBeforeDeleting(session_, path);
    NameControl("Content.Delete");
    ImGui::EndPopup();
}
}
