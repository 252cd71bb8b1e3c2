#include "src/Variables.h"
#include "src/replay/FrameCheck.h"
#include "src/replay/GameStateHash.h"
#include "src/replay/Recording.h"
#include "src/replay/RunTape.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/core/detail/RecordingFile.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>

namespace lantern::replay
{
namespace
{
/// More would slow the start of a run that did not ask to be recorded.
constexpr std::uint64_t MaxSavedBytesForCrash = 16 << 20;

Header DescribeLaunch(const LaunchOptions& options, std::string_view game)
{
    using detail::MaskPasswords;
    const auto maskValue = [](const std::string& name, const std::string& value) {
        return MaskPasswords(Format("{}={}", name, value), false).substr(name.size() + 1);
    };
    Header header{.game = std::string(game),
                  .build = LN_ABI_SIGNATURE,
                  .isServer = options.isServer,
                  .hasClient = options.HasClient(),
                  .checksActors = !options.record.empty(),
                  .url = MaskPasswords(options.url, false),
                  .commands = MaskPasswords(options.commands, true),
                  .fixedDt = options.fixedDt,
                  .size = options.size};
    for (const auto& [name, value] : options.variables)
        header.variables.emplace_back(name, maskValue(name, value));
    std::string previous;
    for (const std::string& argument : options.commandLine.GetGameArguments())
        header.gameArguments.push_back(
            maskValue(std::exchange(previous, argument.contains('=') ? "" : argument), argument));
    return header;
}

class Recorder final : public RunTape
{
public:
    Recorder(std::unique_ptr<detail::RecordingFile> file, std::string path)
        : RunTape(false), file_(std::move(file)), path_(std::move(path)), check_(IsAskedFor())
    {
    }

    void Write(Lane lane, std::optional<std::string_view> answer) override
    {
        std::uint64_t& skipped = skipped_[std::to_underlying(lane)];
        if (!answer || !file_)
        {
            ++skipped;
            return;
        }
        // Not a member, which would keep the room of the largest entry.
        net::Writer entry;
        Entry{lane, std::exchange(skipped, 0), *answer}.Write(entry);
        size_ += entry.bytes.size();
        if (Result<> appended = file_->Append(entry.bytes); !appended)
            GiveUp(std::move(appended).error());
    }

    std::optional<float> BeginFrame(Engine& engine, float dt) override
    {
        if (file_ && IsAskedFor() && size_ > MaxSize)
        {
            LogWarning("{} ends here, at its limit of {} MiB", path_, MaxSize >> 20U);
            BeginShutdown(engine);
            outcome_ = Close();
        }
        else if (file_ && !IsAskedFor())
        {
            const std::uint64_t megabytes = engine.GetConsole().Get(variables::CrashRecordingMegabytes);
            if (megabytes == 0)
                file_.reset();
            else if (size_ > megabytes << 20U)
                GiveUp(Failure("it has passed {}", variables::CrashRecordingMegabytes.name).error());
        }
        skipped_ = {};
        Write(Lane::Frame, detail::ToAnswer(dt));
        return dt;
    }

    void EndFrame(Engine& engine) override
    {
        if (file_)
            Write(Lane::Check, check_.Write(engine));
    }

    void BeginShutdown(Engine& engine) override
    {
        if (!file_)
            return;
        skipped_ = {};
        if (!IsAskedFor())
            return Write(Lane::Shutdown, "");
        const std::uint64_t hash = GameStateHash(engine).whole;
        Write(Lane::Shutdown, detail::ToAnswer(hash));
        PrintHash(hash);
    }

    Result<> Close() override
    {
        const std::unique_ptr<detail::RecordingFile> file = std::move(file_);
        return file && IsAskedFor() ? file->Close() : outcome_;
    }

private:
    [[nodiscard]] bool IsAskedFor() const { return !path_.empty(); }

    void GiveUp(Error why)
    {
        file_.reset();
        if (!IsAskedFor())
            return LogInfo("A crash report will have no recording from here on: {}", why.message);
        LogError("{}", why.message);
        outcome_ = std::unexpected(std::move(why));
    }

    void CarryFiles(const std::string& folderName) override
    {
        const std::uint64_t limit = IsAskedFor() ? MaxSize / 4 : MaxSavedBytesForCrash;
        const std::string folder = JoinPath(savedFolder, folderName);
        NamedTexts files;
        std::uint64_t total = 0;
        for (const std::string& name : file_ ? ListFilesBelow(folder) : std::vector<std::string>())
        {
            const std::string path = JoinPath(folder, name);
            total += GetFileStamp(path).value_or({}).size;
            if (total > limit)
                return GiveUp(Failure("{} holds over {} MiB, too much to record", folder, limit >> 20U).error());
            const bool isConfig = EqualsIgnoringCase(GetExtension(name), ".ini");
            // The game cannot read it either.
            if (Result<std::string> bytes = isConfig ? ReadTextFile(path, limit) : ReadFile(path, limit))
                files.emplace_back(JoinPath(folderName, name),
                                   isConfig ? detail::MaskPasswords(*bytes, true) : *std::move(bytes));
        }
        Write(Lane::SavedFiles, WriteSavedFiles(files));
    }

    std::unique_ptr<detail::RecordingFile> file_; ///< Null once it has ended.
    std::string path_;
    FrameCheck check_;
    std::array<std::uint64_t, std::to_underlying(Lane::Count)> skipped_{};
    std::uint64_t size_ = 0;
    Result<> outcome_;
};
}

Result<std::unique_ptr<RunTape>> StartRecording(const LaunchOptions& options, std::string_view game,
                                                const std::string& savedFolder)
{
    using detail::RecordingFile;
    auto recorder = std::make_unique<Recorder>(options.record.empty() ? RecordingFile::CreateUnnamed(savedFolder)
                                                                      : LN_TRY(RecordingFile::Create(options.record)),
                                               options.record);
    recorder->savedFolder = savedFolder;
    recorder->Write(Lane::Header, DescribeLaunch(options, game).Write());
    return recorder;
}
}
