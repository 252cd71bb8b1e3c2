#include "src/ServerConsole.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/engine/detail/Replay.h>

#include <cstdio>

namespace lantern
{
bool ServerConsole::Poll()
{
    const std::optional<std::string> bytes = input_.Read();
    // The last line of a file may lack its newline.
    if (!bytes && !line_.GetText().empty())
        Type('\n');
    if (!bytes || bytes->empty())
        return false;
    for (const char byte : *bytes)
        Type(byte);
    ShowPrompt();
    return true;
}

void ServerConsole::ShowPrompt() const
{
    if (input_.IsTerminal())
        std::fprintf(stderr, "\r\x1b[K%s%s", line_.GetText().empty() ? "" : "> ", line_.GetText().c_str());
}

void ServerConsole::Type(char byte)
{
    const std::optional<Result<std::string>> line = line_.Type(byte);
    const std::vector<std::string> choices = line_.TakeChoices();
    if (input_.IsTerminal() && !choices.empty())
        std::fprintf(stderr, "\r\x1b[K%s\n", Join(choices, "  ").c_str());
    if (!line)
        return;
    ShowPrompt();
    const Result<std::string> output = line->and_then([this](const std::string& text) {
        const std::string masked = detail::MaskPasswords(text, true);
        if (!Trim(text).empty())
            LogInfo("> {}", masked);
        console_.Remember(text);
        if (tape_)
            tape_->Write(detail::Tape::Lane::Command, masked);
        return console_.Execute(text);
    });
    if (!output)
        LogError("{}", output.error().message);
    else if (!output->empty())
        LogInfo("{}", *output);
}
}
