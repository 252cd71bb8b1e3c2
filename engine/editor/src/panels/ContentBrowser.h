#pragma once

#include "src/Session.h"

namespace lantern::editor
{
/// The folders of the content, and a tile for each of one folder's files.
class ContentBrowser : public Lifetime
{
public:
    explicit ContentBrowser(Session& session);
    void Draw();

private:
    void DrawFolder(const std::string& folder);
    void ListTiles();
    void DrawTile(const std::string& path, float width);
    void DrawHandling(const std::string& path, bool isFolder);
    void OpenTile(const std::string& path);
    /// Zero if it has none, or none yet.
    [[nodiscard]] OverlayTextureId FindThumbnail(const std::string& path);

    Session& session_;
    std::string filter_;
    std::string chosen_;
    std::vector<std::string> tiles_;
    std::tuple<std::uint64_t, std::string, std::string> tilesAreFor_;
    struct Thumbnail
    {
        OverlayTextureId texture = 0;
        bool isCurrent = false;
    };
    std::map<std::string, Thumbnail> thumbnails_;
    std::uint64_t voice_ = 0; ///< Of the sound that is being listened to.
    bool mayDrawThumbnail_ = false;
};
}
