#include "package/SymbolizeReport.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>

namespace lantern::cli
{
namespace
{
constexpr std::string_view ExecutableFrame = "(executable)+0x";
constexpr std::size_t MaxFrames = 20'000;

bool IsHex(std::string_view text)
{
    return !text.empty() && text.size() <= 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// For each address, its function and those that it is inlined into, a line each.
Result<std::vector<std::string>> LookUp(const std::string& symbols, const std::vector<std::string>& addresses)
{
    std::vector<std::string> command{"llvm-symbolizer", "--pretty-print", "--no-debuginfod", "--obj=" + symbols};
    command.append_range(addresses);
    const os::ProcessResult tool =
        LN_TRY(os::RunProcess({.arguments = std::move(command), .output = os::ProcessOptions::Stream::Capture}));
    std::vector<std::string> frames(1);
    for (const std::string_view line : Split(tool.output, '\n'))
        if (line.empty())
            frames.emplace_back();
        else
            frames.back() += Format("    {}\n", line);
    if (tool.exitStatus != 0 || frames.size() < addresses.size())
        return Failure("{}: the symbols could not be read", symbols);
    return frames;
}
}

// A report comes from a stranger: only hex digits of it reach a path or a tool, and only plain text the terminal.
Result<std::string> SymbolizeReport(const std::string& file, const std::string& symbolsFolder)
{
    const std::string bytes = LN_TRY(ReadFile(file, MaxSettingsFileSize));
    const std::string text = DecodeText(bytes, file).value_or(bytes);
    std::vector<std::string> lines; // Empty in the place of an address.
    std::vector<std::string> addresses;
    std::string id;
    bool isInStack = false;
    for (const std::string_view line : Split(text, '\n'))
    {
        if (line.starts_with("FormatVersion:") && ParseInteger(Trim(line.substr(line.find(':') + 1))) > 1)
            return BadInput("{}: the report is of a newer format than this engine reads", file);
        isInStack = line.starts_with("Addresses of") || (isInStack && !Trim(line).empty());
        const std::vector<std::string_view> words = Split(Trim(line), ' ');
        if (isInStack && words.size() == 4 && words[0].starts_with(ExecutableFrame) &&
            IsHex(words[0].substr(ExecutableFrame.size())) && IsHex(words[3]) && addresses.size() < MaxFrames)
        {
            addresses.push_back(Format("0x{}", words[0].substr(ExecutableFrame.size())));
            id = words[3];
            lines.emplace_back();
        }
        else if ((isInStack || lines.empty()) && !Trim(line).empty())
            lines.push_back(Format("{}{}\n", line.starts_with(' ') ? "    " : "",
                                   ToPlainLine(Trim(line.substr(0, line.find(" build id"))), 300)));
    }
    if (addresses.empty())
        return BadInput("{}: this is no crash or hang report of a packaged game", file);
    const std::string symbols = Format("{}/{}.debug", symbolsFolder, id);
    if (!IsFile(symbols))
        return BadInput(
            "{}: its build's symbols would be {}, and there is no such file; --symbols names another folder", file,
            symbols);

    const std::vector<std::string> frames = LN_TRY(LookUp(symbols, addresses));
    std::string result;
    auto frame = frames.begin();
    for (const std::string& line : lines)
        result += line.empty() ? *frame++ : line;
    return result;
}
}
