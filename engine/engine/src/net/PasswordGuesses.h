#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace lantern
{
/// Slows down those who guess a server's password. It goes by IP address, since an identity is free to make.
class PasswordGuesses
{
public:
    /// The seconds until that address may try again; none if it is zero or less.
    [[nodiscard]] double GetWait(std::uint32_t ip, double now) const
    {
        const auto found = forgivenAt_.find(ip);
        return found != forgivenAt_.end() ? found->second - now - (FreeGuesses - 1) * SecondsPerGuess : 0;
    }

    void NoteWrong(std::uint32_t ip, double now)
    {
        double& forgivenAt = forgivenAt_[ip];
        forgivenAt = std::max(forgivenAt, now) + SecondsPerGuess;
    }

    void DropForgiven(double now)
    {
        std::erase_if(forgivenAt_, [&](const auto& entry) { return entry.second < now; });
    }

private:
    static constexpr int FreeGuesses = 5;
    static constexpr double SecondsPerGuess = 10;

    std::map<std::uint32_t, double> forgivenAt_;
};
}
