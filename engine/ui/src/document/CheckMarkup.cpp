#include "src/document/Document.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxTagLength = 4096;

constexpr std::string_view EmptyTags[] = {"br", "hr", "img", "input", "link", "meta"};
constexpr std::string_view SelfEndingTags[] = {"html",  "head",  "body",  "p",  "li", "option",
                                               "thead", "tbody", "tfoot", "tr", "td", "th"};
constexpr std::string_view PairedTags[] = {
    "a",     "article", "aside", "b",        "button", "code",    "div",    "em",    "footer", "h1",
    "h2",    "h3",      "h4",    "h5",       "h6",     "header",  "i",      "kbd",   "label",  "main",
    "nav",   "ol",      "pre",   "progress", "s",      "section", "select", "small", "span",   "strong",
    "style", "sub",     "sup",   "table",    "title",  "u",       "ul"};

class MarkupChecker
{
public:
    MarkupChecker(std::string_view html, std::string_view file) : html_(ToLower(html)), file_(file) {}

    Result<> Check()
    {
        while (SkipTo("<"))
        {
            const std::string_view rest = std::string_view(html_).substr(at_);
            const bool isEnd = rest.starts_with("</");
            const std::string_view start = rest.substr(isEnd ? 2 : 1);
            if (rest.starts_with("<!--"))
            {
                if (const int line = line_; !SkipTo("-->"))
                    return BadInput("{}:{}: this comment has no end", file_, line);
            }
            else if (!start.empty() && start[0] >= 'a' && start[0] <= 'z')
                LN_TRY(ReadTag(start.substr(0, start.find_first_of(" \t\n\f/>")), isEnd));
            else
                ++at_;
        }
        if (!open_.empty())
            return BadInput("{}:{}: <{}> is never closed", file_, open_.back().second, open_.back().first);
        return {};
    }

private:
    bool SkipTo(std::string_view text)
    {
        const std::size_t found = html_.find(text, at_);
        for (; at_ < std::min(found, html_.size()); ++at_)
            line_ += html_[at_] == '\n';
        return found != std::string::npos;
    }

    Result<> SkipAttributes(std::string_view name)
    {
        const int line = line_;
        const std::size_t start = at_;
        for (char last = 0; at_ < html_.size() && html_[at_] != '>'; ++at_)
        {
            const char each = html_[at_];
            line_ += each == '\n';
            if (last == '=' && (each == '"' || each == '\''))
            {
                ++at_;
                SkipTo({&each, 1});
            }
            last = each == ' ' || each == '\n' || each == '\t' ? last : each;
        }
        if (at_ >= html_.size())
            return BadInput("{}:{}: the tag <{}> has no end; is a quote missing?", file_, line, name);
        if (at_ - start > MaxTagLength)
            return BadInput("{}:{}: a tag has at most {} bytes", file_, line, MaxTagLength);
        return {};
    }

    Result<> ReadTag(std::string_view name, bool isEnd)
    {
        const int line = line_;
        const bool isPaired = std::ranges::contains(PairedTags, name);
        if (!isPaired && !std::ranges::contains(EmptyTags, name) && !std::ranges::contains(SelfEndingTags, name))
            return BadInput("{}:{}: a game's document cannot hold <{}>{}", file_, line, name.substr(0, 40),
                            Suggest(name.substr(0, 40), PairedTags));
        LN_TRY(SkipAttributes(name));
        if (!isPaired)
            return {};
        if (isEnd)
        {
            if (open_.empty())
                return BadInput("{}:{}: </{}> closes nothing", file_, line, name);
            if (open_.back().first != name)
                return BadInput("{}:{}: expected </{}> for the one from line {}, but found </{}>", file_, line,
                                open_.back().first, open_.back().second, name);
            open_.pop_back();
            return {};
        }
        if (open_.size() >= MaxNesting)
            return BadInput("{}:{}: elements nest at most {} deep", file_, line, MaxNesting);
        open_.emplace_back(name, line);
        if (name == "style" || name == "title")
            SkipTo(Format("</{}", name));
        return {};
    }

    std::string html_;
    std::string_view file_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::vector<std::pair<std::string_view, int>> open_;
};
}

Result<> CheckMarkup(std::string_view html, std::string_view file)
{
    return MarkupChecker(html, file).Check();
}
}
