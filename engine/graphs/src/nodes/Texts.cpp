#include "src/Emitter.h"
#include "src/NodeKinds.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
/// Plain text, and then the value of an input, if any.
struct TextPiece
{
    std::string before;
    std::optional<std::size_t> pin;
    std::optional<int> decimals;
    Operand value;
};

const Instruction* RunFormat(const Instruction& op, Run& run)
{
    auto& text = run.At<std::string>(op.out);
    text.clear();
    for (const TextPiece& piece : op.Get<std::vector<TextPiece>>())
    {
        const std::size_t size = text.size();
        text += piece.before;
        if (piece.decimals)
            text += Format("{:.{}f}", run.At<double>(piece.value), *piece.decimals);
        else if (piece.pin)
            text += run.At<std::string>(piece.value);
        SpendOnItems(text.size() - size);
    }
    return op.Next();
}

/// `field` is like "Speed" or "Speed:.1f".
Result<> ReadField(Node& node, std::string_view field, TextPiece& piece)
{
    const std::string_view name = field.substr(0, field.find(':'));
    const std::string_view form = field.substr(name.size());
    LN_TRY(CheckName(name));
    if (form.size() == 4 && form.starts_with(":.") && form[2] >= '0' && form[2] <= '9' && form[3] == 'f')
        piece.decimals = form[2] - '0';
    else if (!form.empty())
        return BadInput("'{{{:.60}}}' must be like {{{}}} or {{{}:.2f}}", field, name, name);

    const Type* type = piece.decimals ? &GetType<double>() : &GetType<std::string>();
    const auto known =
        std::ranges::find_if(node.inputs, [&](const Input& each) { return EqualsIgnoringCase(each.name, name); });
    piece.pin = known - node.inputs.begin();
    if (known != node.inputs.end() && known->type != type)
        return BadInput("'{}' must have decimals everywhere or nowhere", name);
    constexpr std::size_t MostInputs = 32;
    if (*piece.pin == MostInputs)
        return BadInput("it has more than {} inputs", MostInputs);
    if (known == node.inputs.end())
        node.inputs.push_back({std::string(name), type});
    return {};
}

const Instruction* RunLog(const Instruction& op, Run& run)
{
    constexpr int Steps = 100;
    Spend(Steps);
    SpendOnItems(run.At<std::string>(op.a).size());
    LogInfo("{}: {}", run.GetSelf().GetClass().GetName(), run.At<std::string>(op.a));
    return op.Next();
}
}

Result<> DescribeFormat(Graph&, Node& node, std::string_view subject)
{
    // Each step that uses the node has a copy of it.
    constexpr std::size_t LongestPattern = 1024;
    if (subject.size() > LongestPattern)
        return BadInput("its text is longer than {} bytes", LongestPattern);
    std::vector<TextPiece> pieces(1);
    for (std::string_view rest = subject; !rest.empty();)
    {
        const bool isDoubled = rest.starts_with("{{") || rest.starts_with("}}");
        if (isDoubled || rest[0] != '{')
        {
            pieces.back().before += rest[0];
            rest.remove_prefix(isDoubled ? 2 : 1);
            continue;
        }
        const std::size_t end = rest.find('}');
        if (end == std::string_view::npos)
            return BadInput("a '{{' is not closed; write '{{{{' for a brace");
        LN_TRY(ReadField(node, rest.substr(1, end - 1), pieces.back()));
        pieces.emplace_back();
        rest.remove_prefix(end + 1);
    }
    node.AddOutput("Result", &GetType<std::string>());
    node.emit = [pieces](Emitter& out, const Node& format) {
        std::vector<TextPiece> placed = pieces;
        for (TextPiece& piece : placed)
            piece.value = piece.pin ? out.Read(format.inputs[*piece.pin]) : Operand();
        out.Add({.handler = RunFormat, .out = out.GetOutput(format, 0), .data = out.Keep(std::move(placed))});
    };
    return {};
}

void AddTextVerbs(std::vector<Verb>& verbs)
{
    verbs.push_back({"Log", "Text", "Writes a line to the log", [](Graph&, Node& node) {
                         node.SetRole(Node::Role::Step, {"Then"});
                         node.inputs.push_back({"Text", &GetType<std::string>()});
                         node.emit = [](Emitter& out, const Node& log) {
                             out.Add({.handler = RunLog, .a = out.Read(log.inputs[0])});
                             out.Follow(log.flows[0]);
                         };
                     }});
}
}
