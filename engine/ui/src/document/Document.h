#pragma once

#include "src/binding/Expression.h"
#include "src/document/StyleSheet.h"

#include <memory>
#include <optional>

namespace lantern::ui
{
inline constexpr std::size_t MaxNesting = 48;

/// Text with bindings in it.
struct TextTemplate
{
    struct Part
    {
        std::string text;
        std::optional<Expression> value; ///< Follows the text.
    };
    std::vector<Part> parts;
};

enum class Control : std::uint8_t
{
    None,
    Button,
    TextField,
    Slider,
    CheckBox,
    Choice,
    Progress,
};

/// An element or a text as the file has it.
struct Node
{
    std::string tag; ///< Empty for text.
    int line = 0;
    TextTemplate text;
    std::vector<std::pair<std::string, TextTemplate>> attributes;
    std::vector<std::pair<std::string, Expression>> classes;
    std::unique_ptr<Loop> loop;
    std::optional<Expression> condition, disabled, value, onClick, onChange, onSubmit;
    Control control = Control::None;
    std::vector<Node> children;
    bool hasBindings = false; ///< It or anything in it.
};

/// An HTML file with its style sheets, checked against the class that it shows.
struct Document
{
    std::string path;
    std::string file; ///< For messages.
    Node body;
    StyleSheet style;
};

[[nodiscard]] Result<std::unique_ptr<const Document>> LoadDocument(const FileSystem& files, const std::string& path,
                                                                   const Class& type);

/// HTML's parser forgives everything, and takes its time over deep nesting. This refuses unknown and unbalanced tags
/// first, in one pass.
[[nodiscard]] Result<> CheckMarkup(std::string_view html, std::string_view file);
}
