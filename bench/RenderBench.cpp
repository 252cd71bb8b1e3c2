#include "Harness.h"
#include "Movers.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/render/detail/BareDraw.h>
#include <lantern/scene/Atmosphere.h>
#include <lantern/scene/CameraComponent.h>
#include <lantern/scene/Sun.h>

#include <chrono>
#include <map>
#include <thread>

namespace lantern::bench
{
namespace
{
struct FrameSamples
{
    std::vector<double> cpu;
    std::vector<double> gpu;
    std::map<std::string, std::vector<double>> passes;
    std::uint32_t objectsInView = 0;
};

LaunchOptions DescribeScreen()
{
    LaunchOptions options;
    options.size = {1920, 1080};
    options.variables = {{"Window.OffScreen", "1"}, {"Render.Quality", "High"}};
    return options;
}

/// A square field of cubes, most of which the camera sees from above one side. It starts with the bare draw's
/// shading: no shadows, occlusion or bloom.
class CubeField
{
public:
    CubeField(const Class& type, std::int64_t count)
    {
        World& world = game_.GetWorld();
        const auto columns = static_cast<std::int64_t>(std::ceil(std::sqrt(count)));
        const float side = 2.0F * static_cast<float>(columns);
        for (std::int64_t cube = 0; cube < count; ++cube)
            world.SpawnActor<Actor>(type, Transform{Vec3(cube % columns, 0, -cube / columns) * 2.0F});

        Actor& eye = *world.SpawnActor<Actor>();
        auto& camera = eye.AddComponent<CameraComponent>("Camera");
        camera.SetRelativeLocation(Vec3(0.5F, 0.55F, 0.1F) * side);
        camera.SetRelativeRotation(RotationFromDegrees({-50, 0, 0}));
        camera.nearDistance = 1;
        camera.farDistance = 4 * side;
        game_.GetEngine().GetGameInstance()->GetLocalPlayers().front()->GetController()->SetViewTarget(&eye);

        sun_ = world.SpawnActor<Sun>();
        sun_->shadowDistance = 0;
        atmosphere_ = world.SpawnActor<Atmosphere>();
        atmosphere_->occlusion = atmosphere_->bloom = 0;
        shadowDistance_ = side;
    }

    [[nodiscard]] Renderer& GetRenderer() const { return game_.GetEngine().GetServices().Get<Renderer>(); }

    void AddEffects()
    {
        sun_->shadowDistance = shadowDistance_;
        atmosphere_->occlusion = 1;
        atmosphere_->bloom = 0.3F;
    }

    /// The processor's time is the game thread's and the render thread's together. The first frame is not counted.
    Result<> Sample(int frames, FrameSamples& samples, double pauseSeconds = 0)
    {
        for (int frame = -1; frame < frames; ++frame)
        {
            std::this_thread::sleep_for(std::chrono::duration<double>(pauseSeconds));
            const double gameThread = TimeSeconds([&] { game_.RunFrame(); });
            const FrameStatistics drawn = LN_TRY(GetRenderer().MeasureLastFrame());
            if (frame < 0)
                continue;
            samples.cpu.push_back(gameThread + drawn.cpuSeconds);
            samples.gpu.push_back(drawn.gpuSeconds);
            for (const rhi::PassTime& pass : drawn.passes)
                samples.passes[pass.name].push_back(pass.seconds);
            samples.objectsInView = drawn.objectsInView;
        }
        return {};
    }

private:
    Game game_{DescribeScreen()};
    Sun* sun_ = nullptr;
    Atmosphere* atmosphere_ = nullptr;
    float shadowDistance_ = 0;
};

Json MedianMilliseconds(const std::vector<double>& seconds)
{
    return Figure(Median(seconds) * 1000);
}

Json DescribePasses(const FrameSamples& samples)
{
    Json passes = Json::Object();
    for (const auto& [name, seconds] : samples.passes)
        passes.Add(name, MedianMilliseconds(seconds));
    return passes;
}

/// A software driver takes seconds for each.
int ChooseFramesPerTurn(const CubeField& field)
{
    return field.GetRenderer().GetDeviceInfo().isSoftware ? 1 : 40;
}

Result<> MeasureStill(std::int64_t count, Json& figures)
{
    CubeField large(ClassOf<Cube>(), count);
    CubeField small(ClassOf<Cube>(), count / 100);
    const int frames = ChooseFramesPerTurn(large);
    FrameSamples own;
    FrameSamples few;
    FrameSamples fewPaced;
    std::vector<double> bare;
    for (int turn = 0; turn < (frames > 1 ? 7 : 3); ++turn)
    {
        LN_TRY(large.Sample(frames, own));
        bare.append_range(LN_TRY(detail::BareDraw::Time(large.GetRenderer(), frames)));
        LN_TRY(small.Sample(frames, few));
        // A processor that has slept through a long frame of the GPU starts slowly, whatever it has to do.
        LN_TRY(small.Sample(frames, fewPaced, std::max(0.0, Median(own.gpu) - Median(few.gpu))));
    }
    large.AddEffects();
    FrameSamples full;
    LN_TRY(large.Sample(frames, full));

    figures.Add("device", large.GetRenderer().GetDeviceInfo().name);
    figures.Add("in_view", static_cast<double>(own.objectsInView));
    figures.Add("gpu_ms", MedianMilliseconds(own.gpu));
    figures.Add("bare_gpu_ms", MedianMilliseconds(bare));
    figures.Add("cpu_ms", MedianMilliseconds(own.cpu));
    figures.Add("cpu_small_ms", MedianMilliseconds(few.cpu));
    figures.Add("cpu_small_paced_ms", MedianMilliseconds(fewPaced.cpu));
    figures.Add("with_effects_gpu_ms", MedianMilliseconds(full.gpu));
    figures.Add("passes_ms", DescribePasses(own));
    return {};
}

Result<> MeasureMoving(std::int64_t count, Json& figures)
{
    CubeField field(ClassOf<BobbingCube>(), count);
    FrameSamples samples;
    LN_TRY(field.Sample(3 * ChooseFramesPerTurn(field), samples));
    figures.Add("moving_cpu_ms", MedianMilliseconds(samples.cpu));
    figures.Add("moving_gpu_ms", MedianMilliseconds(samples.gpu));
    return {};
}
}

Result<Json> MeasureRender(std::int64_t cubeCount)
{
    Json figures = Json::Object();
    LN_TRY(MeasureStill(cubeCount, figures));
    LN_TRY(MeasureMoving(cubeCount / 10, figures));
    return figures;
}
}
