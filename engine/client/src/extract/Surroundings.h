#pragma once

#include "src/extract/LookResolver.h"

#include <lantern/render/detail/FramePacket.h>
#include <lantern/scene/detail/ParticleSimulation.h>

/// What a world shows beside its meshes, all of which is read anew in each frame.
namespace lantern
{
/// The sun, the sky, the fog and the effects.
void ExtractSurroundings(const World& world, LookResolver& looks, RenderView& view);
void ExtractLights(const World& world, ScenePacket& scene);
/// Also moves them on.
void ExtractParticles(const World& world, detail::ParticleSimulation& simulation, float seconds, LookResolver& looks,
                      ScenePacket& scene);
}
