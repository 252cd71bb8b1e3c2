#include "src/document/Document.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Text.h>

#include <algorithm>

#include <litehtml/gumbo.h>

namespace lantern::ui
{
namespace
{
template <class T>
std::span<const T* const> ViewGumboList(const GumboVector& list)
{
    return {reinterpret_cast<const T* const*>(list.data), list.length};
}

std::string_view FindGumboAttribute(const GumboElement& element, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? attribute->value : "";
}

class DocumentReader
{
public:
    DocumentReader(const FileSystem& files, Document& document, const Class& type)
        : files_(files), document_(document), names_{type}
    {
    }

    Result<> Read(const GumboNode& source, Node& parent, std::size_t depth)
    {
        if (source.type == GUMBO_NODE_TEXT || source.type == GUMBO_NODE_WHITESPACE)
        {
            Node text{.line = static_cast<int>(source.v.text.start_pos.line)};
            text.text = LN_TRY(ReadText(source.v.text.text, text.line, text.hasBindings));
            Adopt(parent, std::move(text));
        }
        if (source.type != GUMBO_NODE_ELEMENT)
            return {};
        const GumboElement& element = source.v.element;
        Node node{gumbo_normalized_tagname(element.tag), std::max(static_cast<int>(element.start_pos.line), 1)};
        if (node.tag == "style" || node.tag == "link" || node.tag == "title" || node.tag == "meta")
            return ReadMetadata(element, node.line);
        if (depth > MaxNesting + 1)
            return BadInput("{}:{}: elements nest at most {} deep", document_.file, node.line, MaxNesting);
        if (element.tag_namespace != GUMBO_NAMESPACE_HTML || node.tag.empty())
            return BadInput("{}:{}: a game's document cannot hold this element", document_.file, node.line);
        LN_TRY(ReadAttributes(element, node));
        LN_TRY(ChooseControl(element, node));
        for (const GumboNode* child : ViewGumboList<GumboNode>(element.children))
            LN_TRY(Read(*child, node, depth + 1));
        if (node.loop)
            names_.loops.pop_back();
        Adopt(parent, std::move(node));
        return {};
    }

private:
    static void Adopt(Node& parent, Node child)
    {
        parent.hasBindings |= child.hasBindings;
        parent.children.push_back(std::move(child));
    }

    template <class T>
    Result<T> Locate(Result<T> result, int line, std::string_view binding) const
    {
        if (result)
            return result;
        return BadInput("{}:{}: in '{}': {}", document_.file, line, ToPlainLine(binding, 60), result.error().message);
    }

    Result<> ReadMetadata(const GumboElement& element, int line)
    {
        const StyleSource source{document_.path, document_.file, line};
        if (element.tag == GUMBO_TAG_LINK && EqualsIgnoringCase(FindGumboAttribute(element, "rel"), "stylesheet"))
            return document_.style.AddFile(files_, FindGumboAttribute(element, "href"), source);
        if (element.tag != GUMBO_TAG_STYLE || element.children.length == 0)
            return {};
        return document_.style.AddText(files_, ViewGumboList<GumboNode>(element.children)[0]->v.text.text, source);
    }

    Result<TextTemplate> ReadText(std::string_view text, int line, bool& hasBindings) const
    {
        TextTemplate result;
        for (std::size_t start = text.find("{{"); start != std::string_view::npos; start = text.find("{{"))
        {
            line += static_cast<int>(std::ranges::count(text.substr(0, start), '\n'));
            const std::size_t end = text.find("}}", start);
            if (end == std::string_view::npos)
                return BadInput("{}:{}: '{{{{' has no '}}}}' after it", document_.file, line);
            const std::string_view binding = text.substr(start + 2, end - start - 2);
            Expression value = LN_TRY(Locate(ParseValue(binding, names_), line, binding));
            result.parts.push_back({std::string(text.substr(0, start)), std::move(value)});
            line += static_cast<int>(std::ranges::count(binding, '\n'));
            text.remove_prefix(end + 2);
            hasBindings = true;
        }
        result.parts.push_back({std::string(text)});
        return result;
    }

    Result<> ReadAttributes(const GumboElement& element, Node& node)
    {
        // The others may use its variables, wherever it stands among them.
        if (const GumboAttribute* loop = gumbo_get_attribute(&element.attributes, "ui-for"))
        {
            node.loop = std::make_unique<Loop>(
                LN_TRY(Locate(ParseLoop(loop->value, names_), static_cast<int>(loop->name_start.line), loop->value)));
            names_.loops.push_back(node.loop.get());
        }
        for (const GumboAttribute* attribute : ViewGumboList<GumboAttribute>(element.attributes))
        {
            const std::string_view name = attribute->name;
            const auto line = static_cast<int>(attribute->name_start.line);
            if (name.starts_with("ui-"))
            {
                node.hasBindings = true;
                LN_TRY(Locate(ReadDirective(name, attribute->value, node), line, attribute->value));
                continue;
            }
            TextTemplate text = LN_TRY(ReadText(attribute->value, line, node.hasBindings));
            if (name == "style")
            {
                std::string sample;
                for (const TextTemplate::Part& part : text.parts)
                    sample += part.value ? part.text + "inherit" : part.text;
                LN_TRY(ReadDeclarations(sample, {document_.path, document_.file, line}));
            }
            node.attributes.emplace_back(name, std::move(text));
        }
        if ((node.loop || node.condition) && (node.tag == "body" || node.tag == "html"))
            return BadInput("{}:{}: put ui-for and ui-if on an element inside <body>", document_.file, node.line);
        return {};
    }

    Result<> ReadDirective(std::string_view name, std::string_view text, Node& node) const
    {
        struct Directive
        {
            std::string_view name;
            std::optional<Expression> Node::* member;
            Result<Expression> (*parse)(std::string_view, const Names&);
        };
        const Directive directives[] = {{"ui-if", &Node::condition, ParseValue},
                                        {"ui-disabled", &Node::disabled, ParseValue},
                                        {"ui-value", &Node::value, node.tag == "progress" ? ParseValue : ParsePlace},
                                        {"ui-click", &Node::onClick, ParseAction},
                                        {"ui-change", &Node::onChange, ParseAction},
                                        {"ui-submit", &Node::onSubmit, ParseAction}};
        constexpr std::string_view ClassPrefix = "ui-class-";
        if (const auto* found = std::ranges::find(directives, name, &Directive::name); found != std::end(directives))
            node.*found->member = LN_TRY(found->parse(text, names_));
        else if (name.starts_with(ClassPrefix))
            node.classes.emplace_back(name.substr(ClassPrefix.size()), LN_TRY(ParseValue(text, names_)));
        else if (name != "ui-for")
            return BadInput("there is no {}; there are ui-if, ui-for, ui-class-NAME, ui-disabled, ui-value, ui-click, "
                            "ui-change and ui-submit",
                            name);
        return {};
    }

    Result<> ChooseControl(const GumboElement& element, Node& node) const
    {
        const std::string type = ToLower(FindGumboAttribute(element, "type"));
        if (node.tag == "input" && (type.empty() || type == "text" || type == "password"))
            node.control = Control::TextField;
        else if (node.tag == "input" && (type == "range" || type == "checkbox"))
            node.control = type == "range" ? Control::Slider : Control::CheckBox;
        else if (node.tag == "input")
            return BadInput("{}:{}: an input's type is text, password, range or checkbox, and not '{}'", document_.file,
                            node.line, type);
        else if (node.tag == "select" || node.tag == "progress")
            node.control = node.tag == "select" ? Control::Choice : Control::Progress;

        if (node.control != Control::None && !node.value)
            return BadInput("{}:{}: <{}> needs ui-value, which names its property", document_.file, node.line,
                            node.tag);
        if (node.control == Control::None && (node.value || node.onChange || node.onSubmit))
            return BadInput("{}:{}: ui-value, ui-change and ui-submit belong on <input> or <select>", document_.file,
                            node.line);
        if (node.control != Control::None && node.onClick)
            return BadInput("{}:{}: <{}> has ui-change, and no ui-click", document_.file, node.line, node.tag);
        if (node.control == Control::TextField && node.value->type->kind != Type::Kind::String)
            return BadInput("{}:{}: a text field's property must be a std::string", document_.file, node.line);
        if (node.tag == "button" || node.onClick)
            node.control = Control::Button;
        return {};
    }

    const FileSystem& files_;
    Document& document_;
    Names names_;
};
}

Result<std::unique_ptr<const Document>> LoadDocument(const FileSystem& files, const std::string& path,
                                                     const Class& type)
{
    auto document = std::make_unique<Document>(path, files.Describe(path));
    const std::string html = LN_TRY(DecodeText(LN_TRY(files.Read(path, detail::MaxDocumentSize)), document->file));
    LN_TRY(CheckMarkup(html, document->file));

    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const std::unique_ptr<GumboOutput, void (*)(GumboOutput*)> parsed(
        gumbo_parse_with_options(&options, html.data(), html.size()),
        [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); });
    Node top;
    LN_TRY(DocumentReader(files, *document, type).Read(*parsed->root, top, 0));
    std::vector<Node>& parts = top.children.front().children;
    const auto body = std::ranges::find(parts, "body", &Node::tag);
    if (body == parts.end())
        return BadInput("{}:1: the document has no body", document->file);
    document->body = std::move(*body);
    return document;
}
}
