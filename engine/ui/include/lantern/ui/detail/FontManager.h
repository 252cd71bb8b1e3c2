#pragma once

#include <lantern/core/Result.h>

#include <memory>
#include <span>
#include <string>

namespace lantern
{
class FileSystem;

namespace ui
{
class Font;
}

/// One engine's fonts: those that are built in, and those that its style sheets name. Game thread only.
class UI_API FontManager
{
public:
    /// `files` must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<FontManager>> Create(const FileSystem& files);
    ~FontManager();
    FontManager(const FontManager&) = delete;
    FontManager& operator=(const FontManager&) = delete;

    /// The bytes of the regular face of "sans-serif", "dejavu sans" or "monospace".
    [[nodiscard]] static std::span<const unsigned char> GetBuiltInFile(std::string_view family);

    /// A .ttf or .otf of the content. It replaces the family's face of that weight and style.
    [[nodiscard]] Result<> AddFace(std::string_view family, const std::string& path, int weight, bool isItalic);
    /// `families` is a list as in CSS. The built-in fonts follow it, for the characters that it lacks.
    [[nodiscard]] std::shared_ptr<ui::Font> GetFont(std::string_view families, int size, int weight, bool isItalic);

private:
    struct State;
    explicit FontManager(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};
}
