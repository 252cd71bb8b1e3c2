#include "src/html/HtmlLayout.h"

#include "src/document/CssText.h"
#include "src/html/Box.h"
#include "src/html/DefaultStyle.h"
#include "src/text/Utf8.h"

#include <litehtml/el_space.h>

namespace lantern::ui
{
namespace
{
/// Scripts that are written without spaces may break after any character.
bool BreaksAnywhere(char32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) || (character >= 0x20000 && character <= 0x3FFFF);
}

void AppendWords(litehtml::element& parent, std::string_view text, const litehtml::document::ptr& document)
{
    std::string word;
    const auto endWord = [&] {
        if (!word.empty())
            parent.appendChild(std::make_shared<litehtml::el_text>(std::exchange(word, {}).c_str(), document));
    };
    for (std::size_t at = 0; at < text.size();)
    {
        const std::size_t start = at;
        const char32_t character = ReadCharacter(text, at);
        const std::string bytes(text.substr(start, at - start));
        const bool isSpace = character == ' ' || character == '\n' || character == '\t';
        if (isSpace || BreaksAnywhere(character))
            endWord();
        if (isSpace)
            parent.appendChild(std::make_shared<litehtml::el_space>(bytes.c_str(), document));
        else
            word += bytes;
    }
    endWord();
}

// The tree is built by hand, so that nothing bound passes through a parser of HTML.
std::shared_ptr<Box> BuildBoxes(std::span<const Element> elements, const ElementStates& states, Container& container,
                                const litehtml::document::ptr& document)
{
    std::vector<std::shared_ptr<Box>> boxes(elements.size());
    for (int index = 0; std::cmp_less(index, elements.size()); ++index)
    {
        const Element& element = elements[index];
        const int parent = element.content.parent;
        if (element.GetNode().tag.empty())
        {
            AppendWords(*boxes[parent], element.content.text, document);
            continue;
        }
        Box& box = *(boxes[index] = std::make_shared<Box>(document, container, index));
        box.set_tagName(element.GetNode().tag.c_str());
        for (const auto& [name, value] : element.content.attributes)
            box.set_attr(name.c_str(), (name == "style" ? ScalePixels(value, container.scale) : value).c_str());
        box.set_pseudo_class("disabled", element.content.isDisabled);
        box.set_pseudo_class("checked", element.content.isChecked);
        box.set_pseudo_class("focus", index == states.focused);
        if (parent != NoElement)
            boxes[parent]->appendChild(boxes[index]);
    }
    for (const auto& [name, innermost] :
         {std::pair("hover", states.hovered), {"active", states.pressed}, {"focus-within", states.focused}})
        for (int index = innermost; index != NoElement; index = elements[index].content.parent)
            boxes[index]->set_pseudo_class(name, true);
    return boxes.front();
}
}

struct HtmlLayout::State
{
    // litehtml would parse the CSS again for each tree. This parses it once for each size, against an empty document
    // that answers its media queries.
    void ReadStyle()
    {
        defaults = std::make_unique<litehtml::context>();
        defaults->load_master_stylesheet(ScalePixels(DefaultStyle, container.scale).c_str());
        const litehtml::document::ptr empty = litehtml::document::createFromUTF8("", &container, defaults.get());
        style.clear();
        style.parse_stylesheet(ScalePixels(document.style.text, container.scale).c_str(), "", empty, nullptr);
        style.sort_selectors();
        empty->media_changed();
    }

    const Document& document;
    Container container;
    std::unique_ptr<litehtml::context> defaults;
    litehtml::css style;
    litehtml::document::ptr tree;
};

HtmlLayout::HtmlLayout(Resources& resources, const Document& document)
    : state_(new State{document, Container(resources, document.file)})
{
}

HtmlLayout::~HtmlLayout() = default;

Result<> HtmlLayout::LayOut(std::span<const Element> elements, const ElementStates& states, Vec2 size, float scale)
{
    Container& container = state_->container;
    state_->tree.reset();
    if (!state_->defaults || container.size != size || container.scale != scale)
    {
        container.size = size;
        container.scale = scale;
        state_->ReadStyle();
    }
    const auto earlierImages = std::exchange(container.images, {});
    if (elements.empty())
        return {};
    ++container.resources.layoutCount;
    container.makeBody = [&](const litehtml::document::ptr& tree) {
        return BuildBoxes(elements, states, container, tree);
    };
    state_->tree = litehtml::document::createFromUTF8("", &container, state_->defaults.get(), &state_->style);
    container.makeBody = nullptr;
    container.work = 0;
    state_->tree->render(static_cast<int>(size.x));
    if (container.work <= Container::MaxWork)
        return {};
    state_->tree.reset();
    return BadInput("{}: the layout takes too long; nest fewer tables, floats and inline blocks",
                    state_->document.file);
}

Painting HtmlLayout::Paint(const PaintHooks& hooks)
{
    Container& container = state_->container;
    Painting painting{Canvas({{0, 0}, container.size})};
    container.painting = &painting;
    container.hooks = &hooks;
    if (state_->tree)
        state_->tree->draw(0, 0, 0, nullptr);
    container.FlushText();
    container.painting = nullptr;
    container.hooks = nullptr;
    return painting;
}
}
