#pragma once

#include <lantern/core/FunctionRef.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace lantern::detail
{
class BackgroundJob;

/// Whatever could differ between two runs of one game is asked through here. A recording notes the answers, and a
/// replay gives them back. It is a service of an engine that does either. Game thread only.
///
/// Each lane counts its questions within a frame, so "nothing" takes no room, and one lane cannot upset another.
class CORE_API Tape
{
public:
    /// Recordings hold these numbers: add only at the end.
    enum class Lane : std::uint8_t
    {
        Header,
        Frame,
        Shutdown,
        Check,
        Warning,
        SavedFiles,
        Seed,
        Command,
        Signal,
        Input,
        Window,
        CloseRequest,
        Clipboard,
        Job,
        Task,
        Collector,
        Sound,
        Address,
        Datagram,
        Message,
        Peer,
        Login,
        Identity,
        Count,
    };

    explicit Tape(bool isReplaying) : isReplaying_(isReplaying) {}
    virtual ~Tape() = default;

    [[nodiscard]] bool IsReplaying() const { return isReplaying_; }

    /// While recording: the answer to the lane's next question. Write it before acting on it, since that may crash.
    virtual void Write(Lane /*lane*/, std::optional<std::string_view> /*answer*/) {}
    /// While replaying: that answer, which lasts as long as the tape.
    [[nodiscard]] virtual std::optional<std::string_view> Read(Lane /*lane*/) { return std::nullopt; }
    /// While replaying: ends the replay after this frame, since it no longer follows the recording.
    virtual void Diverge(std::string_view /*how*/) {}

private:
    bool isReplaying_;
};

// Each of these takes a null tape, and then gives what is so now.

[[nodiscard]] inline bool IsReplaying(const Tape* tape)
{
    return tape && tape->IsReplaying();
}

/// For what is seldom true.
[[nodiscard]] CORE_API bool Observe(Tape* tape, Tape::Lane lane, bool now);
[[nodiscard]] CORE_API std::string Exchange(Tape* tape, Tape::Lane lane, std::string now);

/// Whether background work is taken up in this frame. A replay calls `finish` only where that was so, and with `waits`.
[[nodiscard]] CORE_API bool TryFinish(Tape* tape, FunctionRef<bool(bool waits)> finish);
[[nodiscard]] CORE_API bool HasFinished(Tape* tape, const BackgroundJob& job);

/// A value without padding as an answer, and the reverse, which gives nothing for an answer of another size.
template <class T>
[[nodiscard]] std::string_view ToAnswer(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof(T)};
}

template <class T>
[[nodiscard]] std::optional<T> FromAnswer(std::optional<std::string_view> answer)
{
    if (!answer || answer->size() != sizeof(T))
        return std::nullopt;
    T value{};
    std::memcpy(&value, answer->data(), answer->size());
    return value;
}
}
