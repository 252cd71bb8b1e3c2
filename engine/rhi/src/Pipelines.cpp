#include "src/DeviceState.h"

namespace lantern::rhi
{
namespace
{
class ShaderStages
{
public:
    ShaderStages(VkDevice device, std::span<const std::uint32_t> constants) : device_(device)
    {
        for (std::uint32_t index = 0; index < constants.size(); ++index)
            entries_.push_back({index, index * 4, 4});
        specialization_ = {static_cast<std::uint32_t>(entries_.size()), entries_.data(), constants.size_bytes(),
                           constants.data()};
    }
    ~ShaderStages()
    {
        for (const VkPipelineShaderStageCreateInfo& stage : stages_)
            vkDestroyShaderModule(device_, stage.module, nullptr);
    }
    ShaderStages(const ShaderStages&) = delete;
    ShaderStages& operator=(const ShaderStages&) = delete;

    VkResult Add(VkShaderStageFlagBits stage, ShaderCode code)
    {
        const VkShaderModuleCreateInfo info{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, code.size_bytes(),
                                            code.data()};
        VkShaderModule module = VK_NULL_HANDLE;
        const VkResult result = vkCreateShaderModule(device_, &info, nullptr, &module);
        if (result == VK_SUCCESS)
            stages_.push_back({VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage, module, "main",
                               &specialization_});
        return result;
    }

    [[nodiscard]] std::span<const VkPipelineShaderStageCreateInfo> Get() const { return stages_; }

private:
    VkDevice device_;
    std::vector<VkSpecializationMapEntry> entries_;
    VkSpecializationInfo specialization_{};
    std::vector<VkPipelineShaderStageCreateInfo> stages_;
};

VkFormat ToVulkan(AttributeType type)
{
    switch (type)
    {
    case AttributeType::Float2: return VK_FORMAT_R32G32_SFLOAT;
    case AttributeType::Float3: return VK_FORMAT_R32G32B32_SFLOAT;
    case AttributeType::Float4: return VK_FORMAT_R32G32B32A32_SFLOAT;
    case AttributeType::Unorm8x4: return VK_FORMAT_R8G8B8A8_UNORM;
    case AttributeType::Uint: return VK_FORMAT_R32_UINT;
    }
    return VK_FORMAT_UNDEFINED;
}

struct VertexLayout
{
    explicit VertexLayout(std::span<const VertexStream> streams)
    {
        for (const VertexStream& stream : streams)
        {
            const auto binding = static_cast<std::uint32_t>(bindings.size());
            bindings.push_back({binding, stream.stride,
                                stream.isPerInstance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
            for (const VertexAttribute& attribute : stream.attributes)
                attributes.push_back({attribute.location, binding, ToVulkan(attribute.type), attribute.offset});
        }
    }

    [[nodiscard]] VkPipelineVertexInputStateCreateInfo Describe() const
    {
        return {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                .vertexBindingDescriptionCount = static_cast<std::uint32_t>(bindings.size()),
                .pVertexBindingDescriptions = bindings.data(),
                .vertexAttributeDescriptionCount = static_cast<std::uint32_t>(attributes.size()),
                .pVertexAttributeDescriptions = attributes.data()};
    }

    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
};
}

Result<Pipeline> Device::CreateGraphicsPipeline(const GraphicsPipelineOptions& options)
{
    const std::string action = Format("compiling the shader {}", options.name);
    ShaderStages stages(state_->device, options.constants);
    LN_TRY(Check(stages.Add(VK_SHADER_STAGE_VERTEX_BIT, options.vertexShader), action));
    if (!options.fragmentShader.empty())
        LN_TRY(Check(stages.Add(VK_SHADER_STAGE_FRAGMENT_BIT, options.fragmentShader), action));

    const VertexLayout layout(options.streams);
    const VkPipelineVertexInputStateCreateInfo vertices = layout.Describe();
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = options.drawsLines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{.sType =
                                                            VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                        .depthClampEnable = options.clampsDepth,
                                                        .depthBiasEnable = options.depthSlopeBias != 0,
                                                        .depthBiasSlopeFactor = options.depthSlopeBias,
                                                        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = static_cast<VkSampleCountFlagBits>(options.samples)};
    const bool hasDepth = options.depthFormat != PixelFormat::None;
    const VkPipelineDepthStencilStateCreateInfo depth{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                      .depthTestEnable = hasDepth,
                                                      .depthWriteEnable = hasDepth && options.writesDepth,
                                                      .depthCompareOp = VK_COMPARE_OP_GREATER_OR_EQUAL};
    const VkPipelineColorBlendAttachmentState colorBlend{
        .blendEnable = options.blends,
        .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
        .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .srcAlphaBlendFactor = VK_BLEND_FACTOR_ZERO,
        .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
        .colorWriteMask = options.fragmentShader.empty() ? 0U
                                                         : VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                                               VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
    const std::uint32_t colorCount = options.colorFormat == PixelFormat::None ? 0 : 1;
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = colorCount,
                                                    .pAttachments = &colorBlend};
    constexpr std::array DynamicStates{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_CULL_MODE,
                                       VK_DYNAMIC_STATE_FRONT_FACE};
    const VkPipelineDynamicStateCreateInfo dynamic{VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, nullptr, 0,
                                                   DynamicStates.size(), DynamicStates.data()};
    const VkFormat colorFormat = ToVulkan(options.colorFormat);
    const VkPipelineRenderingCreateInfo targets{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                .colorAttachmentCount = colorCount,
                                                .pColorAttachmentFormats = &colorFormat,
                                                .depthAttachmentFormat = ToVulkan(options.depthFormat)};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &targets,
                                            .stageCount = static_cast<std::uint32_t>(stages.Get().size()),
                                            .pStages = stages.Get().data(),
                                            .pVertexInputState = &vertices,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = state_->pipelineLayout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    LN_TRY(
        Check(vkCreateGraphicsPipelines(state_->device, state_->pipelineCache, 1, &info, nullptr, &pipeline), action));
    state_->SetName(VK_OBJECT_TYPE_PIPELINE, pipeline, options.name);
    return Pipeline(*this, state_->pipelines.Add({pipeline, VK_PIPELINE_BIND_POINT_GRAPHICS}));
}

Result<Pipeline> Device::CreateComputePipeline(const char* name, ShaderCode shader)
{
    const std::string action = Format("compiling the shader {}", name);
    ShaderStages stages(state_->device, {});
    LN_TRY(Check(stages.Add(VK_SHADER_STAGE_COMPUTE_BIT, shader), action));
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = stages.Get().front(),
                                           .layout = state_->pipelineLayout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    LN_TRY(
        Check(vkCreateComputePipelines(state_->device, state_->pipelineCache, 1, &info, nullptr, &pipeline), action));
    state_->SetName(VK_OBJECT_TYPE_PIPELINE, pipeline, name);
    return Pipeline(*this, state_->pipelines.Add({pipeline, VK_PIPELINE_BIND_POINT_COMPUTE}));
}
}
