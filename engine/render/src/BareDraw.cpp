#include "src/BatchBinder.h"
#include "src/FrameDrawer.h"
#include "src/Staging.h"
#include "src/Views.h"

#include <numeric>

namespace lantern
{
Result<std::vector<double>> FrameDrawer::TimeBareDraws(FramePacket& last, int count)
{
    if (last.views.size() != 1)
        return Failure("A bare draw needs a frame of one view");
    ViewContext view = DescribeView(last, last.views[0]);
    const Batches& batches = view.scene.GetBatches();
    std::vector<gpu::Object> inView;
    for (const gpu::Object& object : view.scene.GetObjects())
        if ((object.batchAndFlags & gpu::Object::InCameraView) != 0 &&
            IsInside(view.frame.frustums[0], object, batches[object.GetBatch()].mesh->bounds, 0))
            inView.push_back(object);
    if (inView.empty() || view.frame.viewCount > 1 ||
        std::ranges::any_of(inView, [&](const gpu::Object& each) { return each.GetBatch() != inView[0].GetBatch(); }))
        return Failure("A bare draw needs a view of one mesh, without shadows");
    std::vector<std::uint32_t> order(inView.size());
    std::ranges::iota(order, 0U);
    const rhi::Buffer objects =
        LN_TRY(device_.CreateBuffer({"the bare draw's objects", std::span(inView).size_bytes()}));
    const rhi::Buffer list = LN_TRY(device_.CreateBuffer({"the bare draw's list", std::span(order).size_bytes()}));

    LN_TRY(device_.BeginFrame());
    const SceneLighting lighting = LN_TRY(viewDrawer_->Prepare(view, scenes_[view.view.scene]->sky));
    view.frame.objects = device_.GetAddress(objects);
    LN_TRY(Send(device_, "Upload", inView, objects));
    LN_TRY(Send(device_, "Upload", order, list));
    rhi::CommandList commands = device_.GetCommands();
    commands.Barrier(rhi::Access::Copy, rhi::Access::Draw);
    LN_TRY(device_.EndFrame());

    const Batch& batch = batches[inView[0].GetBatch()];
    std::vector<double> seconds;
    while (std::cmp_less(seconds.size(), count))
    {
        LN_TRY(device_.BeginFrame());
        commands.SetConstants(view.frame);
        LN_TRY(ScenePass::Begin(view, {}, lighting, false));
        LN_TRY(BatchBinder(view).Bind(batch));
        commands.SetVertices(1, {list});
        commands.DrawIndexed({batch.mesh->levels[0].indexCount, static_cast<std::uint32_t>(order.size())});
        commands.EndPass();
        LN_TRY(device_.EndFrame());
        LN_TRY(device_.WaitUntilIdle());
        seconds.push_back(device_.GetFrameSeconds());
    }
    return seconds;
}
}
