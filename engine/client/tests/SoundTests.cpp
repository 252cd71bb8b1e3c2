#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/audio/Mixer.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/engine/Application.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/scene/AudioComponent.h>

#include <gmock/gmock.h>

#include <complex>

namespace lantern
{
namespace
{
/// Each sound is a second of the pitch in its name. In the map Yard, 300 Hz hums 2 m to the player's right.
class SoundTest : public testing::Test
{
protected:
    static constexpr std::uint32_t Rate = audio::Mixer::MemorySampleRate;

    void SetUp() override
    {
        for (const int hertz : {300, 500, 700})
            WriteTone(Format("{}", hertz), hertz);
        ASSERT_TRUE(WriteFile(folder / "Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Yard"})"));
        ASSERT_TRUE(WriteFile(folder / "Content/Void.lmap", R"({"Actors": {}})"));
        ASSERT_TRUE(WriteFile(folder / "Content/Yard.lmap", R"({"Actors": {
            "Start": {"Class": "PlayerStart", "Location": [0, 0, 5]},
            "Hum": {"Class": "Actor", "Components": {"Audio": {"Class": "AudioComponent", "Location": [2, 0, 5],
                "Sound": "/Game/300.wav", "Loops": true, "Settings": {"NearDistance": 3}}}}}})"));
    }

    void WriteTone(std::string_view name, int hertz) const
    {
        Sound sound{Rate, 1};
        for (std::uint32_t frame = 0; frame < Rate; ++frame)
            sound.samples.push_back(
                static_cast<std::int16_t>(8192 * std::sin(2 * std::numbers::pi * hertz * frame / Rate)));
        ASSERT_TRUE(
            WriteFile(folder / Format("Intermediates/Cooked/Game/{}.wav.lsound", name), WriteCookedSound(sound)));
    }

    Result<> Start(std::vector<std::string> arguments = {"--set=Audio.Output=Memory"})
    {
        arguments.insert(arguments.begin(), {"--project", folder.GetPath()});
        if (arguments.back() != "--headless")
            arguments.insert(arguments.end(), {"--size=16x16", "--set=Window.OffScreen=1", "--set=Render.Software=1",
                                               "--set=Render.SkipFrames=1"});
        LaunchOptions options = LN_TRY(LaunchOptions::Parse(arguments));
        game = LN_TRY(Application::Start(std::move(options)));
        return {};
    }

    [[nodiscard]] Engine& GetEngine() const { return game->GetEngine(); }
    [[nodiscard]] World& GetWorld() const { return *GetEngine().GetWorld(); }
    [[nodiscard]] AudioComponent& GetHum() const
    {
        return *GetWorld().FindActor("Hum")->FindComponent<AudioComponent>();
    }

    /// Frames of a tenth of a second. What was heard in the last one stays.
    void Run(int frames = 2)
    {
        for (; frames > 0; --frames)
        {
            ASSERT_TRUE(game->RunFrame(0.1F));
            heard = GetEngine().GetServices().Get<audio::Mixer>().Render(Rate / 10);
        }
    }

    /// At each ear, as a share of the sound's own level.
    [[nodiscard]] Vec2 Measure(int hertz) const
    {
        std::complex<double> sums[2];
        for (std::size_t frame = 0; frame < heard.size(); ++frame)
            for (const int ear : {0, 1})
                sums[ear] += std::polar(8.0, 2 * std::numbers::pi * hertz * static_cast<double>(frame) / Rate) *
                             double{heard[frame][ear]};
        return Vec2(std::abs(sums[0]), std::abs(sums[1])) / static_cast<float>(heard.size());
    }

    [[nodiscard]] std::vector<int> ListHeard() const
    {
        std::vector<int> pitches{300, 500, 700};
        std::erase_if(pitches, [&](int hertz) { return glm::length(Measure(hertz)) < 0.02F; });
        return pitches;
    }

    TemporaryFolder folder;
    std::unique_ptr<Application> game;
    std::vector<Vec2> heard;
};

using Pitches = std::vector<int>;

TEST_F(SoundTest, TheListenerFollowsTheCameraAndASoundItsComponent)
{
    ASSERT_TRUE(Start());
    Run();
    EXPECT_GT(Measure(300).y, 3 * Measure(300).x);
    PlayerController& player = *GetEngine().GetGameInstance()->GetLocalPlayers().front()->GetController();
    auto& spot = *GetWorld().SpawnActor<Actor>();
    spot.AddComponent<CameraComponent>("Camera").SetWorldLocation({5, 0, 5});
    player.SetViewTarget(&spot);
    Run();
    const Vec2 near = Measure(300);
    EXPECT_GT(near.x, 3 * near.y);
    GetHum().SetWorldLocation({-7, 0, 5});
    Run();
    EXPECT_NEAR(Measure(300).x / near.x, 0.25F, 0.02F);

    PlaySoundAt(spot, "/Game/500.wav", {7, 0, 5});
    Run(1);
    EXPECT_GT(Measure(500).y, 3 * Measure(500).x) << "it starts in the frame that asks for it";
    EXPECT_THAT(GetEngine().GetConsole().Execute("audio.voices").value(),
                testing::AllOf(testing::HasSubstr("2 playing, 2 mixed"),
                               testing::HasSubstr("/Game/500.wav: effect, 0.0 of 1.0 s")));
    EXPECT_TRUE(game->Stop());
}

TEST_F(SoundTest, VolumesChangeInPlayAndAPauseHoldsOnlyTheWorldsSounds)
{
    ASSERT_TRUE(Start());
    PlayMusic(GetWorld(), "/Game/500.wav", {.fadeSeconds = 0});
    GetWorld().SetPaused(true);
    PlaySound2D(*GetEngine().GetGameInstance(), "/Game/700.wav", {.group = SoundGroup::Interface});
    Run();
    EXPECT_EQ(ListHeard(), Pitches({500, 700}));
    PlayMusic(GetWorld(), "/Game/500.wav", {.pausesWithWorld = true});
    Run();
    EXPECT_EQ(ListHeard(), Pitches({700}));

    GetWorld().SetPaused(false);
    Run();
    const Vec2 before(Measure(300).y, Measure(500).y);
    ASSERT_TRUE(GetEngine().GetConsole().Execute(
        "Audio.Volume 0.8; Audio.EffectsVolume 0.5; Audio.MusicVolume 0.25; Audio.InterfaceVolume 0"));
    Run();
    EXPECT_EQ(ListHeard(), Pitches({300, 500}));
    EXPECT_NEAR(Measure(300).y / before.x, 0.4F, 0.01F);
    EXPECT_NEAR(Measure(500).y / before.y, 0.2F, 0.01F);
    ASSERT_TRUE(GetEngine().GetConsole().Execute("Audio.MaxVoices 1"));
    Run();
    EXPECT_EQ(ListHeard(), Pitches({500}));
}

TEST_F(SoundTest, MusicOutlastsAMapAndCrossFades)
{
    ASSERT_TRUE(Start());
    PlayMusic(GetWorld(), "/Game/500.wav", {.fadeSeconds = 0});
    PlaySound2D(GetWorld(), "/Game/700.wav");
    Run();
    const float full = Measure(500).x;
    EXPECT_EQ(ListHeard(), Pitches({300, 500, 700}));
    GetEngine().GetGameInstance()->OpenLevel("/Game/Void");
    Run(3);
    EXPECT_EQ(ListHeard(), Pitches({500}));

    PlayMusic(GetWorld(), "/Game/700.wav", {.fadeSeconds = 2});
    Run(10);
    EXPECT_NEAR(Measure(500).x / full, 0.5F, 0.07F);
    EXPECT_NEAR(Measure(700).x / full, 0.5F, 0.07F);
    Run(12);
    EXPECT_EQ(ListHeard(), Pitches({700}));
    StopMusic(GetWorld(), 0);
    Run();
    EXPECT_EQ(ListHeard(), Pitches());
}

TEST_F(SoundTest, AComponentPlaysStopsAndTellsOfItsEnd)
{
    ASSERT_TRUE(Start());
    AudioComponent& hum = GetHum();
    int ends = 0;
    hum.onFinished.Add(hum, [&] { ++ends; });
    hum.sound = "/Game/500.wav";
    Run();
    EXPECT_EQ(ListHeard(), Pitches({500}));
    hum.SetActive(false);
    Run();
    EXPECT_EQ(ListHeard(), Pitches());
    EXPECT_EQ(ends, 0);

    hum.loops = false;
    hum.SetActive(true);
    Run(9);
    EXPECT_TRUE(hum.IsPlaying());
    Run(4);
    EXPECT_FALSE(hum.IsPlaying());
    EXPECT_EQ(ends, 1);

    hum.Play();
    hum.GetOwner().Destroy();
    Run();
    EXPECT_EQ(ListHeard(), Pitches({500})) << "it outlasts its actor";
}

TEST_F(SoundTest, AMissingSoundIsLoggedOnceAndPlaysOnceItIsSaved)
{
    ASSERT_TRUE(Start());
    std::vector<std::string> errors;
    const LogListener listener([&](LogLevel level, std::string_view message) {
        if (level == LogLevel::Error)
            errors.emplace_back(message);
    });
    GetHum().sound = "/Game/Late.wav";
    for (int frame = 0; frame < 3; ++frame)
    {
        PlaySound2D(GetWorld(), "/Game/Late.wav");
        Run(1);
    }
    EXPECT_THAT(errors, testing::ElementsAre(testing::HasSubstr("/Game/Late.wav: there is no such sound")));
    WriteTone("Late", 700);
    GetEngine().onContentChanged.Broadcast("/Game/Late.wav");
    Run();
    EXPECT_EQ(ListHeard(), Pitches({700}));
}

TEST_F(SoundTest, AWorldWithNoPictureIsNotHeard)
{
    ASSERT_TRUE(Start());
    GetHum().Stop();
    const GameInstance& other = *GetEngine().AddGame("/Game/Yard").value();
    Run();
    PlaySound2D(*other.GetWorld(), "/Game/500.wav");
    PlayMusic(*other.GetWorld(), "/Game/700.wav");
    Run(4);
    EXPECT_EQ(ListHeard(), Pitches());
}

TEST_F(SoundTest, HeadlessNothingIsLoadedOrPlayed)
{
    ASSERT_TRUE(Start({"--headless"}));
    PlayMusic(GetWorld(), "/Game/500.wav");
    ASSERT_TRUE(game->RunFrame(0.1F));
    EXPECT_FALSE(GetHum().IsPlaying());
    EXPECT_EQ(GetEngine().GetServices().Find<audio::Mixer>(), nullptr);
    for (const char* path : {"/Game/300.wav", "/Game/500.wav"})
        EXPECT_FALSE(GetEngine().GetServices().Get<AssetManager>().IsLoaded(path));
}

TEST_F(SoundTest, OffScreenNoDeviceIsOpenedAndAnUnknownOutputIsRefused)
{
    const Result<> refused = Start({"--set=Audio.Output=Loud"});
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, testing::HasSubstr("Audio.Output must be Auto, Device, Memory or None"));
    ASSERT_TRUE(Start({}));
    Run();
    EXPECT_THAT(GetEngine().GetConsole().Execute("audio.voices").value(),
                testing::StartsWith("1 playing, 0 mixed; the device is none"));
}
}
}
