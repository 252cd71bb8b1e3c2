#include "src/replay/FrameCheck.h"
#include "src/replay/GameStateHash.h"
#include "src/replay/Recording.h"
#include "src/replay/ReplayOptions.h"
#include "src/replay/RunTape.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>

namespace lantern::replay
{
namespace
{
std::string_view DescribeLane(Lane lane)
{
    switch (lane)
    {
    case Lane::SavedFiles: return "its saves";
    case Lane::Seed: return "a new world";
    case Lane::Input:
    case Lane::Window:
    case Lane::CloseRequest:
    case Lane::Clipboard: return "input from its window";
    case Lane::Job:
    case Lane::Task: return "the result of background work";
    case Lane::Sound: return "the end of a sound";
    case Lane::Address:
    case Lane::Datagram:
    case Lane::Message:
    case Lane::Peer:
    case Lane::Login:
    case Lane::Identity: return "something from the network";
    // The collector may have less to do with another screen, and the rest is not the game's to ask for.
    default: return {};
    }
}

class Replayer final : public RunTape
{
public:
    Replayer(Recording recording, std::string path)
        : RunTape(true),
          recording_(std::move(recording)),
          path_(std::move(path)),
          in_(recording_.entries),
          check_(recording_.header.checksActors)
    {
        savedFolder = folder_.GetPath();
        LoadPart();
    }

    std::optional<std::string_view> Read(Lane lane) override
    {
        Answers& answers = lanes_[std::to_underlying(lane)];
        if (answers.next == answers.entries.size() || answers.skipped++ < answers.entries[answers.next].skipped)
            return std::nullopt;
        answers.skipped = 0;
        return answers.entries[answers.next++].answer;
    }

    void Diverge(std::string_view how) override
    {
        if (outcome_)
            outcome_ = Failure("{}: the replay differs from the recording {}: {}", path_, DescribeFrame(), how);
    }

    std::optional<float> BeginFrame(Engine& engine, float /*dt*/) override
    {
        if (outcome_)
            RunCommands(engine);
        for (std::size_t index = 0; index < lanes_.size(); ++index)
            if (const std::string_view what = DescribeLane(static_cast<Lane>(index));
                !what.empty() && lanes_[index].next < lanes_[index].entries.size())
                Diverge(Format("the recorded run took {}, and this one did not", what));
        if (!outcome_ || frame_ == recording_.frameCount)
            return std::nullopt;
        const std::optional<float> dt = detail::FromAnswer<float>(nextPart_.answer);
        ++frame_;
        LoadPart();
        return dt;
    }

    void EndFrame(Engine& engine) override
    {
        while (const std::optional<std::string_view> warning = Read(Lane::Warning))
            LogWarning("The replay may differ from here on, since {}", ToPlainLine(*warning, 300));
        if (const std::optional<std::string_view> recorded = Read(Lane::Check))
            if (const Result<> same = check_.Compare(engine, *recorded); !same)
                Diverge(same.error().message);
    }

    void BeginShutdown(Engine& engine) override
    {
        const std::uint64_t hash = GameStateHash(engine).whole;
        PrintHash(hash);
        hasReachedEnd_ = frame_ == recording_.frameCount;
        if (outcome_)
            LogInfo("Replayed {} of {} frames", frame_, recording_.frameCount);
        if (hasReachedEnd_ && detail::FromAnswer<std::uint64_t>(nextPart_.answer).value_or(hash) != hash)
            Diverge("the state at the end");
        if (hasReachedEnd_)
            LoadPart();
    }

    Result<> Close() override
    {
        if (outcome_ && hasReachedEnd_ && recording_.hasCrashed)
            return Failure("{}: the recorded run crashed {} or just after, and the replay did not", path_,
                           DescribeFrame());
        return outcome_;
    }

private:
    struct Answers
    {
        std::vector<Entry> entries;
        std::size_t next = 0;
        std::uint64_t skipped = 0;
    };

    [[nodiscard]] std::string DescribeFrame() const
    {
        return frame_ == 0 ? "before the first frame" : Format("in frame {}", frame_);
    }

    /// Takes the entries up to the next frame or the shutdown.
    void LoadPart()
    {
        for (Answers& answers : lanes_)
        {
            answers.entries.clear();
            answers.next = answers.skipped = 0;
        }
        while (in_.HasMore())
        {
            nextPart_ = Entry::Read(in_);
            if (nextPart_.lane == Lane::Frame || nextPart_.lane == Lane::Shutdown)
                return;
            lanes_[std::to_underlying(nextPart_.lane)].entries.push_back(nextPart_);
        }
        nextPart_ = {};
    }

    /// What a server's operator typed between two frames.
    void RunCommands(const Engine& engine)
    {
        while (const std::optional<std::string_view> line = Read(Lane::Command))
        {
            LogInfo("> {}", *line);
            if (const Result<std::string> output = engine.GetConsole().Execute(*line); !output)
                LogError("{}", output.error().message);
            else if (!output->empty())
                LogInfo("{}", *output);
        }
    }

    void CarryFiles(const std::string& /*folderName*/) override
    {
        for (const auto& [name, bytes] : Read(Lane::SavedFiles).and_then(ReadSavedFiles).value_or(NamedTexts()))
            if (const Result<> written = WriteFile(folder_ / name, bytes); !written)
                Diverge(written.error().message);
    }

    Recording recording_;
    std::string path_;
    net::Reader in_;
    FrameCheck check_;
    TemporaryFolder folder_;
    std::array<Answers, std::to_underlying(Lane::Count)> lanes_;
    Entry nextPart_;
    std::uint64_t frame_ = 0;
    bool hasReachedEnd_ = false;
    Result<> outcome_;
};
}

Result<std::unique_ptr<RunTape>> StartReplay(LaunchOptions& options, std::string_view game)
{
    const std::string& path = options.replay;
    Recording recording = LN_TRY(Recording::Parse(LN_TRY(ReadFile(path, MaxSize + MaxSize / 2)), path));
    const Header& header = recording.header;
    if (header.game != game)
        return BadInput("{}: it is a recording of {}, and this game is {}", path, ToPlainLine(header.game, 80), game);
    if (header.build != LN_ABI_SIGNATURE)
        LogWarning("{} was recorded by another build, {}, so the replay may differ", path,
                   ToPlainLine(header.build, 200));
    const detail::ReplayScreen screen = LN_TRY(AdoptRecordedOptions(header, options));
    auto replayer = std::make_unique<Replayer>(std::move(recording), path);
    replayer->screen = screen;
    return replayer;
}
}
