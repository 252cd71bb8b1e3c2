#include "src/FrameDrawer.h"

#include "src/Views.h"

#include <lantern/core/detail/Os.h>

namespace lantern
{
Result<> FrameDrawer::Create()
{
    sampler_ = LN_TRY(device_.GetSampler({}));
    LN_TRY(updatePass_.Create(device_));
    return overlayPass_.Create(device_);
}

Result<> FrameDrawer::Adapt(const FrameOptions& options)
{
    if (options.views.size() > FrameOptions::MaxViews)
        return Failure("A frame has {} views, and the limit is {}", options.views.size(), FrameOptions::MaxViews);
    const RenderSettings wanted = ChooseSettings(options.quality, device_.GetInfo().isSoftware);
    const bool hasNewQuality = !viewDrawer_ || wanted != settings_;
    if (hasNewQuality || !frame_ || device_.GetSize(frame_) != options.size)
    {
        // Or a window that is being dragged larger would hold three sets of targets at once.
        targets_.Clear();
        frame_ = {};
        LN_TRY(Finish());
        frame_ = LN_TRY(device_.CreateTexture({"the finished picture", options.size, FrameFormat, 1, 1, true}));
    }
    if (hasNewQuality)
    {
        settings_ = wanted;
        LN_TRY(device_.SetAnisotropy(settings_.anisotropy));
        viewDrawer_ = std::make_unique<ViewDrawer>();
        LN_TRY(viewDrawer_->Create(device_, settings_));
    }
    for (const RenderView& view : options.views)
        if (view.target)
            LN_TRY(assets_.SizeTarget(view.target, view.size));
    return {};
}

Result<> FrameDrawer::Draw(FramePacket& packet)
{
    LN_TRY(Adapt(packet));
    for (const RenderView& view : packet.views)
        std::ignore = packet.GetScene(view.scene);
    LN_TRY(device_.BeginFrame());
    const double start = os::NowSeconds();
    meter_.BeginFrame(device_);
    assets_.ClearNewTargets();
    LN_TRY(UpdateScenes(packet));
    LN_TRY(DrawViews(packet));
    LN_TRY(overlayPass_.Record(device_, packet.overlay, frame_, packet.size));
    targets_.EndFrame();
    meter_.GetOpen().cpuSeconds = os::NowSeconds() - start;
    LN_TRY(device_.EndFrame(frame_, packet.waitsForVerticalSync));
    // A software driver gains nothing from a queue of frames, and each one in it delays the player's input.
    return device_.GetInfo().isSoftware ? Finish() : Result<>();
}

Result<> FrameDrawer::UpdateScenes(const FramePacket& packet)
{
    static const SceneChanges NoChanges;
    scenes_.resize(std::max(scenes_.size(), packet.scenes.size()));
    FrameStatistics& counted = meter_.GetOpen();
    for (SceneId id = 0; id < scenes_.size(); ++id)
    {
        const SceneChanges& changes = id < packet.scenes.size() ? packet.scenes[id].changes : NoChanges;
        std::unique_ptr<Scene>& scene = scenes_[id];
        if (changes.StartsAfresh())
            scene.reset();
        if (!scene && changes.Count() == 0 && !std::ranges::contains(packet.views, id, &RenderView::scene))
            continue;
        if (!scene)
            scene = std::make_unique<Scene>();
        LN_TRY(scene->objects.Apply(changes, assets_));
        LN_TRY(updatePass_.Record(device_, scene->objects));
        ++counted.scenes;
        counted.objects += scene->objects.CountObjects();
        counted.objectsSent += scene->objects.GetChangedObjects().size();
    }
    assets_.FinishUploads();
    return {};
}

ViewContext FrameDrawer::DescribeView(const FramePacket& packet, const RenderView& view)
{
    const glm::uvec2 size =
        view.target ? view.size : glm::min(view.size, packet.size - glm::min(view.corner, packet.size));
    return {device_,
            settings_,
            assets_,
            targets_,
            sampler_,
            scenes_[view.scene]->objects,
            packet.scenes[view.scene],
            view,
            size,
            DescribeFrame(view, size, settings_)};
}

Result<> FrameDrawer::DrawViews(const FramePacket& packet)
{
    rhi::CommandList commands = device_.GetCommands();
    bool isFrameBegun = false;
    for (auto [view, gain] : std::views::zip(packet.views, exposureGains_))
    {
        ViewContext context = DescribeView(packet, view);
        if (context.size.x == 0 || context.size.y == 0)
            continue;
        const SceneLighting lighting = LN_TRY(viewDrawer_->Prepare(context, scenes_[view.scene]->sky));
        const ScenePicture picture = LN_TRY(viewDrawer_->DrawScene(context, lighting, meter_));

        const rhi::TextureId output = view.target ? *LN_TRY(assets_.Get(view.target)) : frame_;
        rhi::Start start = rhi::Start::Undefined;
        if (!view.target && context.size != packet.size)
            start = isFrameBegun ? rhi::Start::Kept : rhi::Start::Cleared;
        LN_TRY(viewDrawer_->Develop(context, picture, packet.seconds, gain, output, start));
        if (view.target)
            commands.Publish(output);
        isFrameBegun |= !view.target;
    }
    if (!isFrameBegun)
    {
        commands.BeginPass({.name = "ToneMap", .color = frame_, .start = rhi::Start::Cleared});
        commands.EndPass();
    }
    return {};
}

Result<> FrameDrawer::Finish()
{
    LN_TRY(device_.WaitUntilIdle());
    meter_.Finish(device_);
    return {};
}

Result<Image> FrameDrawer::Capture()
{
    const glm::uvec2 size = device_.GetSize(frame_);
    Image image{size.x, size.y, std::vector<Image::Pixel>(std::size_t{size.x} * size.y)};
    const rhi::Buffer buffer =
        LN_TRY(device_.CreateBuffer({"a copy of the last frame", image.pixels.size() * 4, rhi::MemoryKind::ReadBack}));
    LN_TRY(device_.BeginFrame());
    device_.GetCommands().ReadTexture(frame_, {buffer});
    LN_TRY(device_.EndFrame());
    LN_TRY(device_.WaitUntilIdle());
    const auto* bgra = reinterpret_cast<const std::uint8_t*>(device_.GetMapping(buffer));
    for (Image::Pixel& pixel : image.pixels)
    {
        pixel = {bgra[2], bgra[1], bgra[0]};
        bgra += 4;
    }
    return image;
}
}
