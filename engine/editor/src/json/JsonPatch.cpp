#include "src/json/JsonPatch.h"

#include "src/json/JsonEdit.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <unordered_map>

namespace lantern::editor
{
namespace
{
constexpr std::size_t LineWidth = 120;

/// One item or member as it is written. Together with the commas, these make up its container's text.
struct WrittenItem
{
    std::string_view lead;
    std::string_view key; ///< With its colon and the space after it.
    std::string_view value;
    std::string_view gap;  ///< Before its comma.
    std::string_view note; ///< A comment that ends its line.
};

/// Walks text that is known to be valid.
class JsonScanner
{
public:
    explicit JsonScanner(std::string_view text) : text_(text) {}

    std::string_view TakeBlank()
    {
        const std::size_t start = at_;
        while (at_ < text_.size() && (std::string_view(" \t\n").contains(text_[at_]) || text_[at_] == '/'))
            SkipOne();
        return Since(start);
    }

    std::string_view TakeValue()
    {
        const std::size_t start = at_;
        if (!std::string_view("{[\"").contains(text_[at_]))
            at_ = std::min(text_.find_first_of(" \t\n,]}/", at_), text_.size());
        for (int depth = 0; depth > 0 || at_ == start; SkipOne())
            depth += (Is('{') || Is('[') ? 1 : 0) - (Is('}') || Is(']') ? 1 : 0);
        return Since(start);
    }

    std::vector<WrittenItem> TakeItems(std::size_t count, bool& endsWithComma)
    {
        const bool hasKeys = text_[at_++] == '{';
        std::vector<WrittenItem> items(count);
        for (WrittenItem& item : items)
        {
            item.lead = TakeBlank();
            const std::size_t start = at_;
            if (hasKeys)
            {
                TakeValue();
                TakeBlank();
                ++at_;
                TakeBlank();
            }
            item.key = Since(start);
            item.value = TakeValue();
            const std::size_t end = at_;
            const std::string_view gap = TakeBlank();
            endsWithComma = Is(',');
            item.gap = endsWithComma ? gap : "";
            at_ = endsWithComma ? at_ + 1 : end;
            item.note = TakeNote();
        }
        return items;
    }

    [[nodiscard]] std::string_view GetRest() const { return text_.substr(at_); }

private:
    [[nodiscard]] bool Is(char letter) const { return text_[at_] == letter; }
    [[nodiscard]] std::string_view Since(std::size_t start) const { return text_.substr(start, at_ - start); }

    /// A comment, a quoted text or one letter.
    void SkipOne()
    {
        if (GetRest().starts_with("//"))
            at_ = std::min(text_.find('\n', at_), text_.size());
        else if (GetRest().starts_with("/*"))
            at_ = text_.find("*/", at_ + 2) + 2;
        else if (text_[at_++] == '"')
            while (text_[at_++] != '"')
                at_ += text_[at_ - 1] == '\\' ? 1 : 0;
    }

    std::string_view TakeNote()
    {
        const std::size_t start = at_;
        if (!text_.substr(text_.find_first_not_of(" \t", at_)).starts_with("//"))
            return {};
        at_ = text_.find('\n', at_);
        return Since(start);
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

std::string WriteKey(const Json& member)
{
    return Format("{}: ", Trim(Json(member.GetKey()).ToText()));
}

/// Of what stands between values: all up to the end of its last comment.
std::string_view GetComments(std::string_view blank)
{
    return blank.substr(0, blank.find_last_not_of(" \t\n") + 1);
}

class JsonPatcher
{
public:
    std::string text;

    void Patch(std::string_view written, const Json& old, const Json& wanted)
    {
        if (AreEqual(old, wanted))
            text += written;
        else if (old.GetKind() == wanted.GetKind() && !old.GetItems().empty())
            PatchItems(written, old, wanted);
        else if (old.GetKind() == wanted.GetKind() && !wanted.GetItems().empty())
            FillEmpty(written, wanted);
        else
            WriteNew(wanted);
    }

    /// On one line where that fits, unless it is a table of entries.
    void WriteNew(const Json& value, bool mayWrap = true)
    {
        if (value.GetItems().empty())
        {
            text += Trim(value.ToText());
            return;
        }
        const std::size_t start = text.size();
        const bool isTable = text.empty() || text.ends_with(R"("Actors": )") || text.ends_with(R"("Graph": )");
        if (!isTable || !mayWrap)
            WriteItems(value, std::nullopt);
        if (!mayWrap || (!isTable && text.size() - FindLineStart() < LineWidth))
            return;
        text.resize(start);
        WriteItems(value, GetIndent());
    }

private:
    static constexpr std::size_t NoMatch = SIZE_MAX;

    [[nodiscard]] std::size_t FindLineStart() const { return text.rfind('\n') + 1; }
    [[nodiscard]] std::string GetIndent() const
    {
        const std::size_t start = FindLineStart();
        return text.substr(start, text.find_first_not_of(" \t", start) - start);
    }

    void WriteItems(const Json& container, const std::optional<std::string>& indent)
    {
        const bool hasKeys = container.GetKind() == Json::Kind::Object;
        text += hasKeys ? '{' : '[';
        for (const Json& item : container.GetItems())
        {
            if (&item != container.GetItems().data())
                text += indent ? "," : ", ";
            text += indent ? Format("\n{}  ", *indent) : "";
            text += hasKeys ? WriteKey(item) : "";
            WriteNew(item, indent.has_value());
        }
        text += indent ? "\n" + *indent : "";
        text += hasKeys ? '}' : ']';
    }

    /// For each wanted item, the old one that it stands for. A member that takes the place of one that has gone counts
    /// as that one renamed.
    static std::vector<std::size_t> Match(const Json& old, const Json& wanted)
    {
        const std::span<const Json> before = old.GetItems();
        std::vector<std::size_t> matches(wanted.GetItems().size(), NoMatch);
        std::vector<bool> isUsed(before.size());
        std::unordered_map<std::string_view, std::size_t> places;
        for (std::size_t index = 0; old.GetKind() == Json::Kind::Object && index < before.size(); ++index)
            places.emplace(before[index].GetKey(), index);
        for (std::size_t index = 0; index < matches.size(); ++index)
            if (const auto found = places.find(wanted.GetItems()[index].GetKey()); found != places.end())
                isUsed[matches[index] = found->second] = true;
        for (std::size_t index = 0, next = 0; index < matches.size(); ++index)
        {
            if (matches[index] == NoMatch && next < before.size() && !isUsed[next] &&
                (places.empty() || AreEqual(before[next], wanted.GetItems()[index])))
                isUsed[matches[index] = next] = true;
            next = matches[index] == NoMatch ? next : matches[index] + 1;
        }
        return matches;
    }

    void FillEmpty(std::string_view written, const Json& wanted)
    {
        const std::size_t inside = text.size() + 1;
        WriteNew(wanted);
        if (const std::string_view comments = GetComments(written.substr(1, written.size() - 2)); !comments.empty())
            text.insert(inside, Format("{}{}", comments, text[inside] == '\n' ? "" : "\n"));
    }

    void PatchItems(std::string_view written, const Json& old, const Json& wanted)
    {
        JsonScanner scanner(written);
        bool endsWithComma = false;
        const std::vector<WrittenItem> items = scanner.TakeItems(old.GetItems().size(), endsWithComma);
        const std::vector<std::size_t> matches = Match(old, wanted);
        const bool hasKeys = old.GetKind() == Json::Kind::Object;
        const std::string_view lastLead = items.back().lead;
        const std::string_view lastLine = lastLead.contains('\n') ? lastLead.substr(lastLead.rfind('\n')) : " ";
        const std::string_view usualLead = lastLine.substr(0, lastLine.find('/'));

        text += written.front();
        const std::size_t inside = text.size();
        bool isInComment = false;
        const auto startPart = [&](std::string_view lead) {
            text += std::exchange(isInComment, false) && !lead.starts_with('\n') ? "\n" : "";
            text += lead;
        };
        // A comment above an item that goes may be the heading of those after it.
        std::vector<bool> isKept(items.size());
        for (const std::size_t match : matches)
            if (match != NoMatch)
                isKept[match] = true;
        std::size_t passed = 0;
        const auto keepCommentsBefore = [&](std::size_t end) {
            for (; passed < end; ++passed)
                if (const std::string_view comments = GetComments(items[passed].lead);
                    !isKept[passed] && !comments.empty())
                {
                    startPart(comments);
                    isInComment = comments.substr(comments.rfind('\n') + 1).contains("//");
                }
        };
        for (std::size_t index = 0; index < matches.size(); ++index)
        {
            keepCommentsBefore(matches[index] == NoMatch ? 0 : matches[index]);
            const Json& value = wanted.GetItems()[index];
            const WrittenItem* item = matches[index] == NoMatch ? nullptr : &items[matches[index]];
            const bool keepsLead = item && (!Trim(item->lead).empty() || (index == 0) == (matches[index] == 0));
            startPart(keepsLead ? item->lead : index == 0 && usualLead == " " ? "" : usualLead);
            if (hasKeys)
                text += item && old.GetItems()[matches[index]].GetKey() == value.GetKey() ? item->key : WriteKey(value);
            item ? Patch(item->value, old.GetItems()[matches[index]], value) : WriteNew(value, usualLead != " ");
            text += item ? item->gap : "";
            text += index + 1 < matches.size() || endsWithComma ? "," : "";
            text += item ? item->note : "";
            isInComment = item && !item->note.empty();
        }
        keepCommentsBefore(items.size());
        const bool isBare = text.size() == inside && !scanner.GetRest().contains('/');
        startPart(isBare ? Trim(scanner.GetRest()) : scanner.GetRest());
    }
};
}

std::string PatchJson(std::string_view bytes, const Json& wanted)
{
    JsonPatcher patcher;
    const Result<Json> old = Json::Parse(bytes, "");
    if (!old)
    {
        patcher.WriteNew(wanted);
        return patcher.text + "\n";
    }
    if (AreEqual(*old, wanted))
        return std::string(bytes);

    const std::string text = DecodeText(bytes, "").value();
    JsonScanner scanner(text);
    patcher.text = scanner.TakeBlank();
    patcher.Patch(scanner.TakeValue(), *old, wanted);
    patcher.text += scanner.GetRest();

    constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
    std::string patched(bytes.starts_with(ByteOrderMark) ? ByteOrderMark : "");
    const bool usesReturns = bytes.contains("\r\n");
    for (const char letter : patcher.text)
        patched.append(letter == '\n' && usesReturns ? "\r" : "").push_back(letter);
    return patched;
}
}
