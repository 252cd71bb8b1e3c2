#include <lantern/core/Json.h>
#include <lantern/core/Text.h>

#include <nlohmann/json.hpp>

namespace lantern
{
namespace
{
// Blanks what people write and strict JSON forbids, keeping every line where it was.
void BlankCommentsAndTrailingCommas(std::string& text)
{
    constexpr std::size_t None = std::string::npos;
    std::size_t lastComma = None;
    char previous = ',';
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const char letter = text[at];
        if (letter == ' ' || letter == '\n' || letter == '\t')
            continue;
        if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*'))
        {
            const bool isLine = text[at + 1] == '/';
            const std::size_t close = text.find(isLine ? "\n" : "*/", at + 2);
            if (close == None && !isLine)
                return;
            const std::size_t end = close == None ? text.size() : close + (isLine ? 0 : 2);
            std::replace_if(&text[at], &text[end], [](char each) { return each != '\n'; }, ' ');
            continue;
        }
        if ((letter == '}' || letter == ']') && lastComma != None)
            text[lastComma] = ' ';
        lastComma = letter == ',' && previous != ',' && previous != '[' && previous != '{' ? at : None;
        previous = letter;
        if (letter == '"')
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
    }
}

// The parser tells its listener no positions, so its input notes the line of the last thing that was not blank.
struct LineCount
{
    int reached = 1;
    int ofToken = 1;
};

struct CountingIterator
{
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++()
    {
        if (*at == '\n')
            ++lines->reached;
        else if (*at != ' ' && *at != '\t')
            lines->ofToken = lines->reached;
        ++at;
        return *this;
    }

    const char* at;
    LineCount* lines;
};
}

class JsonBuilder final : public nlohmann::json_sax<nlohmann::json>
{
public:
    static Result<Json> Build(const std::string& text, std::string_view file)
    {
        JsonBuilder builder;
        if (nlohmann::json::sax_parse(CountingIterator{text.data(), &builder.lines_},
                                      CountingIterator{text.data() + text.size(), &builder.lines_}, &builder))
            return std::move(builder.root_);
        return BadInput("{}:{}: {}", file, builder.lines_.ofToken, builder.problem_);
    }

    bool null() override { return Add({}); }
    bool boolean(bool value) override { return Add(value); }
    bool number_integer(std::int64_t value) override { return Add(value); }
    bool number_unsigned(std::uint64_t value) override
    {
        return Add(value <= INT64_MAX ? Json(value) : Json(static_cast<double>(value)));
    }
    bool number_float(double value, const std::string& /*text*/) override { return Add(value); }
    bool string(std::string& value) override { return Add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return Open(Json::Object()); }
    bool start_array(std::size_t /*size*/) override { return Open(Json::Array()); }
    bool key(std::string& name) override
    {
        key_ = name;
        return true;
    }
    bool end_object() override { return CheckKeysDiffer(*open_.back()) && end_array(); }
    bool end_array() override
    {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception& error) override
    {
        // Keep the cause, and drop the library's code and position before it.
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::size_t cause = dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
        problem_ = Format("this is not valid JSON: {:.200}", message.substr(cause));
        return false;
    }

private:
    Json& Place(Json value)
    {
        value.line_ = lines_.ofToken;
        if (open_.empty())
            return root_ = std::move(value);
        value.key_ = std::exchange(key_, {});
        return open_.back()->items_.emplace_back(std::move(value));
    }

    bool Add(Json value)
    {
        Place(std::move(value));
        return true;
    }

    bool Open(Json container)
    {
        if (open_.size() == Json::MaxDepth)
        {
            problem_ = Format("values are nested deeper than the limit of {}", Json::MaxDepth);
            return false;
        }
        open_.push_back(&Place(std::move(container)));
        return true;
    }

    bool CheckKeysDiffer(const Json& object)
    {
        members_.clear();
        for (const Json& member : object.items_)
            members_.push_back(&member);
        std::ranges::sort(members_, {}, [](const Json* each) { return std::tie(each->key_, each->line_); });
        const auto twice = std::ranges::adjacent_find(members_, {}, &Json::key_);
        if (twice == members_.end())
            return true;
        lines_.ofToken = twice[1]->line_;
        problem_ = Format("the key '{:.60}' is already on line {}", twice[0]->key_, twice[0]->line_);
        return false;
    }

    LineCount lines_;
    Json root_;
    std::vector<Json*> open_;
    std::vector<const Json*> members_;
    std::string key_;
    std::string problem_;
};

Result<Json> Json::Parse(std::string_view bytes, std::string_view file)
{
    std::string text = LN_TRY(DecodeText(bytes, file));
    BlankCommentsAndTrailingCommas(text);
    if (Trim(text).empty())
        return BadInput("{}:1: the file is empty", file);
    return JsonBuilder::Build(text, file);
}
}
