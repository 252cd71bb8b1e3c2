#pragma once

#include <lantern/core/detail/ConsoleLine.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/core/detail/Terminal.h>

namespace lantern
{
/// Runs what an operator types, or a script pipes, into a dedicated server. The end of the input does not stop it.
class ServerConsole
{
public:
    /// `tape` may be null.
    ServerConsole(Console& console, detail::Tape* tape) : console_(console), tape_(tape), line_(console) {}

    /// Between frames. It never waits. True if anything came.
    bool Poll();

private:
    void Type(char byte);
    void ShowPrompt() const;

    Console& console_;
    detail::Tape* tape_;
    os::StandardInput input_;
    detail::ConsoleLine line_;
};
}
