#include "src/ClientAudio.h"

#include "src/AudioVariables.h"
#include "src/DeclareAll.h"
#include "src/Variables.h"

#include <lantern/core/Config.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/detail/Replay.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/window/detail/Window.h>

#include <algorithm>

namespace lantern
{
namespace
{
Result<audio::Output> ReadAudioOutput(const Engine& engine)
{
    using enum audio::Output;
    if (detail::GetReplayScreen(engine) == detail::ReplayScreen::Hidden)
        return None;
    const Console& console = engine.GetConsole();
    // Tools and tests draw off screen, and nobody wants to hear those.
    const bool hasWindow = !console.Get(variables::OffScreen) && Window::HasDisplay();
    const std::string_view asked = console.Get(variables::AudioOutput);
    for (const auto& [name, output] :
         {std::pair("Auto", hasWindow ? Device : None), {"Device", Device}, {"Memory", Memory}, {"None", None}})
        if (EqualsIgnoringCase(asked, name))
            return output;
    return BadInput("{}: {} must be Auto, Device, Memory or None, not '{}'",
                    engine.GetServices().Get<Config>().Find(variables::AudioOutput.name)->origin,
                    variables::AudioOutput.name, asked);
}
}

Result<> ClientAudio::Start(Engine& engine)
{
    engine_ = &engine;
    audio::Mixer::PrepareProcess();
    engine.onInitWorld.Add(*this, [this](World& world) {
        // A game can tell when its sounds end, which the recorded one had none to do.
        if (&world != engine_->GetWorld() || detail::GetReplayScreen(*engine_) == detail::ReplayScreen::Added)
            return;
        world.AddService<AudioScene>(*output_);
        output_->ReleaseUnused();
    });
    // Sounds then start in the frame that asked for them, and from where its camera is.
    engine.onCoreTicker.Add(*this, &ClientAudio::FinishFrame);
    engine.onContentChanged.Add(*this, [this](std::string_view path) { Reload(path); });
    engine.GetConsole().AddCommand(
        *this, "audio.voices", "Lists the sounds that are playing",
        [this](std::span<const std::string>) -> Result<std::string> { return DescribeVoices(); });
    return engine.GetBootTable().InsertAfter("Server",
                                             {"Audio",
                                              {"Window", "ConsoleVariables", "Tasks"},
                                              "The mixer outlasts every object that is heard; silent without a device",
                                              [this] { return StartMixer(); },
                                              [this] { StopMixer(); }});
}

Result<> ClientAudio::StartMixer()
{
    using namespace variables;
    LN_TRY(
        DeclareAll(engine_->GetConsole(), AudioOutput, Volume, MusicVolume, EffectsVolume, InterfaceVolume, MaxVoices));
    const audio::Output output = LN_TRY(ReadAudioOutput(*engine_));
    engine_->SetService(&mixer_.emplace(output, engine_->GetServices().Get<TaskPool>()));
    engine_->SetService<SoundOutput>(&output_.emplace(*mixer_, engine_->GetServices()));
    return {};
}

void ClientAudio::StopMixer()
{
    engine_->SetService<SoundOutput>(nullptr);
    engine_->SetService<audio::Mixer>(nullptr);
    output_.reset();
    mixer_.reset();
}

void ClientAudio::Update()
{
    const Console& console = engine_->GetConsole();
    mixer_->SetVolume(console.Get(variables::Volume));
    mixer_->SetVolume(audio::Group::Music, console.Get(variables::MusicVolume));
    mixer_->SetVolume(audio::Group::Effects, console.Get(variables::EffectsVolume));
    mixer_->SetVolume(audio::Group::Interface, console.Get(variables::InterfaceVolume));
    mixer_->SetVoiceLimit(console.Get(variables::MaxVoices));
}

void ClientAudio::FinishFrame(float dt)
{
    const TraceScope trace("frame", "Audio");
    // A minimised game's world may stand still without being paused.
    const World* world = engine_->GetWorld();
    const bool standsStill =
        world && std::exchange(lastWorldTime_, world->GetRealTime()) == world->GetRealTime() && dt > 0;
    mixer_->SetPaused(world && (world->IsPaused() || standsStill));
    PlaceListener(dt);
    if (AudioScene* scene = FindScene())
        scene->Update(dt);
    mixer_->Update(dt);
}

void ClientAudio::PlaceListener(float dt)
{
    const GameInstance* game = engine_->GetGameInstance();
    if (!game || game->GetLocalPlayers().empty())
        return;
    if (const PlayerController* controller = game->GetLocalPlayers().front()->GetController())
    {
        const CameraView view = controller->GetView();
        mixer_->SetListener(
            {view.location, view.rotation, AudioScene::TrackVelocity(lastListenerLocation_, view.location, dt)});
    }
}

void ClientAudio::Reload(Name path)
{
    output_->Reload(path);
    output_->NoteSoundChanged(path);
    if (AudioScene* scene = FindScene())
        scene->NoteSoundChanged(path);
}

AudioScene* ClientAudio::FindScene() const
{
    const World* world = engine_->GetWorld();
    return world ? world->GetWorldServices().Find<AudioScene>() : nullptr;
}

std::string ClientAudio::DescribeVoices() const
{
    constexpr std::string_view GroupNames[] = {"effect", "music", "interface"};
    const std::vector<audio::VoiceStatus> voices = mixer_ ? mixer_->ListVoices() : std::vector<audio::VoiceStatus>();
    const std::string device = mixer_ ? mixer_->GetDeviceName() : "";
    std::string text =
        Format("{} playing, {} mixed; the device is {}", voices.size(),
               std::ranges::count_if(voices, &audio::VoiceStatus::isMixed), device.empty() ? "none" : device);
    for (const audio::VoiceStatus& voice : voices)
        text += Format("\n{}: {}, {:.1f} of {:.1f} s, gain {:.2f}{}{}{}", voice.clip->name,
                       GroupNames[std::to_underlying(voice.group)], voice.seconds,
                       static_cast<double>(voice.clip->frames) / voice.clip->sampleRate, voice.gain,
                       voice.clip->stream.empty() ? "" : ", streamed", voice.isPaused ? ", paused" : "",
                       voice.isMixed ? "" : ", not mixed");
    return text;
}
}
