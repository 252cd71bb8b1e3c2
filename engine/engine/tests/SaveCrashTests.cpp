#include "SaveFixture.h"

#include <csignal>

#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lantern::test
{
namespace
{
constexpr int CannotTrace = 77;

/// Runs `work` in a copy of this process, which exits with 0 if it succeeds and 1 if it fails.
pid_t StartChild(FunctionRef<Result<>()> work)
{
    const pid_t child = fork();
    LN_VERIFY(child >= 0, "Cannot start a process");
    if (child == 0)
        _exit(work() ? 0 : 1);
    return child;
}

int WaitFor(pid_t child)
{
    int status = 0;
    LN_VERIFY(waitpid(child, &status, 0) == child, "Lost the child process");
    return status;
}

/// An allocator makes its calls in some runs and not in others, which would change what a call's number means.
bool IsAllocating(pid_t child)
{
    user_regs_struct registers{};
    ptrace(PTRACE_GETREGS, child, nullptr, &registers);
    return std::ranges::contains(std::array{SYS_mmap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_brk, SYS_futex},
                                 static_cast<int>(registers.orig_rax));
}

/// Kills `work` as it is about to make its system call of that number, and gives its exit status if it ended first.
std::optional<int> KillBeforeCall(int call, FunctionRef<Result<>()> work)
{
    const pid_t child = StartChild([&] {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0)
            _exit(CannotTrace);
        raise(SIGSTOP);
        return work();
    });
    int status = WaitFor(child);
    // It stops on the way into each call and on the way out.
    for (int stop = 0; stop <= call * 2 && WIFSTOPPED(status);)
    {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        status = WaitFor(child);
        stop += IsAllocating(child) ? 0 : 1;
    }
    if (!WIFSTOPPED(status))
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    kill(child, SIGKILL);
    WaitFor(child);
    return std::nullopt;
}

/// Lets no file grow beyond that size. A write past it kills the process, or else fails as on a full disk.
int RunWithFileLimit(rlim_t bytes, bool isFatal, FunctionRef<Result<>()> work)
{
    return WaitFor(StartChild([&] {
        const rlimit none{0, 0};
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, isFatal ? SIG_DFL : SIG_IGN);
        return work();
    }));
}
}

struct SaveCrashes : Saves
{
    /// Kills `work` before each of its system calls in turn, each time after `setUp`, and lists the scores that were
    /// left. Nothing if this process may not trace its children.
    std::optional<std::vector<int>> KillEverywhere(FunctionRef<void()> setUp, FunctionRef<Result<>()> work)
    {
        std::vector<int> scores;
        for (int call = 0;; ++call)
        {
            Must(GetSlots().Delete("Slot"));
            setUp();
            const std::optional<int> status = KillBeforeCall(call, work);
            if (status == CannotTrace)
                return std::nullopt;
            if (const int score = LoadScore(); scores.empty() || scores.back() != score)
                scores.push_back(score);
            EXPECT_EQ(GetSlots().List().size(), scores.back() == 0 ? 0 : 1);
            Must(Save(50));
            EXPECT_EQ(LoadScore(), 50);
            EXPECT_FALSE(IsFolder(folder / Format("{}.staging", File)));
            if (status)
            {
                EXPECT_EQ(*status, 0);
                return scores;
            }
        }
    }

    void SaveTwice() const
    {
        Must(Save(1));
        Must(Save(2));
    }
};

TEST_F(SaveCrashes, AKillBeforeAnySystemCallLeavesTheOldSaveOrTheNew)
{
    using Scores = std::vector<int>;
    const auto save = [this] { return Save(3); };
    const std::optional<Scores> first = KillEverywhere([] {}, save);
    if (!first)
        GTEST_SKIP() << "This process may not trace its children";
    EXPECT_EQ(first, (Scores{0, 3}));
    EXPECT_EQ(KillEverywhere([this] { SaveTwice(); }, save), (Scores{2, 3}));
    EXPECT_EQ(KillEverywhere([this] { SaveTwice(); }, [this] { return GetSlots().Delete("Slot"); }), (Scores{2, 0}));

    const auto damageTheLast = [this] {
        SaveTwice();
        Damage(File);
    };
    EXPECT_EQ(KillEverywhere(damageTheLast, save), (Scores{1, 3}));

    const auto stopBetweenTheMoves = [this] {
        SaveTwice();
        Must(CreateFolders(folder / Format("{}.staging", File)));
        Must(MovePath(folder / File, folder / Format("{}.staging/Next", File)));
    };
    EXPECT_EQ(KillEverywhere(stopBetweenTheMoves, save), (Scores{2, 3}));
}

TEST_F(SaveCrashes, AFullDiskOrAKillInTheMiddleOfTheWriteChangesNeitherSave)
{
    SaveTwice();
    const auto readBoth = [this] { return std::pair(folder.Read(File), folder.Read(Format("{}.previous", File))); };
    const auto before = readBoth();
    const auto save = [this] { return Save(3); };
    for (rlim_t room = 0; room < before.first.size(); room += 37)
    {
        const int killed = RunWithFileLimit(room, true, save);
        ASSERT_TRUE(WIFSIGNALED(killed) && WTERMSIG(killed) == SIGXFSZ) << room;
        ASSERT_EQ(readBoth(), before) << room;
        const int refused = RunWithFileLimit(room, false, save);
        ASSERT_TRUE(WIFEXITED(refused) && WEXITSTATUS(refused) == 1) << room;
        ASSERT_EQ(readBoth(), before) << room;
        ASSERT_THAT(ListFolder(folder / "Saved/SaveGames"), testing::ElementsAre("Slot.lsave", "Slot.lsave.previous"));
    }
    EXPECT_EQ(RunWithFileLimit(before.first.size(), false, save), 0);
    EXPECT_EQ(LoadScore(), 3);
}

TEST_F(SaveCrashes, AFullDiskLeavesTheOldUserSettings)
{
    auto& comfort = GetEngine().GetSettings<Comfort>();
    comfort.language = "fr";
    Must(comfort.Save());
    comfort.language = "de";
    EXPECT_EQ(WEXITSTATUS(RunWithFileLimit(40, false, [&] { return comfort.Save(); })), 1);
    Restart();
    EXPECT_EQ(GetEngine().GetSettings<Comfort>().language, "fr");
}
}
