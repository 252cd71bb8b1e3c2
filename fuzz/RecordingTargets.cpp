// Whatever a recording says, reading it stays within the file, an error names it, and no file leaves the saved folder.
#include "Targets.h"
#include "src/replay/Recording.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/RecordingFile.h>
#include <lantern/engine/detail/Replay.h>

namespace lantern::fuzz
{
namespace
{
void ReadRecording(std::string_view file)
{
    const Result<replay::Recording> recording = replay::Recording::Parse(file, "Fuzzed.lreplay");
    LN_VERIFY(recording || recording.error().message.starts_with("Fuzzed.lreplay: "),
              "an error does not name the file");
    if (!recording)
        return;
    std::uint64_t frames = 0;
    for (net::Reader in(recording->entries); in.HasMore();)
    {
        const replay::Entry entry = replay::Entry::Read(in);
        LN_VERIFY(in.IsValid() && entry.lane < replay::Lane::Count, "a bad entry was accepted");
        frames += entry.lane == replay::Lane::Frame ? 1 : 0;
        if (entry.lane == replay::Lane::SavedFiles)
            for (const auto& [name, bytes] : replay::ReadSavedFiles(entry.answer).value())
                LN_VERIFY(GetAbsolutePath(JoinPath("/Saved", name)).starts_with("/Saved/"), "a file leaves its folder");
    }
    LN_VERIFY(frames == recording->frameCount, "the frames were miscounted");
}

// As a whole file, and as what lies under true checksums.
void RunRecording(std::string_view input)
{
    ReadRecording(input);
    for (const bool hasCrashed : {false, true})
    {
        ReadRecording(detail::RecordingFile::Pack({std::string(input), hasCrashed}));
        LN_VERIFY(detail::MaskPasswords(input, hasCrashed).size() == input.size(), "masking has changed the length");
    }
}

Inputs MakeRecordingSeeds()
{
    using enum replay::Lane;
    const replay::Header header{.game = "Fuzzed",
                                .url = "Map?Password=xx#Red",
                                .commands = R"(Admin.Password "a;b"; quit)",
                                .variables = {{"Core.MaxFPS", "60"}},
                                .gameArguments = {"easy"},
                                .fixedDt = 0.1F,
                                .size = {{640, 360}}};
    net::Writer out;
    replay::Entry{Header, 0, header.Write()}.Write(out);
    replay::Entry{SavedFiles, 0, replay::WriteSavedFiles({{"Config/A.ini", "[A]"}, {"Input/B", ""}})}.Write(out);
    replay::Entry{Frame, 0, detail::ToAnswer(0.1F)}.Write(out);
    replay::Entry{Job, 300, ""}.Write(out);
    replay::Entry{Shutdown, 0, ""}.Write(out);
    const std::string file = detail::RecordingFile::Pack({out.bytes});
    Must(replay::Recording::Parse(file, "the seed"));
    return {out.bytes, file};
}
}

const Target Recordings{"recording", RunRecording, MakeRecordingSeeds};
}
