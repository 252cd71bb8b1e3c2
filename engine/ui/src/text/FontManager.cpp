#include "src/text/BuiltInFonts.h"
#include "src/text/Font.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Text.h>
#include <lantern/ui/detail/FontManager.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr std::size_t MaxFontFileSize = std::size_t{64} << 20U;
constexpr std::size_t MaxKeptFonts = 128;
constexpr std::size_t MaxFacesInFont = 16;

std::string NormalizeFamily(std::string_view family)
{
    std::string name = ToLower(Trim(family));
    std::erase_if(name, [](char each) { return each == '"' || each == '\''; });
    return name;
}
}

struct FontManager::State
{
    struct Member
    {
        std::shared_ptr<ui::Face> face;
        std::string path;
    };

    const FileSystem& files;
    ui::FontLibrary library;
    std::map<std::string, std::map<std::pair<int, bool>, Member>> families;
    std::map<std::tuple<std::string, int, int, bool>, std::shared_ptr<ui::Font>> fonts;

    void Add(std::string_view family, int weight, bool isItalic, Member member)
    {
        member.face->weight = weight;
        member.face->isItalic = isItalic;
        families[NormalizeFamily(family)][{weight, isItalic}] = std::move(member);
        fonts.clear();
    }
};

FontManager::FontManager(std::unique_ptr<State> state) : state_(std::move(state)) {}

FontManager::~FontManager() = default;

Result<std::unique_ptr<FontManager>> FontManager::Create(const FileSystem& files)
{
    auto state = std::make_unique<State>(files, LN_TRY(ui::StartFontLibrary()));
    for (const ui::BuiltInFont& font : ui::GetBuiltInFonts())
    {
        const std::string_view bytes(reinterpret_cast<const char*>(font.bytes.data()), font.bytes.size());
        state->Add(font.family, font.weight, font.isItalic, {LN_TRY(ui::Face::Open(state->library, bytes))});
    }
    return std::unique_ptr<FontManager>(new FontManager(std::move(state)));
}

std::span<const unsigned char> FontManager::GetBuiltInFile(std::string_view family)
{
    return std::ranges::find(ui::GetBuiltInFonts(), family, &ui::BuiltInFont::family)->bytes;
}

Result<> FontManager::AddFace(std::string_view family, const std::string& path, int weight, bool isItalic)
{
    if (const auto known = state_->families.find(NormalizeFamily(family)); known != state_->families.end())
        if (const auto member = known->second.find({weight, isItalic});
            member != known->second.end() && member->second.path == path)
            return {};
    const auto bytes = std::make_shared<const std::string>(LN_TRY(state_->files.Read(path, MaxFontFileSize)));
    Result<std::shared_ptr<ui::Face>> face = ui::Face::Open(state_->library, *bytes, bytes);
    if (!face)
        return InContext(state_->files.Describe(path), face.error());
    state_->Add(family, weight, isItalic, {*std::move(face), path});
    return {};
}

std::shared_ptr<ui::Font> FontManager::GetFont(std::string_view families, int size, int weight, bool isItalic)
{
    if (state_->fonts.size() > MaxKeptFonts)
        state_->fonts.clear();
    std::shared_ptr<ui::Font>& font = state_->fonts[{std::string(families), size, weight, isItalic}];
    if (font)
        return font;
    std::vector<std::string_view> names = Split(families, ',');
    names.resize(std::min(names.size(), MaxFacesInFont));
    names.append_range(std::array{"sans-serif", "dejavu sans"});
    std::vector<std::shared_ptr<ui::Face>> faces;
    for (const std::string_view name : names)
        if (const auto family = state_->families.find(NormalizeFamily(name)); family != state_->families.end())
        {
            const auto misfit = [&](const auto& member) {
                return std::pair(member.first.second != isItalic,
                                 std::abs(member.first.first - std::clamp(weight, 1, 1000)));
            };
            faces.push_back(std::ranges::min_element(family->second, {}, misfit)->second.face);
        }
    return font = std::make_shared<ui::Font>(std::move(faces), size, weight, isItalic);
}
}
