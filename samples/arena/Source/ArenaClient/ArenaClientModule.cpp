#include <lantern/engine/Engine.h>
#include <lantern/modules/ModuleInterface.h>

/// What only a player's machine has: the screens and the sounds.
class ArenaClientModule : public lantern::ModuleInterface
{
};

LN_MODULE(ArenaClientModule)
