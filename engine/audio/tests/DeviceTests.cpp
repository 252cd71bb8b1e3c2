// OpenAL reads its settings once, so each of these runs in a process of its own. None reaches a real device.
#include "MixerFixture.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

#include <sys/resource.h>

#include <csignal>

namespace lantern::audio
{
namespace
{
void ExpectInOwnProcess(bool (*scenario)(), const char* terminal)
{
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(std::exit(scenario() ? 0 : 1), testing::ExitedWithCode(0), testing::MatchesRegex(terminal));
}

bool PlayWithoutACard()
{
    const TemporaryFolder folder;
    EXPECT_TRUE(WriteFile(folder / "alsa.conf", ""));
    os::SetEnvironment("ALSA_CONFIG_PATH", folder / "alsa.conf");
    os::SetEnvironment("ALSOFT_DRIVERS", "alsa");
    Mixer::PrepareProcess();
    TaskPool tasks(0);
    Mixer mixer(Output::Device, tasks);
    const VoiceId shot = mixer.Play(MakeTone({300}));
    const VoiceId loop = mixer.Play(MakeTone({300}), {.loops = true});
    for (int second = 0; second < 20; ++second)
        mixer.Update(1);
    return mixer.GetDeviceName().empty() && !mixer.IsPlaying(shot) && mixer.IsPlaying(loop);
}

/// OpenAL's device that writes to a file disconnects when the file can grow no more.
bool LoseTheDevice()
{
    const TemporaryFolder folder;
    EXPECT_TRUE(WriteFile(folder / "alsoft.conf", Format("[wave]\nfile={}\n", folder / "Heard.wav")));
    os::SetEnvironment("ALSOFT_CONF", folder / "alsoft.conf");
    os::SetEnvironment("ALSOFT_DRIVERS", "wave");
    Mixer::PrepareProcess();
    TaskPool tasks(0);
    Mixer mixer(Output::Device, tasks);
    mixer.Play(MakeTone({300}), {.loops = true});
    mixer.Update(0);
    const auto isMixed = [&] { return mixer.ListVoices().at(0).isMixed; };
    const bool wasMixed = isMixed();

    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit small{4096, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    for (int look = 0; look < 6000 && isMixed(); ++look)
    {
        os::SleepSeconds(0.01);
        mixer.Update(0);
    }
    const bool wasLost = mixer.GetDeviceName().empty();
    setrlimit(RLIMIT_FSIZE, &limit);
    mixer.Update(1);
    return wasMixed && wasLost && isMixed();
}

TEST(Devices, WithNoneTheMixerSaysSoOnceAndNothingElseIsPrinted)
{
    ExpectInOwnProcess(PlayWithoutACard, "[^\n]*There is no audio device, so the game runs silently\n");
}

TEST(Devices, OneThatGoesIsReplacedAndLoopsPlayOn)
{
    ExpectInOwnProcess(LoseTheDevice,
                       "([^\n]*Sound plays[^\n]*\n)?[^\n]*has gone[^\n]*\n[^\n]*Sound plays through[^\n]*\n");
}
}
}
