#pragma once

#include "src/binding/Scope.h"
#include "src/document/Document.h"

namespace lantern::ui
{
inline constexpr int NoElement = -1;

/// Names an element from one frame to the next, while others come and go.
struct ElementKey
{
    const Node* node = nullptr;
    std::vector<LoopPlace> places;

    auto operator<=>(const ElementKey&) const = default;
};

/// A node with its bindings filled in. What was bound is never parsed as markup.
struct Element
{
    /// What the layout depends on.
    struct Content
    {
        int parent = NoElement;
        std::string text;
        std::vector<std::pair<std::string, std::string>> attributes;
        bool isDisabled = false;
        bool isChecked = false;

        bool operator==(const Content&) const = default;
    };
    struct Option
    {
        std::string value;
        std::string label;
    };

    [[nodiscard]] const Node& GetNode() const { return *key.node; }
    /// Null if it has none.
    [[nodiscard]] const std::string* FindAttribute(std::string_view name) const;
    [[nodiscard]] double GetNumber(std::string_view attribute, double fallback) const;

    ElementKey key;
    Content content;
    Value value; ///< Of a control.
    std::vector<Option> options;
};

/// The value of every binding that shows, in order. While these stay the same, so do the elements.
void SampleBindings(const Document& document, Object& self, std::vector<Value>& samples);
/// In the document's order, from the body. Fails where they would be too many.
[[nodiscard]] Result<std::vector<Element>> MakeElements(const Document& document, Object& self);
}
